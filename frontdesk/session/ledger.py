"""The one true account of a call's tools.

- A tool call has exactly one result, directly after it, in every context that it belongs in.
- A result stays owed until the caller has heard it.
"""

import re
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from livekit.agents import llm

from frontdesk.session.lines import Line

RUNNING = "Still running. Its result will be delivered when it ends. Do not call it again, and do not guess."
NOT_HANDED_OVER = "The handoff did not happen."
MAX_TELLINGS = 4
_SDK_SUFFIX = re.compile(r"_(final|update_\d+)$")


@dataclass(eq=False)
class Entry:
    call: llm.FunctionCall | None  # None for a line that no tool gave
    result: str | None = None
    is_error: bool = False
    line: Line | None = None
    progress: str | None = None
    handoff_undone: str | None = None
    owed: bool = False
    tellings: int = 0
    offered_in: str | None = None  # the speech that last took it up
    started_at: float = field(default_factory=lambda: time.time())
    finished_at: float | None = None
    asked_in: str = ""  # the id of the speech, and of the caller's last turn, that led to the call
    after_turn: str = ""
    asked_for_reply: bool = False
    passes_on: bool = True  # to later agents; not so a bare handoff, or a step inside an AgentTask
    late: bool = False  # the SDK was not kept waiting for the result

    @property
    def open(self) -> bool:
        return self.owed or self.result is None

    def output(self, call: llm.FunctionCall) -> llm.FunctionCallOutput:
        text = self.result if self.result is not None else f"{self.progress or ''} {RUNNING}".strip()
        if self.handoff_undone:
            worth_keeping = self.result and (self.line is None or self.line.outcome)
            text = f"{NOT_HANDED_OVER} {self.handoff_undone}" + (f" The tool said: {text}" if worth_keeping else "")
        return llm.FunctionCallOutput(
            id=f"{call.id[-24:]}/result",
            call_id=call.call_id,
            name=call.name,
            output=text,
            is_error=self.is_error or bool(self.handoff_undone),
            created_at=call.created_at,
            reply_required=False,
        )


class Ledger:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self.entries: list[Entry] = []
        self._by_call: dict[str, Entry] = {}
        self.changed = on_change
        self.capacity: int | None = None  # further tool calls are refused
        self.last_turn = ""

    def open(self, call: llm.FunctionCall, speech: str = "") -> Entry:
        entry = self._by_call[call.call_id] = Entry(call, asked_in=speech, after_turn=self.last_turn)
        self.entries.append(entry)
        return entry

    def restore(self, entries: Collection[Entry]) -> None:
        """Those of a session that this one goes on from."""
        self.entries[:0] = entries
        self._by_call |= {entry.call.call_id: entry for entry in entries if entry.call}

    def forget(self, entry: Entry) -> None:
        self.entries.remove(entry)
        self._by_call = {call_id: other for call_id, other in self._by_call.items() if other is not entry}

    def entry_of(self, call_id: str) -> Entry | None:
        return self._by_call.get(call_id)

    def finish(self, entry: Entry, result: str, *, is_error: bool = False, owed: bool) -> None:
        entry.result, entry.is_error, entry.finished_at = str(result), is_error, time.time()
        entry.line = result if isinstance(result, Line) else None
        entry.owed = owed and (not entry.handoff_undone or bool(entry.line and entry.line.outcome))
        if entry.line and entry.call:
            # An unsaid question is stale once the tool that was to take its answer has run.
            for older in self.owed:
                asked_for_it = older.line and older.line.facts.get("tool") == entry.call.name
                if older is not entry and asked_for_it and older.line and not older.line.outcome:
                    older.owed = bool(older.line.facts.get("aside"))
                    older.line = older.line.but(question="")
        self.changed()

    def owe(self, line: Line) -> None:
        self.entries.append(Entry(None, result=line, line=line, owed=True))
        self.changed()

    def note(self, line: Line) -> None:
        """One that is being said already."""
        self.entries.append(Entry(None, result=line, line=line))

    @property
    def owed(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.owed]

    @property
    def question(self) -> Line:
        """The last question that code put."""
        return next((entry.line for entry in reversed(self.entries) if entry.line and entry.line.question), Line())

    @property
    def running(self) -> bool:
        return any(entry.result is None for entry in self.entries)

    def started_within(self, seconds: float) -> bool:
        """Whether a tool that young is still running."""
        return any(entry.result is None and time.time() - entry.started_at < seconds for entry in self.entries)

    def count_telling(self, entry: Entry) -> None:
        entry.tellings += 1
        entry.owed = entry.owed and entry.tellings < MAX_TELLINGS

    def on_spoken(self, message: llm.ChatMessage) -> None:
        for entry in self.owed:
            if entry.line and entry.line.outcome:
                entry.owed = not entry.line.heard_in(message.text_content or "")
            elif entry.offered_in and (entry.line or (not message.interrupted and "llm_metadata" in message.metrics)):
                entry.owed = False
            if entry.owed and entry.offered_in and message.interrupted:
                self.count_telling(entry)
                entry.offered_in = None

    def on_caller_turn(self) -> None:
        """A question that was never put is overtaken by what the caller has just said."""
        for entry in self.owed:
            entry.offered_in = None
            entry.owed = entry.line is None or entry.line.outcome

    def _entry_behind(self, item: llm.ChatItem) -> Entry | None:
        if not isinstance(item, llm.FunctionCall | llm.FunctionCallOutput):
            return None
        return self._by_call.get(item.call_id) or self._by_call.get(_SDK_SUFFIX.sub("", item.call_id))

    def belonging_in(self, context: llm.ChatContext, also: Collection[Entry] = ()) -> list[Entry]:
        """What is still open, and what happened in the part of the call that the context's author has kept."""
        ids, there = {item.id for item in context.items}, {*map(self._entry_behind, context.items), *also}
        return [e for e in self.entries if e.call and (e.open or e in there or (e.passes_on and e.after_turn in ids))]

    def reconcile(self, context: llm.ChatContext, also: Collection[Entry] = ()) -> None:
        entries = self.belonging_in(context, also)
        context.items[:] = [item for item in context.items if self._entry_behind(item) is None]
        for entry in entries:
            assert entry.call
            index = context.find_insertion_index(created_at=entry.call.created_at)
            context.items[index:index] = [entry.call, entry.output(entry.call)]

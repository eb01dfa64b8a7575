"""Tools run in tasks that belong to the call, not to the reply that asked for them.

An interruption or a handoff lets go of a tool and never ends it; the ledger gets its result whenever that comes.
"""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from livekit.agents import Agent, StopResponse, ToolError, llm

from frontdesk.session import sdk
from frontdesk.session.handoffs import Handoffs
from frontdesk.session.ledger import RUNNING, Entry, Ledger
from frontdesk.session.lexicon import Lexicon
from frontdesk.session.lines import Line
from frontdesk.session.options import Wording

logger = logging.getLogger(__name__)

GRACE = 0.25  # most tools end within this, and the next reply then has their result at once
CRASHED = "An internal error occurred"  # as the SDK puts it


class ToolRuns:
    def __init__(
        self,
        session: sdk.WiredSession[Any],
        ledger: Ledger,
        handoffs: Handoffs,
        lexicon: Lexicon,
        wording: Wording,
        committing: Callable[[], bool],
    ) -> None:
        self._session, self._ledger, self._handoffs = session, ledger, handoffs
        self._lexicon, self._wording, self._committing = lexicon, wording, committing
        self._tasks: dict[Entry, asyncio.Task[None]] = {}
        self.before: Callable[[str], Awaitable[None]] | None = None  # given a tool's name, once the ledger has it

    def guard(self, tools: list[Any]) -> None:
        """Replaces each tool in the list with one that runs here."""
        for index, tool in enumerate(tools):
            if isinstance(tool, llm.FunctionTool | llm.RawFunctionTool) and vars(tool).get("runs") is not self:
                original = vars(tool).get("original", tool)
                tools[index] = sdk.with_body(original, partial(self._call, original))
                vars(tools[index]).update(runs=self, original=original)

    async def _call(self, tool: sdk.CallableTool, /, *args: Any, **kwargs: Any) -> llm.ToolResult:
        call, speech, by_itself = sdk.this_tool_call(), sdk.this_speech(), self._session.speech_to_speech
        assert call and speech
        if self._ledger.capacity and len(self._ledger.entries) > self._ledger.capacity:
            raise ToolError(f"This call has used its {self._ledger.capacity} tool calls. Ask the caller to ring again.")
        twin = self._twin_of(call, speech.id)
        entry = self._ledger.open(call, speech.id)
        entry.passes_on = not self._session.in_task
        work = self._follow(entry, twin) if twin else self._run(entry, partial(tool, *args, **kwargs))
        task = self._tasks[entry] = sdk.spawn_as_tool(work)
        waits = [asyncio.create_task(speech.wait_if_not_interrupted([task]))]
        if not by_itself:  # such a model would not be asked to tell a result that came after the handoff
            waits.append(asyncio.create_task(self._until_handoff()))
        try:
            await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
            await asyncio.wait([task], timeout=GRACE)
        except asyncio.CancelledError:
            if llm.ToolFlag.CANCELLABLE in tool.info.flags:
                task.cancel()
            raise
        finally:
            entry.late = entry.result is None
            for wait in waits:
                wait.cancel()
        if entry.is_error and not entry.line and entry.progress is None:
            raise ToolError(entry.result or CRASHED)
        # After a progress update the SDK would announce the result by itself, beside the ledger.
        entry.asked_for_reply = (twin or entry).owed and (entry.progress is None or by_itself)
        return llm.ToolResult(RUNNING if entry.result is None else entry.result, reply_required=entry.asked_for_reply)

    async def _until_handoff(self) -> None:
        """The outcome of a change that is being stored is told first, by the agent that made it."""
        await self._handoffs.proposed.wait()
        await asyncio.sleep(GRACE / 2)
        while self._committing():
            await asyncio.sleep(GRACE / 5)

    def _twin_of(self, call: llm.FunctionCall, speech: str) -> Entry | None:
        """The same request, still running or not yet told. Once it has been told, a repeat is deliberate."""

        def request(of: llm.FunctionCall) -> tuple[str, dict[str, Any]]:
            return of.name, {key: value for key, value in json.loads(of.arguments or "{}").items() if value is not None}

        for entry in self._ledger.entries:
            open_still = entry.result is None or (entry.owed and not entry.is_error)
            if open_still and entry.call and not entry.handoff_undone and request(entry.call) == request(call):
                if not self._is_stale(entry, speech):
                    return entry
                entry.owed = False
        return None

    def _reads(self, entry: Entry) -> bool | None:
        assert entry.call
        return not entry.line.outcome if entry.line else self._lexicon.reads(entry.call.name)

    def _is_stale(self, entry: Entry, speech: str) -> bool:
        """A read that something has been written since. What may be a write is never run again to be safe."""
        assert entry.call
        # A model that has seen a result, done something else and asks again in the same reply means to look again.
        seen = entry.asked_in == speech and entry.result is not None
        if not (seen if (reads := self._reads(entry)) is None else reads):
            return False
        return any(
            other.call and other.call.name != entry.call.name and not self._reads(other)
            for other in self._ledger.entries
            if (other.finished_at or 0) > entry.started_at
        )

    async def _follow(self, entry: Entry, twin: Entry) -> None:
        if task := self._tasks.get(twin):  # one that was restored from another session has none
            await asyncio.wait([task])
        self._ledger.finish(entry, twin.result or "", is_error=twin.is_error, owed=False)

    async def _run(self, entry: Entry, body: Callable[[], Awaitable[Any]]) -> None:
        finish = partial(self._ledger.finish, entry)
        try:
            if self.before and entry.call:
                await self.before(entry.call.name)
            value = await body()
        except StopResponse:
            finish("", owed=False)
        except ToolError as error:
            finish(error.message, is_error=True, owed=True)
        except asyncio.CancelledError:
            finish("The tool was cancelled.", is_error=True, owed=False)
            raise
        except Exception:
            logger.exception("tool %s failed", entry.call and entry.call.name)
            finish(self._wording.tool_failed or CRASHED, is_error=True, owed=True)
        else:
            value = self._without_successor(value)
            result = (
                value if isinstance(value, llm.ToolResult) else llm.ToolResult(value, reply_required=value is not None)
            )
            text = (
                result.output if isinstance(result.output, str) else "" if result.output is None else str(result.output)
            )
            finish(text, owed=result.reply_required)

    def _without_successor(self, value: Any) -> Any:
        parts = list(value) if isinstance(value, tuple | list) else [value]
        successor = next((part for part in parts if isinstance(part, Agent)), None)
        if successor is None:
            return value
        self._handoffs.propose(successor, after_outcome=any(isinstance(part, Line) and part.outcome for part in parts))
        rest = [part for part in parts if not isinstance(part, Agent)]
        return rest[0] if len(rest) == 1 else rest or None

    async def finish(self, patience: float) -> None:
        if running := [task for task in self._tasks.values() if not task.done()]:
            _, late = await asyncio.wait(running, timeout=patience)
            for task in late:
                task.cancel()
            await asyncio.wait(running, timeout=1)

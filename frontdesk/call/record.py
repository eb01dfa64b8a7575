"""The record of a call: saved as it goes, so that a crash leaves most of it, and closed at the end."""

import asyncio
import contextlib
import logging
import time
from collections import defaultdict
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from livekit.agents import AgentSession, llm
from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from frontdesk import metrics
from frontdesk.call.state import Call
from frontdesk.office.call_events import Event, handling, reply_gaps
from frontdesk.session.ear import Sound
from frontdesk.session.ledger import Ledger
from frontdesk.store import calls, languages
from frontdesk.store.deferred import CallRecord
from frontdesk.store.effects import Effect
from frontdesk.store.live_calls import TakenOver

logger = logging.getLogger(__name__)

SAVE_EVERY = 2.0
_UNITS = {
    "llm_metrics": {"prompt_tokens": "input tokens", "completion_tokens": "output tokens"},
    "stt_metrics": {"audio_duration": "seconds recognised"},
    "tts_metrics": {"characters_count": "characters spoken", "audio_duration": "seconds spoken"},
}


def transcript_of(history: llm.ChatContext, since: float) -> list[Event]:
    lines, agent = [], ""
    for item in history.items:
        if item.type == "agent_handoff":
            agent = item.new_agent_id
        elif item.type == "message" and item.role in ("user", "assistant"):
            start = item.metrics.get("started_speaking_at", item.created_at)
            lines.append(
                {
                    "who": "caller" if item.role == "user" else agent,
                    "text": (item.text_content or "").strip(),
                    "start": round(start - since, 3),
                    "end": round(item.metrics.get("stopped_speaking_at", start) - since, 3),
                    "interrupted": item.interrupted,
                }
            )
    return lines


def _real_now() -> datetime:
    return datetime.fromtimestamp(time.time(), UTC)


class Record:
    def __init__(self, call: Call, session: AgentSession[Any], ledger: Ledger, began: float) -> None:
        self._call, self._session, self._ledger = call, session, ledger
        self.began, self._started = began, datetime.fromtimestamp(began + call.clock_offset, call.business.zone)
        self.noted: list[Event] = []  # overlaps and breaks, which the history does not have
        self.usage: dict[str, float] = defaultdict(float)
        self.is_closed = False

    def on_usage(self, used: Any) -> None:
        for name, unit in _UNITS.get(used.type, {}).items():
            self.usage[unit] = round(self.usage[unit] + getattr(used, name), 2)

    def on_overlap(self, sound: Sound) -> None:
        if sound.verdict is None:
            return
        times = {"start": self._at(sound.started_at), "end": self._at(sound.last_voice)}
        self.noted.append(
            {
                "kind": "overlap",
                "verdict": str(sound.verdict),
                "text": self._call.language.mask_cards(sound.words),
                **times,
            }
        )

    def on_break(self, since: float, cause: str) -> None:
        self.noted.append({"kind": "break", "cause": cause, "start": self._at(since), "end": self._at(time.time())})

    def _at(self, moment: float) -> float:
        return round(moment - self.began, 3)

    def events(self) -> list[Event]:
        history = self._session.history
        said = [{"kind": "said", **line} for line in transcript_of(history, self.began)]
        handoffs = [
            {"kind": "handoff", "from": item.old_agent_id, "to": item.new_agent_id, "start": self._at(item.created_at)}
            for item in history.items
            if item.type == "agent_handoff" and item.old_agent_id
        ]
        tools = [
            {
                "kind": "tool",
                "name": entry.call.name,
                "arguments": entry.call.arguments,
                "result": (output := entry.output(entry.call)).output,
                "failed": output.is_error,
                "untold": entry.owed,
                "start": self._at(entry.started_at),
                "end": entry.finished_at and self._at(entry.finished_at),
            }
            for entry in self._ledger.entries
            if entry.call
        ]
        unanswered = [{"kind": "unanswered", "text": question, "start": 0} for question in self._call.unanswered]
        events: list[Event] = [*said, *handoffs, *tools, *self.noted, *unanswered]
        events.append(languages.as_event(self._call.business))
        events.append({"kind": "usage", "used": dict(self.usage), "start": 0})
        return sorted(events, key=lambda event: float(event["start"]))

    async def keep(self) -> None:
        """The mark shows the desk, and an earlier release's workers, that the call is alive."""
        saved = None
        while True:
            state = len(self._session.history.items), self._call.caller_id, self._call.business.language
            if state != saved:
                saved = state if await self.save() else None
            else:
                with contextlib.suppress(SQLAlchemyError):
                    await self._call.store.database.run(lambda c: calls.mark_alive(c, self._call.id, _real_now()))
            await asyncio.sleep(SAVE_EVERY)

    async def save(self, *, final: bool = False, audio: bytes | None = None) -> bool:
        call, events = self._call, self.events()
        told = [e.line.text for e in self._ledger.entries if e.call and e.line and e.line.outcome]
        turns = [event["text"] for event in events if event.get("who") == "caller"]
        outcomes = list(dict.fromkeys(call.outcomes))
        if call.agenda.caller.wanted_a_person and handling(", ".join(outcomes)) != "staff":
            outcomes.append("nobody reached")
        outcome = ", ".join(outcomes) or ("no action" if turns else "abandoned")
        gist = {"Caller": turns[0][:200] if turns else "", "Agent": " ".join(dict.fromkeys(told))}
        row = {
            "started": self._started,
            "ended": call.now() if final else None,
            "seen": None if final else _real_now(),
            "room": call.room,
            "caller_id": call.caller_id,
            "customer_id": call.customer_id,
            "name": call.name,
            "phone": call.phone,
            "outcome": outcome if final else "in progress",
            "end_reason": call.end_reason,
            "summary": " ".join(f'{who}: "{words}"' for who, words in gist.items() if words),
            "events": events,
        }
        record = CallRecord(row, audio, tell_staff=bool(final and turns and call.business.delivery.summaries))

        def write(connection: Connection) -> None:
            if call.hold:
                call.hold.require(connection)
            record.store(Effect(connection, call.business, call.id, call.id, call.now()))

        try:
            async with asyncio.timeout(5):
                await call.store.database.run(write)
        except TakenOver:
            return False
        except (SQLAlchemyError, TimeoutError) as error:
            logger.warning("the call's record could not be saved yet (%s)", type(error).__name__)
            if final and await call.is_ours():
                await call.spool(call.id, replace(record, holder=call.hold.seat.holder if call.hold else None))
                self.is_closed = True
                self._count(events)
            return False
        if final:
            self.is_closed = True
            self._count(events)
        return True

    def _count(self, events: list[Event]) -> None:
        metrics.ENDINGS.labels(self._call.end_reason).inc()
        for outcome in set(self._call.outcomes):
            metrics.OUTCOMES.labels(outcome).inc()
        for unit, amount in self.usage.items():
            metrics.USAGE.labels(unit).inc(amount)
        for event in events:
            if event["kind"] == "handoff":
                metrics.HANDOFFS.labels(event["to"]).inc()
            elif event["kind"] == "overlap":
                metrics.OVERLAPS.labels(event["verdict"]).inc()
        for start, end in reply_gaps(events):
            metrics.REPLY_GAPS.observe(end - start)

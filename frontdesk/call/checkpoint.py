"""All that another worker needs in order to go on with a call."""

import asyncio
import contextlib
import logging
from dataclasses import dataclass, field, replace
from typing import Any

from livekit.agents import AgentTask, llm

from frontdesk.call.caller import CallerSide
from frontdesk.call.plain_data import decode, encode
from frontdesk.call.record import Record
from frontdesk.call.state import Call
from frontdesk.call.under_way import UnderWay
from frontdesk.office.call_events import Event
from frontdesk.session.ledger import Entry
from frontdesk.session.session import Session
from frontdesk.tasks.agenda import Agenda
from frontdesk.tasks.replies import Then

logger = logging.getLogger(__name__)

LOOK_EVERY = 0.25
_OF_THE_CALL = ("agenda", "caller_id", "outcomes", "unanswered", "recorded", "diverted", "languages_heard")


@dataclass(kw_only=True)
class Checkpoint:
    began: float
    desk: str
    language: str
    agenda: Agenda
    caller_id: str | None
    outcomes: list[str]
    unanswered: list[str]
    recorded: bool
    diverted: bool
    languages_heard: set[str]
    history: list[llm.ChatMessage | llm.AgentHandoff]  # the tool calls are in the entries
    entries: list[Entry]
    under_way: list[tuple[str, UnderWay]] = field(default_factory=list)
    transfer: Then | None = None
    on_hold: bool = False  # that transfer has begun
    with_staff: bool = False
    hanging_up: bool = False
    may_return: bool = False  # a browser, which is waited for if it has left the room
    former_agents: list[str] = field(default_factory=list)  # the participants that have had the call
    reading_a_card: bool = False
    card_groups: int = 0
    noted: list[Event] = field(default_factory=list)
    usage: dict[str, float] = field(default_factory=dict)

    @classmethod
    def read(cls, state: dict[str, Any]) -> "Checkpoint | None":
        try:
            saved = decode(state)
        except (ValueError, TypeError, LookupError):
            return None
        return saved if isinstance(saved, cls) else None

    def restore(self, call: Call) -> None:
        for name in _OF_THE_CALL:
            setattr(call, name, getattr(self, name))
        call.business, call.with_staff = call.business.speaking(self.language), self.with_staff


class Checkpoints:
    def __init__(self, call: Call, session: Session[Call], record: Record, caller: CallerSide) -> None:
        self._call, self._session, self._record, self._caller = call, session, record, caller
        self._ledger, self._turns = session.wiring.ledger, session.wiring.turns
        self._desk, self.may_return = "", False
        self.former_agents: list[str] = []
        self._urgent = asyncio.Event()
        for event in ("tool_execution_updated", "turn_taken"):
            session.on(event, lambda _: self._urgent.set())

    @property
    def _on_hold(self) -> bool:
        return bool(self._call.phone_line and self._call.phone_line.busy)

    def take(self) -> dict[str, Any]:
        call, session, ledger = self._call, self._session, self._ledger
        if session.has_agent and not isinstance(session.active_agent, AgentTask):
            self._desk = session.active_agent.id
        running = {entry.call.call_id for entry in ledger.entries if entry.call and entry.result is None}
        call.under_way = [(tool_call, change) for tool_call, change in call.under_way if tool_call in running]
        said = [item for item in session.history.items if isinstance(item, llm.ChatMessage | llm.AgentHandoff)]
        going = self._on_hold or (call.afterwards and not call.hanging_up)
        checkpoint = Checkpoint(
            **{name: getattr(call, name) for name in _OF_THE_CALL},
            began=self._record.began,
            desk=self._desk,
            language=call.business.language,
            history=[*said, *(turn.message for turn in self._turns.held)],
            entries=[replace(entry, offered_in=None) for entry in ledger.entries],
            under_way=call.under_way,
            transfer=call.arranged if going else None,
            on_hold=self._on_hold,
            with_staff=call.with_staff,
            hanging_up=call.hanging_up,
            may_return=self.may_return,
            former_agents=self.former_agents,
            reading_a_card=self._caller.reading_a_card,
            card_groups=self._caller.card_groups,
            noted=self._record.noted,
            usage=self._record.usage,
        )
        try:
            state: dict[str, Any] = encode(checkpoint)
        except (TypeError, ValueError) as error:  # it must not stop the change that it is saved with
            logger.warning("this call cannot be taken over for now (%s)", type(error).__name__)
            return {}
        return state

    def _marks(self) -> tuple[object, ...]:
        call, entries = self._call, [(entry.owed, entry.result is None) for entry in self._ledger.entries]
        talk = len(self._session.history.items), len(self._turns.held), entries, call.agenda.steps
        return *talk, call.caller_id, call.recorded, call.afterwards, self._on_hold, call.with_staff

    async def keep(self) -> None:
        saved = None
        while self._call.hold:
            self._urgent.clear()
            if (marks := self._marks()) != saved:
                saved = marks if await self._call.hold.save() else None
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._urgent.wait(), LOOK_EVERY)

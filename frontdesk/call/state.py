"""One call: where it comes from, its agenda, and what the session has to wait for. It is the session's `userdata`."""

import asyncio
import contextlib
import time
import uuid
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError, SQLAlchemyError

from frontdesk.call.hold import Hold
from frontdesk.call.own_steps import Draft, Proposal, as_task
from frontdesk.call.under_way import UnderWay
from frontdesk.call.wording import line_of
from frontdesk.language import language_for
from frontdesk.language.interface import Language
from frontdesk.office.business import Business, Transfer
from frontdesk.office.records import Customer
from frontdesk.session.lines import Line
from frontdesk.session.sdk import this_tool_call
from frontdesk.store import answers, diversions, effects, messages
from frontdesk.store.database import Store
from frontdesk.store.deferred import Deferred, LeftMessage, Write
from frontdesk.store.live_calls import TakenOver
from frontdesk.store.spool import Spool
from frontdesk.tasks import steps
from frontdesk.tasks.agenda import Agenda
from frontdesk.tasks.connected import Own
from frontdesk.tasks.events import Event
from frontdesk.tasks.replies import Reply, Say, Then
from frontdesk.tasks.world import Scene, World

if TYPE_CHECKING:
    from livekit.agents import Agent

T = TypeVar("T")
Change = Callable[[effects.Effect], effects.Result]


class PhoneLine(Protocol):
    busy: bool  # a transfer is under way

    async def transfer(self, target: Transfer, briefing: str) -> bool:
        """True if the caller reached that person, which is the end of the call for us."""


@dataclass(frozen=True)
class Staffing:
    """The desks that are on."""

    summon: Mapping[str, Callable[[], "Agent"]] = field(default_factory=dict)
    desk_of: Mapping[str, str] = field(default_factory=dict)  # by tool, where only one desk has it
    phrases: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # that ask for an added tool
    shipped: frozenset[str] = frozenset()  # the tools whose every line is in the catalogue


class Call:
    def __init__(
        self,
        business: Business,
        store: Store,
        id: str | None = None,
        caller_id: str | None = None,
        room: str | None = None,
        clock_offset: float = 0,  # for rehearsing a call at another time
        name: str | None = None,
        phone: str | None = None,
        customer: Customer | None = None,
        **fields: Any,
    ) -> None:
        self.business, self.store, self.id = business, store, id or uuid.uuid4().hex
        self.caller_id, self.room, self.clock_offset = caller_id, room, clock_offset
        self.agenda, self.scene, self.staffing = Agenda(), Scene(), Staffing()
        self.name, self.phone, self.customer = name, phone, customer
        self.drafting = asyncio.Lock()  # steps take turns, so a slow one never overwrites a later correction
        self.outcomes: list[str] = []
        self.unanswered: list[str] = []
        self.progress_at = 0.0  # when a turn that was understood was last answered
        self.phone_line: PhoneLine | None = None
        # Runs once everything has been said; a further turn from the caller withdraws it.
        self.afterwards: Callable[[], Awaitable[Line | None]] | None = None
        self.committing_since: float | None = None
        self.end_reason: str | None = None
        self.recorded = False
        self.rehearsed: Mapping[str, Any] | None = None  # in a simulation, each declared tool's reply
        self.diverted = False  # staff have switched all calls over to people
        self.falls_back = True  # the built-in dialogue takes a turn that the model fails at
        self.out_of_turns = False
        self.spoken = False  # it has a voice and runs on a `Session`
        self.routes_by_rule = True  # in a spoken call, a plain request goes to its desk without asking the model
        self.languages_heard: set[str] = set()  # in which the caller has been given the notice
        self.held_back: list[str] = []  # why, for each reply of the model's that was kept from the caller
        self.handing_to: str | None = None  # the desk that the running tool is to hand the caller to
        # A tool's result as a `Line`, if it was one, by the id of its call. Only a `Session` knows.
        self.line_from: Callable[[str], Line | None] | None = None
        # Takes back any question that has not been said yet and is not this line's.
        self.withdraw_questions: Callable[[Line], None] = lambda _: None
        self.hold: Hold | None = None  # in a room, where another worker may take the call over
        self.under_way: list[tuple[str, UnderWay]] = []  # with the id of the tool call that began each
        self.retaking = False  # a step that another worker began
        self.arranged: Then | None = None  # the transfer that waits in `afterwards`, or is being made
        self.with_staff = False  # whose sound is being relayed
        self._state: dict[type, Any] = {}
        self._hang_up: Callable[[], Awaitable[None]] | None = None
        for key, value in fields.items():
            if not hasattr(self, key):
                raise TypeError(f"Call() got an unexpected keyword argument '{key}'")
            setattr(self, key, value)

    def now(self) -> datetime:
        return datetime.fromtimestamp(time.time() + self.clock_offset, self.business.zone)

    @property
    def language(self) -> Language:
        return language_for(self.business.language)

    def world(self) -> World:
        known = self.business, self.now(), self.id, self.caller_id, self.scene
        return World(*known, can_transfer=bool(self.phone_line), diverted=self.diverted, caller=self.agenda.caller)

    def at_once(self, event: Event | Own) -> Reply:
        """For an event that needs nothing looked up."""
        return steps.step(self.agenda, event, self.world())

    def to_the_staff(self, *said: Say) -> str:
        own = self.business.own_language
        return language_for(own).say.all(said, self.business.speaking(own))

    def line(self, reply: Reply) -> Line:
        return line_of(reply, self.business)

    @property
    def name(self) -> str | None:
        return self.agenda.caller.name

    @name.setter
    def name(self, name: str | None) -> None:
        self.agenda.caller.name = name

    @property
    def phone(self) -> str | None:
        return self.agenda.caller.phone

    @phone.setter
    def phone(self, phone: str | None) -> None:
        self.agenda.caller.phone = phone

    @property
    def customer(self) -> Customer | None:
        return self.agenda.caller.customer

    @customer.setter
    def customer(self, customer: Customer | None) -> None:
        self.agenda.caller.customer = customer

    @property
    def customer_id(self) -> int | None:
        return self.agenda.caller.customer_id

    @property
    def misunderstandings(self) -> int:
        return self.agenda.misunderstandings

    @misunderstandings.setter
    def misunderstandings(self, count: int) -> None:
        self.agenda.misunderstandings = count

    @property
    def proposal(self) -> Proposal | None:
        """The change of an integrator's own that waits for a yes."""
        task = self.agenda.offering
        proposal: Proposal | None = task.offer.change.held if isinstance(task, Own) and task.offer else None
        return proposal

    @proposal.setter
    def proposal(self, proposal: Proposal | None) -> None:
        """None withdraws whatever read-back waits."""
        if proposal:
            self.propose(proposal)
        elif task := self.agenda.offering:
            task.offer = None

    def propose(self, proposal: Proposal) -> Line:
        """Returns the read-back for the tool to return."""
        self.at_once(as_task(proposal.read_back, self.scene.tool, proposal))
        proposal.number, proposal.made_at = self.agenda.count, time.time()
        return proposal.read_back

    @property
    def notice(self) -> Line:
        """What every caller must hear in full."""
        return Line(self.language.say("notice", recorded=self.recorded), outcome=True)

    @property
    def language_keys(self) -> dict[str, str]:
        """9 chooses the business's second language, and 8 its third."""
        return dict(zip("9876543", self.business.languages[1:], strict=False))

    @property
    def greeting(self) -> str:
        offers = (language_for(code).say("offer_language", key=key) for key, code in self.language_keys.items())
        return " ".join([self.business.greeting, self.notice.text, *offers])

    async def look_at_the_switch(self) -> None:
        """And at the FAQ that staff wrote. A database that is down must not keep the call from being answered."""

        def read(connection: Connection, business: str) -> tuple[bool, Business]:
            known = answers.known_to(self.business, answers.of(connection, business))
            return bool(diversions.current(connection, business)), known

        from_the_file = self.business
        with contextlib.suppress(SQLAlchemyError, TimeoutError):
            self.diverted, self.business = await asyncio.wait_for(self.store.read(read), 1)
        if self.business is not from_the_file:  # during the greeting, so that the first question does not wait for it
            asyncio.get_running_loop().run_in_executor(None, self.language.study, self.business)

    def held_by(self, hold: Hold) -> None:
        self.hold, self.store = hold, Store(self.store.database.guarded(hold.guard), self.store.business)

    async def is_ours(self) -> bool:
        """False once another worker has taken it over."""
        return self.hold is None or await self.hold.is_ours()

    async def save(self) -> None:
        """Before something that a successor has to know of, and that no change in the database shows."""
        if self.hold:
            await self.hold.save()

    async def secure(self) -> None:
        """Before code that may do anything: a successor will know of it, and a worker that has lost the call stops."""
        await self.save()
        if not await self.is_ours():
            raise TakenOver

    def can_be_retaken(self, tool: str) -> bool:
        """Its every change is noted with `begin`."""
        return tool in self.staffing.shipped or any(spec.name == tool for spec in self.business.tools)

    def begin(self, change: UnderWay) -> None:
        if self.hold and (running := this_tool_call()):
            self.under_way.append((running.call_id, change))

    def state(self, kind: type[T]) -> T:
        """This call's one instance of a tool's own state class."""
        if kind not in self._state:
            self._state[kind] = kind()
        state: T = self._state[kind]
        return state

    def forget(self, kind: type) -> None:
        self._state.pop(kind, None)

    def forget_drafts(self) -> None:
        self._state = {kind: state for kind, state in self._state.items() if not issubclass(kind, Draft)}

    def _once(self, key: str, kind: str, change: Change) -> Callable[[Connection], effects.Result]:
        return lambda connection: effects.once(
            effects.Effect(connection, self.business, key, self.id, self.now()), kind, change
        )

    async def once(self, key: str, kind: str, change: Change) -> effects.Result:
        work = self._once(key, kind, change)
        try:
            return await self.store.database.run(work, lock=self.business.id)
        except OperationalError:
            # The connection may have gone after the commit. The key makes asking again safe.
            await asyncio.sleep(1)
            return await self.store.database.run(work, lock=self.business.id)

    def eventually(self, key: str, kind: str, change: Change) -> None:
        self.store.database.eventually(self._once(key, kind, change), lock=self.business.id)

    def _spool(self, key: str, write: Write) -> Future[None]:
        deferred = Deferred(call_id=self.id, key=key, at=self.now(), language=self.business.language, write=write)
        return Spool(self.store.database).keep(self.business, deferred)

    async def spool(self, key: str, write: Write) -> None:
        """For a write that the database did not take. Once this returns, it outlasts the process."""
        if await self.is_ours() and not (written := self._spool(key, write)).done():
            await asyncio.shield(asyncio.wrap_future(written))

    def ask_for_call_back(self, cause: str, text: str) -> None:
        """For trouble on our side. Staff get one for each cause."""
        message = messages.call_back(text, self.name, self.phone or self.caller_id)
        if not (self.hold and self.hold.lost):
            self._spool(effects.effect_key(self.id, cause, {}, 0), LeftMessage(message))
        self.outcomes.append("call back requested")

    def hang_up(self, reason: str) -> None:
        """Ends the call when what is being said is over."""

        async def end() -> None:
            self.end_reason = reason

        self.afterwards = self._hang_up = end

    @property
    def hanging_up(self) -> bool:
        return self.afterwards is not None and self.afterwards is self._hang_up

"""Decides what happens next whenever the floor is free: a handoff, a held turn, an owed result, or the end."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable

from livekit.agents import Agent, SpeechCreatedEvent
from livekit.agents.voice import SpeechHandle

from frontdesk.session.call import Call
from frontdesk.session.floor import Floor
from frontdesk.session.handoffs import Handoffs
from frontdesk.session.ledger import Ledger
from frontdesk.session.sdk import WiredSession
from frontdesk.session.turns import Turns

logger = logging.getLogger(__name__)

ON_ENTER_PATIENCE = 8.0
COMMIT_PATIENCE = 10.0
LAST_TOOL_PATIENCE = 15.0
# The SDK has no event for a speech becoming interruptible or `on_enter` ending, so unfinished business is polled.
POLL = 0.05


class Conductor:
    def __init__(
        self,
        call: Call,
        session: WiredSession,
        floor: Floor,
        turns: Turns,
        ledger: Ledger,
        handoffs: Handoffs,
        on_telling: Callable[[SpeechHandle], None],
    ) -> None:
        self._call, self._session, self._floor = call, session, floor
        self._turns, self._ledger, self._handoffs, self._on_telling = turns, ledger, handoffs, on_telling
        self._speeches: dict[SpeechHandle, Agent] = {}
        self._woken = asyncio.Event()
        self._working = self._silenced = False
        session.on("speech_created", self._on_speech)

    def _on_speech(self, event: SpeechCreatedEvent) -> None:
        self._speeches[event.speech_handle] = self._session.active_agent
        event.speech_handle.add_done_callback(self._on_speech_done)
        asyncio.get_running_loop().call_soon(self.wake)

    def _on_speech_done(self, speech: SpeechHandle) -> None:
        del self._speeches[speech]
        self.wake()

    @property
    def speeches(self) -> list[SpeechHandle]:
        """Those of the active agent. A parent's speech stays open for as long as its AgentTask runs."""
        return [speech for speech, agent in self._speeches.items() if agent is self._session.active_agent]

    @property
    def _has_business(self) -> bool:
        waiting = self._turns.held or self._ledger.owed or self._call.afterwards
        return bool(waiting or self._handoffs.proposed.is_set())

    @property
    def idle(self) -> bool:
        """Nothing more will be said unless the caller speaks or a running tool ends."""
        changing = self._working or self._session.switching or self._session.entering
        return not (changing or self._has_business or self.speeches or self._floor.taken)

    @property
    def caller_talking(self) -> bool:
        return self._floor.taken

    @property
    def agent_busy(self) -> bool:
        return bool(self._working or self.speeches or self._session.switching or self._waits_for_commit)

    @property
    def _waits_for_commit(self) -> bool:
        """What "make it Friday" or "cancel that" means depends on whether the change was made."""
        since = self._call.committing_since
        return bool(self._turns.held and since and time.time() - since < COMMIT_PATIENCE)

    async def insist(self, text: str) -> None:
        """Says something even over sound that never stops, such as hold music."""
        self._floor.insisting = True
        try:
            self.wake()
            while self.agent_busy:
                await asyncio.sleep(POLL)
            await self._session.say(text, allow_interruptions=False)
        finally:
            self._floor.insisting = False

    def interrupt(self) -> bool:
        """False if there was nothing that could be."""
        return bool([speech.interrupt() for speech in self.speeches if speech.allow_interruptions])

    def silence(self) -> None:
        """Nothing more is started."""
        self._silenced = True
        self.interrupt()

    def end(self, reason: str) -> None:
        self._call.end_reason = self._call.end_reason or reason
        self.wake()

    def wake(self) -> None:
        """Stops the agent for a waiting turn at once, even while `run` is busy with a slow hook or handoff."""
        self._woken.set()
        if not self._session.has_agent:  # the caller can hang up before the call is answered
            return
        cutting = self._turns.cut_in_on(self._session.active_agent)
        if any(not (turn.lets_agent_finish and self._floor.agent_audible) for turn in cutting):
            self.interrupt()
        self._floor.update(turn_waiting=bool(cutting))

    async def run(self) -> None:
        while self._call.end_reason is None:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(POLL if self._has_business else None):
                    await self._woken.wait()
            self.wake()
            self._woken.clear()
            try:
                await self._step()
            except Exception:
                logger.exception("a step of the call failed")
            finally:
                self._working = False
        self._session.shutdown(drain=False)

    async def _step(self) -> None:
        session, turns = self._session, self._turns
        if self._silenced or session.switching or self._floor.taken or self.speeches or self._waits_for_commit:
            return
        self._working = True
        if self._handoffs.proposed.is_set():
            # Shielded: the end of the call must not leave an agent half stopped.
            await asyncio.shield(self._handoffs.carry_out())
        elif turns.held:
            # `on_enter` may hand on to a third agent, or set up what the answer needs.
            if not session.entering or time.time() - turns.held[0].arrived_at > ON_ENTER_PATIENCE:
                await self._answer()
        elif session.entering:
            return
        elif owed := self._ledger.owed:
            self._on_telling(session.generate_reply())
            for entry in owed:
                if entry.tellings or entry.offered_in:
                    self._ledger.count_telling(entry)
        elif self._call.hanging_up and not session.in_task and self._ledger.started_within(LAST_TOOL_PATIENCE):
            return
        elif afterwards := self._call.afterwards:
            self._call.afterwards = None
            if line := await afterwards():
                self._ledger.owe(line)

    async def _answer(self) -> None:
        agent = self._session.active_agent
        while turn := self._turns.unprepared:
            self._floor.update(turn_waiting=False)  # the hook may speak
            await self._turns.prepare(turn)
            if self._handoffs.proposed.is_set() or self._session.switching or self._session.active_agent is not agent:
                return
        if self._turns.held:
            if self._call.hanging_up:  # a goodbye that came after these words
                self._call.afterwards = None
            self._ledger.on_caller_turn()
            self._turns.deliver()
        self.wake()

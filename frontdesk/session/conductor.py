"""Decides what happens next whenever the floor is free: a handoff, a held turn, an owed result, or the end."""

import asyncio
import contextlib
import contextvars
import logging
import time
from collections.abc import Callable
from typing import Any

from livekit.agents import Agent, MetricsCollectedEvent, SpeechCreatedEvent, metrics
from livekit.agents.voice import SpeechHandle

from frontdesk.session.floor import Floor
from frontdesk.session.handoffs import Handoffs
from frontdesk.session.ledger import Entry, Ledger
from frontdesk.session.lines import spoken
from frontdesk.session.options import Plans
from frontdesk.session.sdk import WiredSession
from frontdesk.session.turns import Turn, Turns

logger = logging.getLogger(__name__)

ON_ENTER_PATIENCE = 8.0
COMMIT_PATIENCE = 10.0
LAST_TOOL_PATIENCE = 15.0
# The SDK has no event for a speech becoming interruptible or `on_enter` ending, so unfinished business is polled.
POLL = 0.05


class Conductor:
    def __init__(
        self,
        plans: Plans,
        session: WiredSession[Any],
        floor: Floor,
        turns: Turns,
        ledger: Ledger,
        handoffs: Handoffs,
        on_telling: Callable[[SpeechHandle], None],
    ) -> None:
        self._plans, self._session, self._floor = plans, session, floor
        self._turns, self._ledger, self._handoffs, self._on_telling = turns, ledger, handoffs, on_telling
        self._speeches: dict[SpeechHandle, Agent] = {}
        self._woken = asyncio.Event()
        self._working = self._silenced = False
        # An app's context variables, such as its test's mock tools, reach the replies to what it typed.
        self.variables: contextvars.Context | None = None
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
    def _to_tell(self) -> list[Entry]:
        """A late result never makes a speech-to-speech model speak. It tells it in its next reply."""
        return [entry for entry in self._ledger.owed if entry.call is None or not self._session.speech_to_speech]

    @property
    def _has_business(self) -> bool:
        waiting = self._turns.held or self._turns.unanswered or self._to_tell or self._plans.afterwards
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
    def caller_away(self) -> bool:
        """While it is set, the line in hand is paused and nothing more is started. Tools run on."""
        return self._floor.caller_away

    @caller_away.setter
    def caller_away(self, away: bool) -> None:
        self._floor.caller_away = away
        self.wake()

    @property
    def agent_busy(self) -> bool:
        return bool(self._working or self.speeches or self._session.switching or self._waits_for_commit)

    @property
    def committing(self) -> bool:
        since = self._plans.committing_since
        return bool(since and time.time() - since < COMMIT_PATIENCE)

    @property
    def _waits_for_commit(self) -> bool:
        """What "make it Friday" or "cancel that" means depends on whether the change was made."""
        return self.committing and bool(self._turns.held or self._handoffs.proposed.is_set())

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
        self._plans.end_reason = self._plans.end_reason or reason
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
        while self._plans.end_reason is None:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(POLL if self._has_business else None):
                    await self._woken.wait()
            self.wake()
            self._woken.clear()
            try:
                await (
                    asyncio.create_task(self._step(), context=self.variables.copy()) if self.variables else self._step()
                )
            except Exception:
                logger.exception("a step of the call failed")
            finally:
                self._working = False
        self._session.shutdown(drain=False)

    async def _step(self) -> None:
        session, turns = self._session, self._turns
        if self._silenced or session.switching or self._floor.taken or self.speeches or self._waits_for_commit:
            return
        if self.caller_away:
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
        elif turns.unanswered:
            turns.unanswered = []
            session.reply_now()
        elif owed := self._to_tell:
            self._tell(owed)
        elif self._plans.hanging_up and not session.in_task and self._ledger.started_within(LAST_TOOL_PATIENCE):
            return
        elif afterwards := self._plans.afterwards:
            self._plans.afterwards = None
            if line := await afterwards():
                self._ledger.owe(line)

    def _tell(self, owed: list[Entry]) -> None:
        session = self._session
        if session.speech_to_speech or session.active_model is None:
            for entry in owed:
                entry.owed = False
            text = spoken([entry.line for entry in owed if entry.line])
            if session.speech_to_speech:
                session.reply_now(instructions=f"Say exactly this: {text}")
            else:
                session.say(text)
            return
        self._on_telling(session.reply_now())
        for entry in owed:
            if entry.tellings or entry.offered_in:
                self._ledger.count_telling(entry)

    async def _answer(self) -> None:
        agent = self._session.active_agent
        while turn := self._turns.unprepared:
            self._floor.update(turn_waiting=False)  # the hook may speak
            await self._turns.prepare(turn)
            if self._handoffs.proposed.is_set() or self._session.switching or self._session.active_agent is not agent:
                return
        if held := self._turns.held[:]:
            for turn in held:
                self._session.announce("turn_due", turn)
            if any(turn.needs_answer for turn in held):
                self._ledger.on_caller_turn()
            if (reply := self._turns.deliver()) and held[-1].spoken:
                self._report_delays(held[-1], reply)
        self.wake()

    def _report_delays(self, turn: Turn, reply: SpeechHandle) -> None:
        delays = turn.message.metrics
        measured = metrics.EOUMetrics(
            timestamp=time.time(),
            end_of_utterance_delay=delays.get("end_of_turn_delay", 0),
            transcription_delay=delays.get("transcription_delay", 0),
            on_user_turn_completed_delay=delays.get("on_user_turn_completed_delay", 0),
            speech_id=reply.id,
        )
        self._session.emit("metrics_collected", MetricsCollectedEvent(metrics=measured))

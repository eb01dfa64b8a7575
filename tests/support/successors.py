"""One spoken call in virtual time, and the workers that have it one after another."""

import asyncio
import itertools
from datetime import UTC, datetime
from functools import partial

import worker
from frontdesk.business.businesses import EXAMPLE
from frontdesk.call.checkpoint import Checkpoint
from frontdesk.call.conversation import Conversation, Voice
from frontdesk.call.hold import Hold
from frontdesk.call.resuming import Resumption
from frontdesk.call.state import Call
from frontdesk.session.transcribers import RATE
from frontdesk.sim.line import SimulatedLine
from frontdesk.sim.providers import ScriptedLLM, TapeSTT, TapeTTS
from frontdesk.sim.scenario import Delays, Scenario
from frontdesk.sim.store import ScenarioDatabase
from frontdesk.sim.tape import Tape, at_talking_pace, has_sound
from frontdesk.store import live_calls
from frontdesk.store.database import Store
from frontdesk.store.exports import export
from frontdesk.store.live_calls import Seat

CALL_ID, GAP = "the call", 3.0


class _Line(SimulatedLine):
    def skip_the_gap(self):
        self._read_to = self._sample


class _Speaker:
    """As in a room, a worker that has been removed is not heard."""

    sample_rate = RATE

    def __init__(self, line):
        self.line = line

    async def capture_frame(self, frame):
        if self.line:
            await self.line.capture_frame(frame)

    def clear_queue(self):
        if self.line:
            self.line.clear_queue()


class PassedOn:
    """A change takes 0.6 s to be acknowledged, so that a kill can fall between its commit and its result."""

    def __init__(self, business, *, samples=EXAMPLE.parent, caller_id="+12025550123", script=(), team=None):
        self.business, self._caller_id, self._team = business, caller_id, team or worker.team()
        self.database = ScenarioDatabase(Scenario((), delays=Delays(writing=0.6)), business, samples)
        self.line, self.tape, self.script = _Line(), Tape(), script
        self._jobs, self._former, self._read = itertools.count(), [], 0
        self._between = False

    async def __aenter__(self):
        await self._answer(None)
        return self

    async def __aexit__(self, *_):
        for conversation in (*self._former, self.conversation):
            await conversation.aclose()

    async def _answer(self, row):
        job = f"job {next(self._jobs)}"
        seat = Seat(CALL_ID, self.business.id, "room", "caller", job, "", job, job)
        call = self.call = Call(self.business, Store(self.database, self.business.id), CALL_ID, room="room")
        if row:
            claim = partial(live_calls.claim, call_id=CALL_ID, holder=job, agent=job, process=job)
            row = await self.database.run(claim)
        else:
            call.caller_id = self._caller_id
        call.held_by(hold := Hold(self.database, seat, row.version if row else 0))
        hold.is_ours = partial(_is_not_lost, hold)  # no thread beats in virtual time
        saved, self._speaker = row and Checkpoint.read(row.state), _Speaker(self.line)
        self.line.skip_the_gap()
        recogniser, voice = TapeSTT(self.tape, streaming=True, delay=0.25), TapeTTS(self.tape, 0.2)
        self.model, self.script = ScriptedLLM(self.script, self._team.dialogue(call), 0.3), ()
        sound = Voice(recogniser, voice, has_sound, self._microphone(self._speaker), self._speaker)
        conversation = self.conversation = Conversation(call, self.model, sound, saved, row and row.audio)
        agent = await Resumption(conversation, saved, self._team).prepare() if row else self._team.first_agent(call)
        await conversation.start(agent)

    async def _microphone(self, speaker):
        async for frame in self.line.microphone():
            if speaker.line is None:
                await asyncio.Future()
            yield frame

    async def kill(self):
        """The worker runs on unheard, as one that has woken from a freeze does until it learns of its loss."""
        self._between = True
        with self.database.transaction() as connection:
            row = live_calls.one(connection, CALL_ID)
            assert live_calls.take_from(connection, row, datetime.now(UTC))
        await self._pass_on(row)

    async def drain(self):
        self._between = True
        await self.conversation.hand_on()
        await self._pass_on(True)

    async def _pass_on(self, row):
        self._speaker.clear_queue()
        self._speaker.line = None
        self._former.append(self.conversation)
        await asyncio.sleep(GAP)
        await self._answer(row)
        self._between = False

    @property
    def agent(self):
        return self.conversation.session.current_agent.id

    async def speak(self, text):
        self.line.send(samples := self.tape.record(at_talking_pace(text)))
        await asyncio.sleep(len(samples) / RATE)

    async def hear(self):
        """All that has sounded since the last time, once the agent has no more to say."""
        quiet = 0
        while quiet < 1.2:
            await asyncio.sleep(0.1)
            quiet = quiet + 0.1 if not self._between and self.conversation.settled else 0
        samples, start = self.line.heard(), self._read
        self._read = len(samples)
        return self.tape.read(samples[start:].tobytes())

    async def say(self, text):
        await self.speak(text)
        return await self.hear()

    def stored(self, what="appointments"):
        with self.database.transaction() as connection:
            return export(connection, self.business, what)


async def _is_not_lost(hold):
    return not hold.lost

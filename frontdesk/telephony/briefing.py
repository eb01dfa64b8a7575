"""Asks a member of staff, where the caller cannot hear, whether they will take the call."""

import asyncio
import contextlib
import time

from livekit import rtc
from livekit.agents import stt, tts, utils

from frontdesk.language import language_for
from frontdesk.providers.choice import silero
from frontdesk.session.ear import Ear, Sound
from frontdesk.session.judge import Judge
from frontdesk.session.lexicon import lexicon_for
from frontdesk.session.mouth import Mouth
from frontdesk.telephony.room_audio import Leg

QUESTION = language_for().say("staff_question")
WAIT_FOR_ANSWER = 6.0


class Briefing:
    def __init__(self, leg: Leg, recogniser: stt.STT[str], voice: tts.TTS[str]) -> None:
        self._leg, self._voice = leg, voice
        self._decision: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._briefed_at = float("inf")
        lexicon = lexicon_for("en")
        self._ear = Ear(recogniser, silero(), Mouth(leg.speaker), lexicon, lambda _: Judge(lexicon), self)
        self._tasks: list[asyncio.Task[None]] = []
        leg.room.on("sip_dtmf_received", self._on_key)

    def decide(self, accepts: bool) -> None:
        if not self._decision.done():
            self._decision.set_result(accepts)

    def _on_key(self, key: rtc.SipDTMF) -> None:
        if key.digit in ("1", "2"):
            self.decide(key.digit == "1")

    def pause_after(self, words: str) -> float:
        return 0.6

    def on_sound(self, sound: Sound) -> None:
        """Staff may talk over the briefing; it goes on."""

    def on_sound_ended(self, sound: Sound) -> None:
        decision = language_for().decision_in(sound.words)
        # "Yes?" on picking up accepts nothing. Only a machine is known for one before the briefing.
        if decision is not None and (sound.started_at > self._briefed_at or language_for().is_a_machine(sound.words)):
            self.decide(decision)

    def open_microphone(self, staff: rtc.RemoteParticipant) -> None:
        """It stays open until `aclose`."""

        async def listen() -> None:
            async for frame in self._leg.microphone(staff):
                if not self._decision.done():
                    self._ear.hear(bytes(frame.data))

        self._tasks = [asyncio.create_task(listen())]

    async def ask(self, staff: rtc.RemoteParticipant, briefing: str) -> bool:
        self.open_microphone(staff)
        self._tasks.append(asyncio.create_task(self._ear.transcriber.run()))
        speaking = asyncio.create_task(self._speak(briefing))
        speaking.add_done_callback(lambda _: self.decide(False))
        try:
            return await self._decision
        finally:
            await utils.aio.cancel_and_wait(speaking, self._tasks[1])

    async def _speak(self, briefing: str) -> None:
        await asyncio.sleep(0.8)  # for their "hello"
        await self._leg.say(self._voice, briefing)
        question = await self._voice.synthesize(QUESTION).collect()
        self._briefed_at = time.time()
        for _ in range(2):
            await self._leg.play(question)
            await asyncio.sleep(WAIT_FOR_ANSWER)

    async def aclose(self) -> None:
        with contextlib.suppress(Exception):
            await utils.aio.cancel_and_wait(*self._tasks)

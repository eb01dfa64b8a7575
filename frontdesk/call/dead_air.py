"""The caller is never left in silence: a word while they wait, a way out if it drags on, and a last apology."""

import asyncio
import contextlib
import itertools
import logging
import time
import wave
from functools import cache

from livekit import rtc
from livekit.agents import ErrorEvent, tts

from frontdesk.call.caller import CallerSide
from frontdesk.call.state import Call
from frontdesk.language import DEFAULT, folder_of, language_for
from frontdesk.session.audio import resampled
from frontdesk.session.conductor import Conductor
from frontdesk.session.ledger import Ledger
from frontdesk.session.lines import Line
from frontdesk.session.mouth import Mouth

logger = logging.getLogger(__name__)

TICK = 0.1
FIRST_WAIT, NEXT_WAIT, TOO_LONG = 2.2, 2.7, 12.0
_say = language_for().say
ONE_MOMENT, STILL_HERE, APOLOGY = _say("one_moment"), _say("still_working"), _say("broke_down")
_SOUNDS = {"one_moment": "one-moment.wav", "still_working": "still-here.wav", "broke_down": "apology.wav"}
STORED = {_say(key): file for key, file in _SOUNDS.items()}


@cache
def stored_sound(text: str, language: str = DEFAULT) -> rtc.AudioFrame:
    """From the language's `sounds` folder."""
    name = {language_for(language).say(key): file for key, file in _SOUNDS.items()}[text]
    with wave.open(str(folder_of(language) / "sounds" / name)) as file:
        return rtc.AudioFrame(file.readframes(file.getnframes()), file.getframerate(), 1, file.getnframes())


class DeadAir:
    def __init__(
        self, call: Call, caller: CallerSide, conductor: Conductor, ledger: Ledger, mouth: Mouth, voice: tts.TTS[str]
    ):
        self._call, self._caller, self._conductor, self._ledger = call, caller, conductor, ledger
        self._mouth, self._voice = mouth, voice
        self._in_own_voice: dict[str, rtc.AudioFrame] = {}
        self._hopeless = False

    def on_error(self, event: ErrorEvent) -> None:
        if isinstance(event.error, tts.TTSError) and not event.error.recoverable:
            self._hopeless = True

    async def learn_fillers(self) -> None:
        """In each language that the call comes to. Until this has worked, the stored ones are used."""
        tried: set[str] = set()
        while len(tried) < max(1, len(self._call.business.languages)):
            await asyncio.sleep(FIRST_WAIT)  # the greeting goes first
            if (language := self._call.business.language) not in tried:
                tried.add(language)
                with contextlib.suppress(Exception):
                    await self._learn("one_moment")
                    await self._learn("still_working")

    async def _learn(self, key: str) -> None:
        text = self._call.language.say(key)
        audio = await self._voice.synthesize(text).collect()
        if text not in getattr(self._voice, "misread", ()):
            self._in_own_voice[text] = audio

    async def _play(self, key: str) -> None:
        text = self._call.language.say(key)
        audio = self._in_own_voice.get(text) or stored_sound(text, self._call.business.language)
        await self._mouth.aside(text, resampled(audio, self._mouth.sample_rate or audio.sample_rate))

    @property
    def _owes_a_reply(self) -> bool:
        elsewhere = self._conductor.caller_away or (self._call.phone_line and self._call.phone_line.busy)
        return not elsewhere and (self._conductor.agent_busy or self._conductor.caller_talking)

    async def watch(self) -> None:
        waiting_since, fillers = time.time(), itertools.count()
        while not (self._hopeless or self._caller.cannot_be_heard):
            await asyncio.sleep(TICK)
            now, last_sound = time.time(), max(self._caller.last_sound_at, self._mouth.ended_at)
            if self._mouth.started or not self._owes_a_reply:
                last_sound = now
            if last_sound > waiting_since:
                waiting_since, fillers = last_sound, itertools.count()
            if now - waiting_since > TOO_LONG and self._ledger.running and self._conductor.interrupt():
                say = self._call.language.say
                self._ledger.owe(Line(say("dragging_on"), say("leave_a_message"), asks="leave_message"))
                waiting_since = now
            elif now - waiting_since > 2 * TOO_LONG and not self._ledger.running:
                break
            elif now - waiting_since > FIRST_WAIT and now - self._mouth.aside_ended_at > NEXT_WAIT:
                await self._play("still_working" if next(fillers) else "one_moment")
        await self._give_up()

    async def _give_up(self) -> None:
        if not await self._call.is_ours():  # then it was this process that stood still
            return
        logger.error("the call cannot go on: speech is not working")
        self._call.ask_for_call_back("broke down", "The call broke down on our side.")
        self._conductor.silence()
        await self._play("broke_down")
        self._conductor.end("providers down")

"""Listens for the whole call, whichever agent is active or none is, and turns sound into finished turns.

The SDK gives each agent its own listener and drops what falls between two; this one is never restarted.
"""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from livekit.agents import stt

from frontdesk.session.judge import Evidence, Judge, Verdict
from frontdesk.session.lexicon import Lexicon
from frontdesk.session.mouth import Mouth
from frontdesk.session.pauses import MID_SENTENCE
from frontdesk.session.transcribers import WINDOW, WINDOW_SECONDS, transcriber_for
from frontdesk.session.voice_gate import VoiceDetector, VoiceGate

LOWERED = 0.6
LAST_WORD = 0.9  # seconds from the end of a question within which "yes" answers it
ECHO_DELAY = 1.0
AFTER_CUTTING_IN = 0.5  # more patience: someone who has just taken the floor often stops to think
LONGEST_TURN = 45.0
SHORTEST_SOUND = 0.06


@dataclass
class Sound:
    """From the first sound to a pause long enough to end a turn."""

    started_at: float
    last_voice: float
    judge: Judge | None = None  # if it began over the agent
    at_end_of_question: bool = False
    verdict: Verdict | None = None
    words: str = ""
    had_words: bool = False
    unsure: bool = False
    failed: bool = False

    @property
    def seconds(self) -> float:
        return self.last_voice - self.started_at


class Listener(Protocol):
    def pause_after(self, words: str) -> float: ...
    def on_sound(self, sound: Sound) -> None: ...
    def on_sound_ended(self, sound: Sound) -> None: ...


class Ear:
    def __init__(
        self,
        recogniser: stt.STT[str],
        detect: VoiceDetector,
        mouth: Mouth,
        lexicon: Lexicon,
        new_judge: Callable[[float], Judge],
        listener: Listener,
    ) -> None:
        self._mouth, self._lexicon, self._new_judge, self._listener = mouth, lexicon, new_judge, listener
        self.transcriber = transcriber_for(recogniser, self._review)
        self._gate = VoiceGate(detect)
        self._pending = b""
        self._sound: Sound | None = None
        self._echoes = False

    def hear(self, pcm: bytes) -> None:
        """16 kHz mono, in pieces of any size."""
        pcm, size = self._pending + pcm, WINDOW * 2
        whole = len(pcm) - len(pcm) % size
        self._pending = pcm[whole:]
        for offset in range(0, whole, size):
            self._hear_window(
                pcm[offset : offset + size], time.time() - (len(pcm) - offset - size) / size * WINDOW_SECONDS
            )
        if self._sound:
            self._review()

    def _hear_window(self, pcm: bytes, at: float) -> None:
        mouth = self._mouth
        in_echo_tail = self._echoes and at - mouth.ended_at < ECHO_DELAY / 2
        at_end_of_question = mouth.near_end_of_question(LAST_WORD)
        # A quiet "yes" is expected at the end of a question, unless an echo would drown it there.
        over_agent = in_echo_tail or ((mouth.audible or mouth.in_aside) and (self._echoes or not at_end_of_question))
        voiced, pcm = self._gate.weigh(pcm, over_agent=over_agent)
        self.transcriber.push(pcm, voiced=voiced)
        if voiced:
            self._begin(at - WINDOW_SECONDS).last_voice = at

    def _begin(self, at: float) -> Sound:
        if self._sound is None:
            judge = self._new_judge(at) if self._mouth.started or self._mouth.in_aside else None
            self._sound = Sound(at, at, judge, self._mouth.near_end_of_question(LAST_WORD))
        return self._sound

    def _review(self, *, last_time: bool = False) -> None:
        now, transcriber = time.time(), self.transcriber
        words = self._lexicon.without_effects(transcriber.words)
        if self._sound is None and not words:
            return
        sound = self._begin(now)  # a recogniser may catch words that were too faint for the detector
        sound.had_words = sound.had_words or bool(words)
        quiet = now - sound.last_voice
        has_cut_in = sound.verdict is Verdict.STOP and bool(self._lexicon.content(sound.words))
        pause = self._listener.pause_after(words) + AFTER_CUTTING_IN * has_cut_in
        ended = last_time or (quiet >= pause and transcriber.settled(sound.last_voice))
        ended = ended or (now - sound.started_at > LONGEST_TURN and (quiet > 0.1 or now - sound.started_at > 60))
        sound.words = words
        if sound.judge:
            ended = self._judge(sound, sound.judge, ended=ended) or last_time
        if not ended:
            if sound.seconds >= SHORTEST_SOUND or words:
                self._listener.on_sound(sound)
            return
        sound.unsure, sound.failed = transcriber.unsure, transcriber.failed
        self._sound, self._mouth.volume = None, 1.0
        self._gate.sound_ended(was_caller=bool(sound.words) and (sound.verdict is None or sound.verdict.is_turn))
        transcriber.clear()
        if sound.words:
            self._mouth.starts_from = sound.last_voice + MID_SENTENCE
        self._listener.on_sound_ended(sound)

    def _judge(self, sound: Sound, judge: Judge, *, ended: bool) -> bool:
        mouth = self._mouth
        evidence = Evidence(
            seconds=sound.seconds,
            words=sound.words,
            agent_words=mouth.words_since(sound.started_at - ECHO_DELAY),
            ended=ended,
            outlasted_agent=sound.started_at < mouth.ended_at < sound.last_voice,
            at_end_of_question=sound.at_end_of_question,
            doubtful=self.transcriber.doubtful,
        )
        sound.verdict, sound.words = judge.weigh(evidence), judge.callers_words(evidence)
        if not sound.words and len(evidence.words.split()) >= 3:
            self._echoes = True
            self._gate.heard_echo()
        undecided = sound.verdict is Verdict.UNDECIDED
        if undecided and mouth.started and sound.seconds >= SHORTEST_SOUND:
            self.transcriber.look_early()
        mouth.volume = LOWERED if undecided and sound.seconds > 0.2 and not evidence.words else 1.0
        return sound.verdict not in (Verdict.UNDECIDED, Verdict.STOP)

    async def finish(self, patience: float = 2.0) -> None:
        """The line is gone. Waits for the words of a sound that it cut off."""
        deadline = time.time() + patience
        while self._sound and time.time() < deadline:
            self.hear(bytes(WINDOW * 2))
            await asyncio.sleep(WINDOW_SECONDS)
        if self._sound:
            self._review(last_time=True)

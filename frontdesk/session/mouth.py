"""The agent's audio, paced by us so that it can be lowered, paused and resumed without losing a sound.

It also knows which words have been heard, for the history, the captions and telling echo from a caller.
"""

import asyncio
import contextlib
import re
import time
from collections import deque
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np
from livekit import rtc
from livekit.agents.voice import io

from frontdesk.providers.audio import Samples, frame_from
from frontdesk.session.captions import Captions

CHUNK = 0.2
LEAD = 0.15  # audio handed over ahead of time, to ride out a busy event loop
CHARACTERS_A_SECOND = 15  # only until the length of the audio is known


class Speaker(Protocol):
    """The part of `rtc.AudioSource` that we use."""

    @property
    def sample_rate(self) -> int: ...
    async def capture_frame(self, frame: rtc.AudioFrame) -> None: ...
    def clear_queue(self) -> None: ...


@dataclass
class _Segment:
    audio: bytearray = field(default_factory=bytearray)
    complete: bool = False
    started: bool = False
    sent: int = 0  # samples
    heard: int = 0  # characters


class _Script(io.TextOutput):
    """The text of the segment that is being spoken."""

    def __init__(self) -> None:
        super().__init__(label="Script", next_in_chain=None)
        self.text, self._complete = "", False

    async def capture_text(self, text: str) -> None:
        self.text = ("" if self._complete else self.text) + text
        self._complete = False

    def flush(self) -> None:
        self._complete = True


class Mouth(io.AudioOutput):
    def __init__(self, speaker: Speaker) -> None:
        super().__init__(label="Mouth", capabilities=io.AudioOutputCapabilities(True), sample_rate=speaker.sample_rate)
        self._speaker, self._rate = speaker, speaker.sample_rate
        self.script = _Script()
        self.captions: Captions | None = None
        self.volume = 1.0
        self.ended_at = self.aside_ended_at = self.sounded_until = 0.0
        self.starts_from = 0.0  # no line begins before this moment
        self._recent: deque[tuple[float, str]] = deque(maxlen=200)
        self._segment: _Segment | None = None
        self._player: asyncio.Task[None] | None = None
        self._dry_at = 0.0
        self._hold_start = self._hold_playing = self._paused = False
        self._woken = asyncio.Event()

    @property
    def started(self) -> bool:
        """In the middle of a line, even if paused."""
        return bool(self._segment and self._segment.started)

    @property
    def in_aside(self) -> bool:
        return time.time() < self.aside_ended_at

    async def aside(self, text: str, samples: Samples) -> None:
        """A few words that are no part of the history. A reply that comes meanwhile follows them."""
        self._recent.extend((time.time(), word) for word in text.split())
        self.aside_ended_at = time.time() + len(samples) / self._rate
        for start in range(0, len(samples), step := self._rate // 2):
            await self._speaker.capture_frame(frame_from(samples[start : start + step], self._rate))
        await asyncio.sleep(self.aside_ended_at - time.time() + 0.01)
        self._woken.set()

    @property
    def audible(self) -> bool:
        return self.started and not (self._hold_playing or self._paused)

    def ends_within(self, seconds: float) -> bool:
        segment = self._segment
        if not (segment and segment.started and segment.complete):
            return False
        return len(segment.audio) / 2 / self._rate - self._position(segment) <= seconds

    def near_end_of_question(self, seconds: float) -> bool:
        return self.ends_within(seconds) and self.script.text.rstrip().endswith("?")

    def words_since(self, moment: float) -> str:
        """With the next few too, since the place in the text is an estimate."""
        coming = self.script.text[self._segment.heard :].split()[:3] if self._segment and self.started else []
        return " ".join([*(word for at, word in self._recent if at >= moment), *coming])

    def hold(self, *, starting: bool, playing: bool) -> None:
        if (starting, playing) != (self._hold_start, self._hold_playing):
            self._hold_start, self._hold_playing = starting, playing
            self._apply_holds()

    def pause(self) -> None:
        self._paused = True
        self._apply_holds()

    def resume(self) -> None:
        self._paused = False
        self._apply_holds()

    def _apply_holds(self) -> None:
        if not self.audible:
            self._take_back()
        self._woken.set()

    def _take_back(self) -> None:
        """Withdraws the audio that was handed over but has not played."""
        if self._segment and (ahead := self._dry_at - time.time()) > 0:
            self._speaker.clear_queue()
            self._segment.sent = max(0, self._segment.sent - round(ahead * 100) * (self._rate // 100))
            self._dry_at, self.sounded_until = 0, time.time()

    async def capture_frame(self, frame: rtc.AudioFrame) -> None:
        await super().capture_frame(frame)
        if self._segment is None:
            self._segment = _Segment()
            self._player = asyncio.create_task(self._play(self._segment))
        starved = self._segment.sent * 2 >= len(self._segment.audio)
        self._segment.audio += frame.data.cast("B")
        if starved:
            self._woken.set()

    def flush(self) -> None:
        super().flush()
        if self._segment:
            self._segment.complete = True
            self._woken.set()

    def clear_buffer(self) -> None:
        super().flush()
        if self._segment and self._player:
            self._player.cancel()
            self._take_back()
            self._finish(self._segment, interrupted=True)

    def _position(self, segment: _Segment) -> float:
        return max(0.0, segment.sent / self._rate - max(0.0, self._dry_at - time.time()))

    def _note_progress(self, segment: _Segment, *, to_the_end: bool = False) -> None:
        text, length = self.script.text, len(segment.audio) / 2 / self._rate
        pace = len(text) / max(length, 0.001) if segment.complete else CHARACTERS_A_SECOND
        reached = len(text) if to_the_end else self._position(segment) * pace
        for word in re.compile(r"\s*\S+").finditer(text, segment.heard):
            if (word.start() + word.end()) / 2 > reached:
                break
            segment.heard = word.end()
            self._recent.append((time.time(), word[0].strip()))
            if self.captions:
                self.captions.add(word[0])

    async def _play(self, segment: _Segment) -> None:
        while True:
            self._woken.clear()
            if not segment.started and (early := self.starts_from - time.time()) > 0:
                await asyncio.sleep(early)
            held = self._paused or self._hold_playing or ((self._hold_start or self.in_aside) and not segment.started)
            ahead, unsent = self._dry_at - time.time(), len(segment.audio) // 2 - segment.sent
            if not held and unsent and ahead <= LEAD + 0.001:
                await self._send(segment, min(unsent, int(CHUNK * self._rate)))
                continue
            if not unsent and segment.complete and ahead <= 0.001:
                self._finish(segment, interrupted=False)
                return
            self._note_progress(segment)
            wait = None if held or ahead <= 0.001 else ahead - LEAD if unsent else ahead
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await self._woken.wait()

    async def _send(self, segment: _Segment, samples: int) -> None:
        pcm = bytes(segment.audio[segment.sent * 2 : (segment.sent + samples) * 2])
        if self.volume != 1:
            pcm = (np.frombuffer(pcm, np.int16) * self.volume).astype(np.int16).tobytes()
        segment.sent += samples
        self._dry_at = self.sounded_until = max(self._dry_at, time.time()) + samples / self._rate
        if not segment.started:
            segment.started = True
            self.on_playback_started(created_at=time.time())
        await self._speaker.capture_frame(rtc.AudioFrame(pcm, self._rate, 1, samples))

    def _finish(self, segment: _Segment, *, interrupted: bool) -> None:
        self._note_progress(segment, to_the_end=not interrupted)
        if segment.started:
            self.ended_at = time.time()
        if self.captions:
            self.captions.end()
        self._segment = None
        self.on_playback_finished(
            playback_position=self._position(segment),
            interrupted=interrupted,
            synchronized_transcript=self.script.text[: segment.heard],
        )

"""A call's audio as MP3: the caller on the left, the agent on the right.

- Sound waits in memory until its words are known, so a card number is never encoded.
- Nothing is stored before the call ends, so declining at any moment leaves nothing.
"""

import asyncio
import io
import time
from threading import Lock

import av
import numpy as np
from livekit import rtc

from frontdesk.session.audio import Samples
from frontdesk.session.mouth import Speaker

BIT_RATE = 48_000
BEHIND = 5.0  # a recogniser may find words in sound that the detector missed, and says so only later
MARGIN = 0.5
DRIFT = 0.3


class _Track:
    """The part of one channel that has not been encoded. Places are seconds from the start of the call."""

    def __init__(self, rate: int) -> None:
        self._rate, self._first = rate, 0
        self._samples = np.zeros(0, np.int16)
        self.written_to = 0.0

    def part(self, start: float, end: float) -> Samples:
        first, last = (max(0, round(at * self._rate) - self._first) for at in (start, end))
        if last > len(self._samples):
            self._samples = np.pad(self._samples, (0, last - len(self._samples) + self._rate))
        return self._samples[first:last]

    def write(self, at: float, samples: Samples) -> None:
        self.written_to = at + len(samples) / self._rate
        room = self.part(at, self.written_to)[: len(samples)]
        room[:] = samples[len(samples) - len(room) :]

    def take_until(self, second: int) -> Samples:
        taken = self.part(0, second)
        self._samples, self._first = self._samples[len(taken) :].copy(), self._first + len(taken)
        return taken


class Recording:
    """Stands in for the speaker, so that it gets what the caller really heard."""

    def __init__(self, speaker: Speaker, microphone_rate: int, began: float, earlier: bytes | None = None) -> None:
        """`earlier` is the call so far, from the worker that handed it on."""
        self._speaker, self._began, self._earlier = speaker, began + (_seconds_of(earlier) if earlier else 0), earlier
        self.sample_rate = speaker.sample_rate
        self._caller, self._agent = _Track(microphone_rate), _Track(self.sample_rate)
        self.undecided_since: float | None = None  # the start of a sound whose words are not known yet
        self._file, self._encoding, self._finished = io.BytesIO(), Lock(), False
        self._container = av.open(self._file, "w", format="mp3")
        self._stream = self._container.add_stream("mp3", self.sample_rate, {"joint_stereo": "0"}, layout="stereo")
        self._stream.bit_rate = BIT_RATE

    @property
    def _now(self) -> float:
        return time.time() - self._began

    def hear(self, frame: rtc.AudioFrame) -> None:
        at, next_in_line = self._now - frame.duration, self._caller.written_to
        self._caller.write(next_in_line if abs(at - next_in_line) < DRIFT else at, np.frombuffer(frame.data, np.int16))

    async def capture_frame(self, frame: rtc.AudioFrame) -> None:
        self._agent.write(max(self._now, self._agent.written_to), np.frombuffer(frame.data, np.int16))
        await self._speaker.capture_frame(frame)

    def clear_queue(self) -> None:
        self._agent.part(self._now, self._agent.written_to)[:] = 0
        self._agent.written_to = 0
        self._speaker.clear_queue()

    def silence_caller(self, since: float) -> None:
        self._caller.part(since - self._began - MARGIN, max(self._now, self._caller.written_to))[:] = 0

    async def run(self) -> None:
        while True:
            await asyncio.sleep(BEHIND)
            decided = (self.undecided_since or time.time()) - self._began - BEHIND
            await self._encode_until(int(decided))

    async def _encode_until(self, second: int) -> None:
        # Shielded, so that what was taken is encoded even when the call ends meanwhile.
        await asyncio.shield(
            asyncio.to_thread(self._encode, self._caller.take_until(second), self._agent.take_until(second))
        )

    def _encode(self, caller: Samples, agent: Samples) -> None:
        if not len(agent):
            return
        places = np.arange(len(agent)) * (len(caller) / len(agent))
        stretched = np.interp(places, np.arange(len(caller)), caller).astype(np.int16)
        frame = av.AudioFrame.from_ndarray(np.stack([stretched, agent]), format="s16p", layout="stereo")
        frame.sample_rate = self.sample_rate
        with self._encoding:
            if not self._finished:
                self._container.mux(self._stream.encode(frame))

    async def finish(self) -> bytes:
        if self.undecided_since:
            self.silence_caller(self.undecided_since)
        await self._encode_until(int(self._now) + 1)
        with self._encoding:
            self._container.mux(self._stream.encode(None))
            self._container.close()
            self._finished = True
        own = self._file.getvalue()
        return (
            await asyncio.to_thread(_end_to_end, self._earlier, own) if self._earlier and own else self._earlier or own
        )


def _seconds_of(audio: bytes) -> float:
    with av.open(io.BytesIO(audio), "r") as container:
        return (container.duration or 0) / av.time_base


def _end_to_end(*parts: bytes) -> bytes:
    file, at = io.BytesIO(), 0
    with av.open(file, "w", format="mp3") as whole:
        for part in parts:
            with av.open(io.BytesIO(part), "r") as container:
                stream = whole.streams[0] if whole.streams else whole.add_stream_from_template(container.streams[0])
                for packet in container.demux():
                    if packet.size:
                        packet.stream, packet.pts, packet.dts = stream, at, at
                        at += packet.duration or 0
                        whole.mux(packet)
    return file.getvalue()

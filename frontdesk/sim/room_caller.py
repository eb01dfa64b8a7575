"""A caller in a real room, who keeps what they hear and when they heard it."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np
from livekit import rtc

from frontdesk.errors import Unavailable
from frontdesk.session.audio import Samples, frame_from, trimmed
from frontdesk.session.sdk import release, start_rtc, wake_only_for_own_audio
from frontdesk.sim.phone_audio import Narrowband

RATE = 16_000
FRAME = RATE // 50
AUDIBLE = 500
MORE_TO_COME = 4.0
REAL_GAP = 0.3


@dataclass
class Caption:
    who: str
    text: str
    at: float


@dataclass
class _Stretch:
    """Frames come in bursts, and are kept end to end."""

    not_before: float
    start: float
    seconds: float = 0
    frames: list[Samples] = field(default_factory=list)

    @property
    def end(self) -> float:
        return self.start + self.seconds

    def add(self, samples: Samples, now: float) -> None:
        """A backlog shows that what looked like a gap was our own stall, and that the stretch began earlier."""
        self.start = max(self.not_before, min(self.start, now - self.seconds))
        self.seconds += len(samples) / RATE
        self.frames.append(samples)


class RoomCaller:
    def __init__(self, url: str, token: str, *, narrowband: bool = False) -> None:
        self._url, self._token = url, token
        self._new_line: Callable[[], Callable[[Samples], Samples]] = Narrowband if narrowband else lambda: np.copy
        self.connected = True
        self._identity = ""
        start_rtc()
        self.room = rtc.Room()
        self.hung_up = asyncio.Event()
        self.captions: dict[str, Caption] = {}
        self.sounds: list[list[float]] = []  # when the far end was audible
        self._heard: list[_Stretch] = []
        self._said: list[tuple[float, Samples]] = []
        self._to_say = np.zeros(0, np.int16)
        self._tasks: list[asyncio.Task[None]] = []

    async def __aenter__(self) -> Self:
        self.began = time.monotonic()
        self.room.on("track_subscribed", lambda track, *_: self._spawn(self._listen(track)))
        self.room.on("disconnected", lambda _: self.hung_up.set())
        self.room.register_text_stream_handler("lk.transcription", lambda *a: self._spawn(self._read(*a)))
        try:
            await self.room.connect(self._url, self._token, rtc.RoomOptions(connect_timeout=10))
        except rtc.ConnectError:
            raise Unavailable(f"Cannot join a room at {self._url}. Check the server and the key.") from None
        wake_only_for_own_audio(self.room)
        self._identity = self.room.local_participant.identity
        self._source = rtc.AudioSource(RATE, 1, queue_size_ms=200)
        track = self._track = rtc.LocalAudioTrack.create_audio_track("microphone", self._source)
        options = rtc.TrackPublishOptions(source=rtc.TrackSource.SOURCE_MICROPHONE)
        await self.room.local_participant.publish_track(track, options)
        self._spawn(self._send())
        return self

    async def __aexit__(self, *_: object) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.room.disconnect()
        await self._source.aclose()
        release(self._track)

    @property
    def now(self) -> float:
        return time.monotonic() - self.began

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.append(asyncio.create_task(work))

    def attribute(self, name: str) -> str | None:
        return next((p.attributes[name] for p in self.room.remote_participants.values() if name in p.attributes), None)

    async def _read(self, reader: rtc.TextStreamReader, sender: str) -> None:
        ours = sender == self._identity
        segment = (reader.info.attributes or {}).get("lk.segment_id", reader.info.stream_id)
        who = "caller" if ours else self.attribute("frontdesk.agent") or "agent"
        caption, text = self.captions.setdefault(segment, Caption(who, "", self.now)), ""
        with contextlib.suppress(rtc.data_stream.StreamError):  # the line dropped in mid-caption
            async for piece in reader:
                caption.text = text = text + piece

    async def _listen(self, track: rtc.Track) -> None:
        stream = rtc.AudioStream(track, sample_rate=RATE, frame_size_ms=20)
        wake_only_for_own_audio(stream)
        stretch, line = None, self._new_line()
        try:
            async for event in stream:
                if not self.connected:
                    continue
                samples = line(np.frombuffer(event.frame.data, np.int16))
                if stretch is None or self.now - stretch.end > REAL_GAP:
                    self._heard.append(stretch := _Stretch(stretch.end if stretch else 0, self.now))
                stretch.add(samples, self.now)
                if np.abs(samples.astype(np.int32)).max() > AUDIBLE:
                    if not self.sounds or self.now - self.sounds[-1][1] > 0.5:
                        self.sounds.append([self.now, 0])
                    self.sounds[-1][1] = self.now
        finally:
            await stream.aclose()

    async def _send(self) -> None:
        due, line = time.monotonic(), self._new_line()
        while True:
            piece, self._to_say = self._to_say[:FRAME], self._to_say[FRAME:]
            await self._source.capture_frame(frame_from(line(np.pad(piece, (0, FRAME - len(piece)))), RATE))
            due += FRAME / RATE
            await asyncio.sleep(due - time.monotonic())

    async def say(self, samples: Samples) -> float:
        """Returns the time at which the last sample was sent."""
        self._to_say = trimmed(samples)
        self._said.append((self.now, self._to_say))
        while len(self._to_say) and not self.hung_up.is_set():
            await asyncio.sleep(0.005)
        return self.now

    async def next_sound(self, after: float, patience: float = 20) -> float | None:
        while not (start := next((start for start, _ in self.sounds if start > after), None)):
            if self.hung_up.is_set() or self.now > after + patience:
                return None
            await asyncio.sleep(0.01)
        return start

    async def reply(self, after: float, patience: float = 20, quiet: float = 0.9) -> float | None:
        """Waits until the agent has finished. Returns the gap before its first sound, or None if it made none."""
        start = await self.next_sound(after, patience)
        listening_since = self.now
        while start and not self.hung_up.is_set() and self.now < start + 120:
            state = self.attribute("lk.agent.state")
            if state in ("speaking", "thinking"):
                listening_since = self.now
            # After a handoff line or a filler there is more to come, however slow the worker is.
            wait = quiet if state is None or self._was_asked_something(after) else max(quiet, MORE_TO_COME)
            if self.now - max(listening_since, self.sounds[-1][1]) > wait:
                break
            await asyncio.sleep(0.02)
        return start and start - after

    def _was_asked_something(self, after: float) -> bool:
        said = [caption.text for caption in self.captions.values() if caption.who != "caller" and caption.at > after]
        return "".join(said).rstrip().endswith("?")

    def recording(self) -> Samples:
        """Two channels: what was said, and what was heard."""
        channels = np.zeros((int((self.now + 60) * RATE), 2), np.int32)
        heard = [(stretch.start, np.concatenate(stretch.frames)) for stretch in self._heard]
        for channel, pieces in enumerate((self._said, heard)):
            for at, samples in pieces:
                channels[round(at * RATE) :, channel][: len(samples)] += samples
        return np.clip(channels[: int(self.now * RATE)], -32768, 32767).astype(np.int16)

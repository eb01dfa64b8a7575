"""A caller who costs little CPU, since the worker shares the machine, and who times what arrives to the sample."""

import asyncio
import contextlib
import secrets
import time

import numpy as np
from livekit import api, rtc

from bench.speed.sounds import RATE, kind_of
from frontdesk.session.audio import frame_from
from frontdesk.session.sdk import release, wake_only_for_own_audio

PATIENCE = 10
QUIET = 0.7
AREAS = (212, 312, 415, 617)


def phone_token(livekit, room, number):
    """As the SIP bridge joins, so that no worker has to ask for a number and all get the same six turns."""
    attributes = {"sip.callStatus": "active", "sip.phoneNumber": f"+1{AREAS[number // 100 % 4]}55501{number % 100:02}"}
    token = api.AccessToken(livekit.key, livekit.secret).with_identity(f"caller-{number}").with_kind("sip")
    return token.with_grants(api.VideoGrants(room_join=True, room=room)).with_attributes(attributes).to_jwt()


class Caller:
    """With `hums` off the agent has a real voice, and its state tells an answer from a filler."""

    def __init__(self, livekit, recogniser, number, *, hums=True):
        self._livekit, self._recogniser, self._hums = livekit, recogniser, hums
        self.room_name = f"call-{secrets.token_hex(8)}"
        self._token = phone_token(livekit, self.room_name, number)
        self._room, self._listening = rtc.Room(), []
        self._onsets, self._last_sound = [], 0.0

    async def __aenter__(self):
        self.began = time.monotonic()
        self._room.on(
            "track_subscribed", lambda track, *_: self._listening.append(asyncio.create_task(self._listen(track)))
        )
        await self._room.connect(self._livekit.url, self._token)
        wake_only_for_own_audio(self._room)
        self._source = rtc.AudioSource(RATE, 1, queue_size_ms=20_000)
        track = self._track = rtc.LocalAudioTrack.create_audio_track("microphone", self._source)
        await self._room.local_participant.publish_track(
            track, rtc.TrackPublishOptions(source=rtc.TrackSource.SOURCE_MICROPHONE)
        )
        return self

    async def __aexit__(self, *_):
        for task in self._listening:
            task.cancel()
        await asyncio.gather(*self._listening, return_exceptions=True)
        await self._room.disconnect()
        await self._source.aclose()
        release(self._track)

    @property
    def _state(self):
        return next((agent.attributes.get("lk.agent.state") for agent in self._room.remote_participants.values()), None)

    async def _listen(self, track):
        stream = rtc.AudioStream(track, sample_rate=RATE, frame_size_ms=100)
        wake_only_for_own_audio(stream)
        onset, kind = None, None
        async with contextlib.aclosing(stream):
            async for event in stream:
                samples, now = np.frombuffer(event.frame.data, np.int16), time.monotonic()
                if not len(loud := np.flatnonzero(np.abs(samples) > 500)):
                    if now - self._last_sound > 0.3:
                        onset = kind = None
                    continue
                first, self._last_sound = now - (len(samples) - loud[0]) / RATE, now
                onset = onset or first
                if self._hums and loud[-1] - loud[0] > RATE // 20:
                    heard = kind_of(samples)
                elif not self._hums and now - onset > 0.2:
                    heard = "answer" if self._state == "speaking" else "filler"
                else:
                    continue
                if heard != kind:
                    self._onsets.append((first if kind else onset, heard))
                    kind = heard

    async def answered(self, since):
        """Seconds from then to the first useful sound, or None if there is none."""
        while time.monotonic() < since + PATIENCE:
            if answers := [at for at, kind in self._onsets if at > since and kind == "answer"]:
                return answers[0] - since
            await asyncio.sleep(0.1)
        return None

    async def hear_out(self):
        began = busy_at = time.monotonic()
        while (now := time.monotonic()) - busy_at < QUIET and now < max(began, self._last_sound) + PATIENCE:
            await asyncio.sleep(0.1)
            busy_at = now if self._state in ("thinking", "speaking") else max(busy_at, self._last_sound)

    async def turn(self, utterance):
        """Returns as the answer begins."""
        self._recogniser.expect(utterance)
        began = time.monotonic()
        await self._source.capture_frame(
            frame_from(np.pad(utterance.samples, (0, -len(utterance.samples) % 160)), RATE)
        )
        ended = began + len(utterance.samples) / RATE
        await asyncio.sleep(ended - time.monotonic())
        return {
            "at": ended,
            "gap": await self.answered(ended),
            "cut in": any(began + 0.3 < at <= ended + 0.15 for at, _ in self._onsets),
        }

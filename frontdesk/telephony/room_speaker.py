"""The source of our audio in a room.

The SDK never frees the source of a room that closes under it, and each source has a thread. So such a source serves a
later call, and there are never more of them than calls at one time.
"""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any

from livekit import rtc

from frontdesk.session.audio import OUTPUT_RATE
from frontdesk.session.sdk import adopt_native_source, native_room, take_native_source

REST = 1.0  # seconds: no audio that was on its way to one caller may reach the next
MOST_REFUSALS, RETRY_AFTER = 20, 0.05

_spare: deque[tuple[float, Any]] = deque()
_first_closed_room: list[Any] = []
_lock = threading.Lock()


class RoomSpeaker(rtc.AudioSource):
    def __init__(self) -> None:
        super().__init__(OUTPUT_RATE, 1)
        with _lock:
            rested = _spare.popleft()[1] if _spare and time.monotonic() - _spare[0][0] > REST else None
        self._stranded, self._closed = rested is not None, False
        self.may_sound: Callable[[], Awaitable[bool]] | None = None
        if rested:
            adopt_native_source(self, rested)

    async def capture_frame(self, frame: rtc.AudioFrame) -> None:
        if self.may_sound is None or await self.may_sound():
            await self._capture_in_turn(frame)
        else:
            await asyncio.sleep(frame.duration)

    async def _capture_in_turn(self, frame: rtc.AudioFrame) -> None:
        """WebRTC refuses a frame while another waits for room, as one still does just after it was cancelled."""
        for _ in range(MOST_REFUSALS):
            try:
                return await super().capture_frame(frame)
            except Exception as error:  # the SDK has no class for it
                if "InvalidState" not in str(error):
                    raise
            await asyncio.sleep(RETRY_AFTER)
        return await super().capture_frame(frame)

    def strand(self, room: rtc.Room) -> None:
        """The room closed under us. That pins WebRTC's own threads too, so later calls are made to share them."""
        self._stranded = True
        _first_closed_room[:] = _first_closed_room or [native_room(room)]

    def clear_queue(self) -> None:
        if not self._closed:
            super().clear_queue()

    async def aclose(self) -> None:
        if self._stranded and not self._closed:
            with _lock:
                _spare.append((time.monotonic(), take_native_source(self)))
        self._closed = True
        await super().aclose()

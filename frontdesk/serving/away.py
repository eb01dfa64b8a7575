"""Holds the call for a browser that has dropped out and may return. Any other caller who leaves has hung up.

LiveKit takes up to 20 s to notice a lost network, so the page calls `HERE` every second, and says whether it can play
our voice. The caller is away from the last such call until the next.
"""

import asyncio
import logging
import time
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from typing import Any

from livekit import rtc

from frontdesk.call.absence import Absence
from frontdesk.call.conversation import Conversation
from frontdesk.session.transcribers import RATE, frame_of
from frontdesk.telephony.arrival import is_phone
from frontdesk.telephony.room_audio import Leg
from frontdesk.telephony.transfers import Switchboard
from frontdesk.tokens import HUNG_UP, MAY_RETURN

logger = logging.getLogger(__name__)

HERE, HEARING = "frontdesk.here", "hearing"
HOLD = 65.0  # the page tries for a minute, and its last try has to connect
UNHEARD_FOR = 4.0
TICK = 0.25
_ON_PURPOSE = (rtc.DisconnectReason.PARTICIPANT_REMOVED, rtc.DisconnectReason.ROOM_DELETED)


def may_return(caller: rtc.RemoteParticipant) -> bool:
    return not is_phone(caller) and MAY_RETURN in caller.attributes


class Away:
    """One caller, however often they join. The microphone listens from this moment."""

    def __init__(self, leg: Leg, caller: rtc.RemoteParticipant, noise_filter: Callable[[], Any] = lambda: None) -> None:
        self._leg, self._room, self._noise_filter = leg, leg.room, noise_filter
        self.caller = caller
        self._frames = leg.microphone(caller, noise_filter())
        self.microphone = self._every_microphone() if may_return(caller) else self._frames
        self._here_at = time.time()
        # Counted in ticks, so that a stall of our own is not taken for theirs. None until the page first reports.
        self._unheard: float | None = None
        self._changed = asyncio.Event()

    def follow(self, conversation: Conversation, switchboard: Switchboard, on_hung_up: Callable[[], None]) -> None:
        room, identity, holds = self._room, self.caller.identity, may_return(self.caller)

        def on_left(who: rtc.RemoteParticipant) -> None:
            if who.identity != identity:
                return
            if not holds or who.disconnect_reason in _ON_PURPOSE:
                on_hung_up()
            elif who.disconnect_reason == rtc.DisconnectReason.CLIENT_INITIATED and (self._unheard or 0) < 2:
                self._here_at = time.time()
            self._unheard = UNHEARD_FOR
            self._changed.set()

        async def hold_until_gone() -> None:
            await self._watch(Absence(conversation), switchboard)
            if room.isconnected():
                on_hung_up()

        room.on("participant_disconnected", on_left)
        if holds:
            room.on("room_metadata_changed", lambda *_: self._changed.set())
            room.local_participant.register_rpc_method(HERE, self._on_here)
            conversation.spawn(hold_until_gone())
        if identity not in room.remote_participants:
            on_left(self.caller)

    def _on_here(self, request: rtc.RpcInvocationData) -> str:
        person = self._room.remote_participants.get(request.caller_identity)
        if person is None or person.identity != self.caller.identity:
            return ""
        if person is not self.caller:
            self.caller, self._frames = person, self._leg.microphone(person, self._noise_filter())
        if request.payload == HEARING:
            self._here_at, self._unheard = time.time(), 0
            self._changed.set()
        return ""

    @property
    def _is_here(self) -> bool:
        return (self._unheard or 0) < UNHEARD_FOR

    async def _tick(self) -> None:
        try:
            await asyncio.wait_for(self._changed.wait(), TICK)
        except TimeoutError:
            self._unheard = None if self._unheard is None else self._unheard + TICK
        self._changed.clear()

    async def _watch(self, absence: Absence, switchboard: Switchboard) -> None:
        """Returns when the caller has hung up or stayed away."""
        left_at = None
        while self._room.isconnected() and self._room.metadata != HUNG_UP:
            if left_at is None and not self._is_here:
                logger.info("the caller has dropped out; holding the call")
                left_at = time.monotonic()
                absence.begin(self._here_at)
                switchboard.caller_away.set()
            elif left_at is not None and self._is_here:
                logger.info("the caller is back after %.0f s", time.monotonic() - left_at)
                left_at = None
                switchboard.caller_away.clear()
                await absence.end()
                continue
            elif left_at is not None and time.monotonic() - left_at > HOLD:
                absence.take_back_what_was_missed()
                return
            await self._tick()

    async def _every_microphone(self) -> AsyncGenerator[rtc.AudioFrame, None]:
        """Silence stands in between one and the next."""
        while True:
            async with aclosing(self._frames) as frames:
                async for frame in frames:
                    yield frame
                    if frames is not self._frames:
                        break
            while frames is self._frames:
                await asyncio.sleep(TICK)
                yield frame_of(bytes(2 * int(RATE * TICK)))

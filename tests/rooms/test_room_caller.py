"""The caller behind `frontdesk call`, whose recording the other tests listen to."""

import asyncio
import time

import numpy as np
import pytest

from frontdesk.sim.room_caller import AUDIBLE, RATE, RoomCaller
from frontdesk.tokens import Seat, first_token
from tests.support.programs import TONE, eventually

pytestmark = pytest.mark.slow


async def test_after_a_stall_the_recording_keeps_time_and_has_the_last_sound(livekit):
    ours, theirs = (first_token(livekit, Seat(None, "room")) for _ in range(2))
    async with RoomCaller(livekit.url, ours) as caller, RoomCaller(livekit.url, theirs) as far_end:
        async with asyncio.timeout(30):
            while not caller.sounds:
                await far_end.say(TONE)
        await asyncio.sleep(1)
        time.sleep(3)
        await asyncio.sleep(1)
        since = caller.now
        await far_end.say(TONE)
        await eventually(lambda: caller.now - 0.6 > caller.sounds[-1][1] > since)
        [loud] = np.nonzero(np.abs(caller.recording()[:, 1]) > AUDIBLE)
    assert loud[-1] / RATE == pytest.approx(caller.sounds[-1][1], abs=0.5)

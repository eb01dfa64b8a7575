"""Our sound's source in a room, on WebRTC's own code."""

import asyncio

import numpy as np
import pytest
from livekit import rtc
from livekit.agents import utils

from frontdesk.session.audio import OUTPUT_RATE, frame_from
from frontdesk.session.sdk import start_rtc
from frontdesk.telephony.room_audio import Leg

pytestmark = pytest.mark.slow


def sound(seconds):
    return frame_from(np.full(int(seconds * OUTPUT_RATE), 1000, np.int16), OUTPUT_RATE)


async def test_a_line_can_follow_at_once_on_one_that_was_cut_off():
    start_rtc()
    leg, played = Leg(rtc.Room()), []
    for _ in range(10):
        briefing = asyncio.create_task(leg.play(sound(5)))
        await asyncio.sleep(0.1)
        await utils.aio.cancel_and_wait(briefing)
        played += await asyncio.gather(leg.play(sound(0.02)), return_exceptions=True)
    await leg.speaker.aclose()
    assert played == [None] * 10


async def test_a_line_can_begin_while_a_relayed_frame_waits_for_room():
    start_rtc()
    speaker = Leg(rtc.Room()).speaker
    await speaker.capture_frame(sound(1))
    both = await asyncio.gather(*(speaker.capture_frame(sound(0.2)) for _ in range(2)), return_exceptions=True)
    await speaker.aclose()
    assert both == [None, None]

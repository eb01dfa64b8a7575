"""A soft chime for a caller on hold, so that the line never seems dead."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import numpy as np
from livekit.agents import utils

from frontdesk.session.audio import OUTPUT_RATE, frame_from
from frontdesk.telephony.room_audio import Leg

_NOTES = (523.25, 659.25, 783.99, 659.25)


async def discard(_: object) -> None:
    """What a caller says on hold is not said to us."""


@asynccontextmanager
async def on_hold(leg: Leg) -> AsyncIterator[None]:
    moments = np.arange(int(0.6 * OUTPUT_RATE)) / OUTPUT_RATE
    shape = 3000 * np.minimum(moments / 0.01, 1) * np.exp(-5 * moments)
    tune = np.concatenate([shape * np.sin(2 * np.pi * note * moments) for note in _NOTES]).astype(np.int16)

    async def chime() -> None:
        while True:
            await leg.play(frame_from(tune, OUTPUT_RATE))

    playing, leg.divert = asyncio.create_task(chime()), discard
    try:
        yield
    finally:
        leg.divert = None
        await utils.aio.cancel_and_wait(playing)

"""The system's Chromium, with a WAV file for a microphone."""

import contextlib
import shutil
import wave
from pathlib import Path

import numpy as np
from playwright.async_api import async_playwright

from tests.support.programs import spoken

RATE = 16_000


def microphone_file(turns):
    """`turns` maps seconds from the opening of the microphone to what is said then."""
    track = np.zeros((max(turns) + 30) * RATE, np.int16)
    for at, text in turns.items():
        track[at * RATE :][: len(spoken(text))] = spoken(text)
    with wave.open("microphone.wav", "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(track.tobytes())
    return Path("microphone.wav").resolve()


@contextlib.asynccontextmanager
async def chromium(microphone=None):
    """With no microphone file, the permission is refused."""
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    assert program, "Chromium is not installed"
    flags = ["--use-fake-device-for-media-stream", "--autoplay-policy=no-user-gesture-required", "--disable-quic"]
    allowed = ["--use-fake-ui-for-media-stream", f"--use-file-for-fake-audio-capture={microphone}%noloop"]
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=program, args=flags + (allowed if microphone else ["--deny-permission-prompts"])
        )
        context = await browser.new_context()
        context.set_default_timeout(60_000)
        yield context
        await browser.close()

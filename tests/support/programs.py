"""The installed command, run as a user would."""

import asyncio
import contextlib
import json
import os
import signal
import subprocess
import sys
from functools import cache
from pathlib import Path

import aiohttp
import numpy as np
import pytest

from frontdesk.business.businesses import EXAMPLE, Businesses
from frontdesk.providers.piper import load_voice, speak
from frontdesk.serving.livekit_server import free_port
from frontdesk.session.audio import frame_from, resampled
from frontdesk.sim.room_caller import RATE
from frontdesk.store.database import Database
from frontdesk.store.exports import export
from tests.support.office import SPECIALISTS

ROOT = Path(__file__).parents[2]
FRONTDESK = str(Path(sys.executable).with_name("frontdesk"))
TONE = (8000 * np.sin(np.arange(RATE) * 2 * np.pi * 440 / RATE)).astype(np.int16)
# WebRTC never delivers the same samples twice, so now and then Whisper hears other words in the same synthetic speech.
may_be_misheard = pytest.mark.flaky(reruns=2)


def run(*arguments, given="", program=FRONTDESK, **env):
    command = [program, *map(str, arguments)]
    return subprocess.run(command, input=given, env=os.environ | env, capture_output=True, text=True, timeout=300)


@cache
def _businesses(path):
    return Businesses(path, SPECIALISTS)


def exported(what, business=None, **env):
    """The rows of `frontdesk export`, without the seconds of CPU that the command takes to start."""
    env = os.environ | env
    business = _businesses(Path(env.get("FRONTDESK_BUSINESS") or EXAMPLE).resolve()).one(business)
    database = Database(env.get("FRONTDESK_DATABASE_URL") or "sqlite:///frontdesk.db")
    try:
        with database.transaction() as connection:
            return json.loads(json.dumps(export(connection, business, what)))
    finally:
        database.engine.dispose()


def livekit_env(livekit):
    return {"LIVEKIT_URL": livekit.url, "LIVEKIT_API_KEY": livekit.key, "LIVEKIT_API_SECRET": livekit.secret}


@cache
def spoken(text, voice="en_US-ljspeech-medium"):
    piper = load_voice(voice)
    return resampled(frame_from(speak(piper, text, steady=True), piper.config.sample_rate), RATE)


async def eventually(condition, seconds=30):
    async with asyncio.timeout(seconds):
        while not (result := await asyncio.to_thread(condition)):
            await asyncio.sleep(0.2)
    return result


@contextlib.asynccontextmanager
async def running(*command, log="stderr.log", **env):
    with open(log, "ab") as errors:
        process = await asyncio.create_subprocess_exec(
            *command, env=os.environ | env, stdout=subprocess.PIPE, stderr=errors
        )
    try:
        yield process
    finally:
        for number in (signal.SIGINT, signal.SIGINT, signal.SIGKILL):
            if process.returncode is None:
                process.send_signal(number)
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(process.wait(), 8)
        print(Path(log).read_text()[-4000:])


@contextlib.asynccontextmanager
async def demo(program=FRONTDESK, **env):
    async with running(program, "demo", "--no-browser", "--port", "0", **env) as process:
        process.url = (await asyncio.wait_for(process.stdout.readline(), 120)).decode().strip()
        assert process.url.startswith("http://127.0.0.1:")
        yield process


async def healthy(port, process):
    async with aiohttp.ClientSession() as http, asyncio.timeout(120):
        while process.returncode is None:
            with contextlib.suppress(aiohttp.ClientError):
                async with http.get(f"http://127.0.0.1:{port}/") as reply:
                    if reply.ok:
                        return
            await asyncio.sleep(0.2)
    raise AssertionError("the worker exited")


@contextlib.asynccontextmanager
async def worker(livekit, *command, **env):
    port = free_port()
    env = livekit_env(livekit) | {"FRONTDESK_HEALTH_PORT": str(port)} | env
    async with running(*(command or (FRONTDESK, "start")), **env) as process:
        await healthy(port, process)
        process.port = port
        yield process

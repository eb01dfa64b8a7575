"""The real server, a real worker process and the real local models."""

import asyncio
import json
import signal
import sys
import wave
from pathlib import Path

import numpy as np
import psutil
import pytest

from frontdesk.providers.whisper import load_whisper
from frontdesk.sim.room_caller import RoomCaller
from frontdesk.tokens import caller_token
from tests.support.programs import ROOT, demo, eventually, exported, may_be_misheard, run, spoken, worker

pytestmark = pytest.mark.slow


@may_be_misheard
async def test_the_demo_books_a_spoken_call_and_ctrl_c_ends_everything():
    turns = ["My name is Dana Smith, and I'd like the earliest cleaning.", "I don't have a phone.", "Yes, please."]
    async with demo(FRONTDESK_TTS_OPTIONS='{"steady": true}') as process:
        call = await asyncio.to_thread(
            run,
            "call",
            "--page",
            process.url,
            "--save",
            "call.wav",
            "--say",
            *turns,
            FRONTDESK_TTS_OPTIONS='{"voice": "en_US-ljspeech-medium"}',
        )
        started = psutil.Process(process.pid).children(recursive=True)
        [record] = await eventually(lambda: [row for row in exported("calls") if row["ended"]])
        process.send_signal(signal.SIGINT)
        assert await process.wait() == 0
    assert started
    assert not psutil.wait_procs(started, timeout=5)[1]

    assert "scheduling: You're booked for a cleaning" in call.stdout, call.stdout + call.stderr
    assert call.stdout.count("(gap ") == 4
    [booked] = exported("appointments")
    assert (booked["service"], booked["status"], booked["name"].split()[-1]) == ("cleaning", "booked", "Smith")
    assert (record["outcome"], [handoff["to"] for handoff in record["handoffs"]]) == ("booked", ["scheduling"])
    assert record["tool_calls"][-1]["name"] == "confirm"
    with wave.open("call.wav") as file:
        agent = np.frombuffer(file.readframes(8 * 16_000), np.int16)[1::2]
    assert load_whisper().transcribe(agent)[0].lower().startswith("thanks for calling")


@pytest.mark.parametrize("isolation", ["thread", "process"])
@may_be_misheard
async def test_a_named_worker_takes_only_calls_dispatched_to_it_and_logs_no_words(livekit, monkeypatch, isolation):
    command = (sys.executable, str(ROOT / "worker.py"), "start")
    async with worker(livekit, *command, LIVEKIT_AGENT_NAME="desk", FRONTDESK_ISOLATION=isolation):
        async with RoomCaller(livekit.url, caller_token(livekit, None)) as undispatched:
            assert await undispatched.next_sound(0, patience=3) is None
        monkeypatch.setenv("LIVEKIT_AGENT_NAME", "desk")
        async with RoomCaller(livekit.url, caller_token(livekit, None)) as caller:
            await caller.reply(0)
            await caller.reply(await caller.say(spoken("Where can I park my zeppelin?")))
            assert "free parking" in list(caller.captions.values())[-1].text
    logs = Path("stderr.log").read_text()
    answered = [json.loads(line) for line in logs.splitlines() if "call answered" in line]
    assert (len(answered), answered[0]["call"][:3], "zeppelin" in logs.lower()) == (1, "AJ_", False)


async def test_a_wrong_secret_is_named(livekit):
    env = {"LIVEKIT_URL": livekit.url, "LIVEKIT_API_KEY": livekit.key, "LIVEKIT_API_SECRET": "x" * 32}
    result = await asyncio.to_thread(run, "dev", **env)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "Check LIVEKIT_API_KEY and LIVEKIT_API_SECRET" in result.stderr

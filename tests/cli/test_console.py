import asyncio
import signal

import pytest

from frontdesk.providers.whisper import load_whisper
from tests.support.programs import FRONTDESK, exported, may_be_misheard, run, running
from tests.support.sound_card import sound_server

pytestmark = pytest.mark.slow


@may_be_misheard
async def test_a_call_through_the_machine_s_own_microphone_and_speaker():
    devices = ("--input-device", "pulse", "--output-device", "pulse")
    async with sound_server() as sound, running(FRONTDESK, "console", *devices, **sound.env) as process:

        async def next_line():
            return (await asyncio.wait_for(process.stdout.readline(), 60)).decode()

        assert (await next_line()).startswith("receptionist: Thanks for calling")
        await asyncio.sleep(0.5)
        await sound.say("Where can I park?")
        asked_until = len(sound.heard())
        assert "park" in await next_line()
        assert "free parking" in await next_line()
        assert "parking" in load_whisper().transcribe(sound.heard()[asked_until:][:160_000])[0]
        process.send_signal(signal.SIGINT)
        assert await asyncio.wait_for(process.wait(), 20) == 0
    assert [call["end_reason"] for call in exported("calls")] == ["caller hung up"]


def test_with_text_it_is_the_typed_chat():
    assert "free parking" in run("console", "--text", given="Where can I park?\n").stdout


def test_a_device_that_is_not_there_is_named():
    result = run("console", "--input-device", "no such microphone", "--output-device", "no such speaker")
    assert (result.returncode, "no such speaker" in result.stderr, "Traceback" in result.stderr) == (2, True, False)

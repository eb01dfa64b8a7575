"""Workers as they are run in production. The providers are the OpenAI stand-in, with the local models behind it."""

import asyncio
import contextlib
import re
import signal
from collections import Counter
from datetime import date
from pathlib import Path

import aiohttp
import pytest
from livekit import api

from frontdesk.providers.whisper import load_whisper
from frontdesk.serving import livekit_server
from frontdesk.sim.room_caller import RoomCaller
from frontdesk.telephony.room_speaker import REST
from frontdesk.tokens import caller_token
from frontdesk.web.app import serving
from tests.support.openai import KEY, OpenAIStandIn
from tests.support.programs import eventually, exported, healthy, livekit_env, may_be_misheard, run, spoken, worker

pytestmark = pytest.mark.slow
REQUEST = "I'm Dana Reyes, 202 555 0123, I need the earliest cleaning"
BUILT_IN = {"FRONTDESK_LLM": "builtin", "FRONTDESK_LOCAL_FALLBACK": "off"}


@pytest.fixture
async def openai(monkeypatch):
    service = OpenAIStandIn(lambda _: "The stand-in is answering.", lambda *_: "Hello there")
    async with serving(service.app, "127.0.0.1", 0) as port:
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{port}/v1")
        yield service


@contextlib.asynccontextmanager
async def call(livekit):
    async with RoomCaller(livekit.url, caller_token(livekit, None)) as caller:
        assert await caller.reply(0)
        yield caller


def last_said(caller):
    return list(caller.captions.values())[-1].text


async def ask(caller, text):
    asked_at = caller.now
    await caller.room.local_participant.send_text(text, topic="lk.chat")
    await eventually(lambda: list(caller.captions.values())[-1].at > asked_at)
    await caller.reply(asked_at)
    return last_said(caller)


async def get(process, path):
    async with aiohttp.ClientSession() as http, http.get(f"http://127.0.0.1:{process.port}{path}") as reply:
        return await reply.text()


async def until_ready_says(process, text):
    async with asyncio.timeout(20):
        while await get(process, "/ready") != text:
            await asyncio.sleep(0.1)


@may_be_misheard
async def test_with_openai_gone_mid_booking_the_local_models_complete_it(livekit, openai):
    book = {"service": "cleaning", "when": "the earliest", "name": "Dana Reyes"}
    openai.think = lambda _: [("book_appointment", book)]  # the handoff needs no model
    turns = [spoken(text) for text in ("I don't have a phone.", "Yes, please.")]
    async with worker(livekit) as process:
        async with call(livekit) as caller:
            assert (await ask(caller, "A cleaning")).endswith("number to reach you?")
            openai.fault = "429"
            for turn in turns:
                assert await caller.reply(await caller.say(turn))
            assert last_said(caller).startswith("You're booked")
        [record] = await eventually(lambda: [row for row in exported("calls") if row["ended"]])
        figures = await get(process, "/metrics")
    # Retry-After outlasts the rest of the call, so each was asked just once more. The voice's socket has none.
    assert re.findall(r'fallbacks_total\{provider="(\w+) openai"} 1.0', figures)[:2] == ["STT", "LLM"]
    assert 'fallbacks_total{provider="TTS openai"}' in figures
    for line in (
        'outcomes_total{outcome="booked"} 1.0',
        'handoffs_total{to="scheduling"} 1.0',
        "gap_seconds_count 3.0",
    ):
        assert line in figures
    assert 'outbox_depth{status="queued"} 1.0' in figures
    assert (record["usage"]["input tokens"], record["usage"]["seconds recognised"] > 1) == (900, True)


async def test_keep_alives_do_not_hold_the_caller_and_a_model_that_recovers_is_used_again(livekit, openai):
    async with worker(livekit, FRONTDESK_TTS="local"), call(livekit) as caller:
        openai.fault = "keep-alives"
        await caller.room.local_participant.send_text("Where can I park?", topic="lk.chat")
        await eventually(lambda: last_said(caller).endswith("help with?"), 30)
        assert "free parking" in last_said(caller)
        openai.fault = None
        async with asyncio.timeout(60):
            while await ask(caller, "Where can I park?") != "The stand-in is answering.":
                assert "free parking" in last_said(caller)


@may_be_misheard
async def test_with_every_provider_down_the_stored_apology_is_heard(livekit, openai):
    openai.fault = "error"
    async with worker(livekit, FRONTDESK_LOCAL_FALLBACK="off"), call(livekit) as caller:
        await asyncio.wait_for(caller.hung_up.wait(), 10)
        assert "technical trouble" in load_whisper().transcribe(caller.recording()[:, 1].copy())[0]
    assert [message["kind"] for message in exported("messages")] == ["callback"]


async def test_sigterm_lets_calls_finish_and_sends_new_ones_elsewhere(livekit, openai):
    async with worker(livekit, **BUILT_IN) as leaving, call(livekit) as first, call(livekit) as second:
        leaving.send_signal(signal.SIGTERM)
        await until_ready_says(leaving, "draining")
        await ask(first, "Goodbye")
        await ask(second, "Hold on")
        async with worker(livekit, log="other.log", **BUILT_IN) as other, call(livekit):
            assert "frontdesk_active_calls 1.0" in await get(other, "/metrics")
        assert "free parking" in await ask(second, "Where can I park?")
        await ask(second, "Goodbye")
        assert await asyncio.wait_for(leaving.wait(), 20) == 0


@pytest.mark.parametrize("quota", [{}, {"NUM_CPUS": "0.5"}])
async def test_an_idle_worker_takes_a_burst_up_to_its_cap_and_no_more(livekit, openai, quota):
    async with (
        worker(livekit, FRONTDESK_MAX_CALLS="3", **BUILT_IN, **quota) as process,
        contextlib.AsyncExitStack() as stack,
    ):
        assert await get(process, "/ready") == "OK"
        rings = [stack.enter_async_context(RoomCaller(livekit.url, caller_token(livekit, None))) for _ in range(5)]
        sounds = await asyncio.gather(*(caller.next_sound(0, 10) for caller in await asyncio.gather(*rings)))
        assert (sum(sound is not None for sound in sounds), await get(process, "/ready")) == (3, "full")
        await stack.aclose()
        await until_ready_says(process, "OK")


async def test_a_call_and_its_worker_survive_a_restart_of_postgresql(livekit, openai, postgres, monkeypatch):
    monkeypatch.setenv("FRONTDESK_DATABASE_URL", postgres.new_database())
    async with worker(livekit, FRONTDESK_SILENCE_SECONDS="90", **BUILT_IN) as process, call(livekit) as caller:
        await ask(caller, REQUEST)
        postgres.stop()
        try:
            await until_ready_says(process, "the database is not answering")
            await asyncio.sleep(11)  # longer than it takes for a call to count as dropped
        finally:
            postgres.start()
        await ask(caller, "Yes")
        assert last_said(caller).startswith("You're booked")
        assert await get(process, "/ready") == "OK"


async def test_a_worker_survives_a_restart_of_livekit(openai):
    binary = livekit_server.find_or_install()
    async with contextlib.AsyncExitStack() as stack:
        async with livekit_server.local_server(binary) as livekit:
            process = await stack.enter_async_context(worker(livekit, **BUILT_IN))
        await until_ready_says(process, "not connected to LiveKit")
        async with livekit_server.local_server(binary, like=livekit):
            await healthy(process.port, process)
            async with call(livekit) as caller:
                assert "free parking" in await ask(caller, "Where can I park?")


async def test_doctor_reaches_each_service_and_says_what_to_fix(livekit, openai):
    env = livekit_env(livekit) | {"FRONTDESK_LOCAL_FALLBACK": "off"}
    sound, wrong = [
        await asyncio.to_thread(run, "doctor", **env | more) for more in ({}, {"OPENAI_API_KEY": "sk-hush"})
    ]
    assert [line for line in sound.stdout.splitlines() if not line.startswith("ok")] == [
        "FIX  email: no mail server is set, so mail stays in the outbox. Check FRONTDESK_SMTP_URL."
    ]
    assert all(openai.requests[kind] for kind in ("completions", "transcriptions", "readings"))
    assert (wrong.returncode, wrong.stdout.count("answered 401. Check its key"), "hush" in wrong.stdout) == (
        1,
        3,
        False,
    )


async def test_the_doctor_and_the_worker_warn_of_a_model_s_end(livekit, openai):
    openai.today = date(2026, 1, 1)
    env = {"FRONTDESK_LOCAL_FALLBACK": "off", "FRONTDESK_LLM_OPTIONS": '{"model": "gpt-5-mini"}'}
    doctor = await asyncio.to_thread(run, "doctor", **livekit_env(livekit) | env)
    assert "warn LLM openai: gpt-5-mini was retired on 2026-12-11" in doctor.stdout
    async with worker(livekit, **env):
        await eventually(lambda: "gpt-5-mini was retired on 2026-12-11" in Path("stderr.log").read_text())


async def test_a_worker_whose_only_voice_is_retired_is_not_ready_until_it_serves_again(livekit, openai):
    openai.today = date(2027, 1, 6)
    async with worker(livekit, FRONTDESK_TTS_OPTIONS='{"model": "tts-1"}', **BUILT_IN) as process:
        assert await get(process, "/ready") == "no voice can serve"
        openai.today = date(2027, 1, 5)
        await until_ready_says(process, "OK")
        openai.fault = "error"
        async with RoomCaller(livekit.url, caller_token(livekit, None)):
            await until_ready_says(process, "no voice can serve")


async def test_a_room_that_is_closed_from_outside_leaves_no_thread_behind(livekit, openai):
    async def close_a_room():
        async with call(livekit) as caller, api.LiveKitAPI(livekit.url, livekit.key, livekit.secret) as server:
            await server.room.delete_room(api.DeleteRoomRequest(room=caller.room.name))
        await eventually(lambda: all(record["ended"] for record in exported("calls")))
        await asyncio.sleep(2 * REST)

    def native_threads():
        names = (path.read_text().strip() for path in Path(f"/proc/{process.pid}/task").glob("*/comm"))
        return Counter(name for name in names if name not in ("frontdesk", "tokio-rt-worker"))

    async with worker(livekit, **BUILT_IN) as process:
        await close_a_room()
        after_one = native_threads()
        for _ in range(3):
            await close_a_room()
        with contextlib.suppress(TimeoutError):
            await eventually(lambda: not native_threads() - after_one, 10)
        assert native_threads() - after_one == Counter()

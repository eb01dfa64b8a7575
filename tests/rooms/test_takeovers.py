"""Workers that die, freeze and drain in mid-call, in real rooms. The voice is the OpenAI stand-in."""

import asyncio
import contextlib
import signal
import sqlite3
import subprocess
from pathlib import Path

import numpy as np
import pytest
from livekit import api

from frontdesk.serving import livekit_server
from frontdesk.serving.call_backs import is_an_agent, present_in, server_of
from frontdesk.sim.bridge import Bridge
from frontdesk.sim.room_caller import RoomCaller
from frontdesk.tokens import caller_token
from frontdesk.web.app import serving
from tests.support import programs
from tests.support.openai import KEY, OpenAIStandIn
from tests.support.programs import TONE, eventually, exported, worker

pytestmark = pytest.mark.slow
REQUEST = "I'm Dana Reyes, 202 555 0123, I need the earliest cleaning"
BACK = "missed anything you just said."
BUSINESS = """
name: {name}
timezone: UTC
hours: always
numbers: "{number}"
services: {{cleaning: 30 min}}
transfers:
  front desk: {{number: "+12025550177", warm: {warm}}}
"""


@pytest.fixture(autouse=True)
async def _providers(monkeypatch):
    service = OpenAIStandIn(lambda _: "", lambda *_: "", lambda text: np.resize(TONE, 600 * len(text)))
    async with serving(service.app, "127.0.0.1", 0) as port:
        settings = {"OPENAI_API_KEY": KEY, "OPENAI_BASE_URL": f"http://127.0.0.1:{port}/v1", "FRONTDESK_LLM": "builtin"}
        for name, value in (settings | {"FRONTDESK_LOCAL_FALLBACK": "off", "FRONTDESK_SILENCE_SECONDS": "200"}).items():
            monkeypatch.setenv(name, value)
        yield


def said(caller, since=0):
    return " ".join(one.text for one in caller.captions.values() if one.who != "caller" and one.at > since)


async def until_said(caller, since, ending):
    await eventually(lambda: said(caller, since).strip().endswith(ending), 90)
    await caller.reply(since)
    return said(caller, since).strip()


async def ask(caller, text, ending="?"):
    since = caller.now
    await caller.room.local_participant.send_text(text, topic="lk.chat")
    return await until_said(caller, since, ending)


async def after(caller, blow):
    """What is said next, once it ends in a question."""
    since = caller.now
    blow()
    return await until_said(caller, since, "?")


async def agents_in(livekit, caller):
    async with server_of(livekit) as server:
        return [one.identity for one in await present_in(server, caller.room.name) if is_an_agent(one)]


def logged(log, words):
    return eventually(lambda: words in Path(log).read_text(), 60)


async def test_a_call_outlives_a_freeze_a_drain_and_a_job_that_nobody_asked_for(livekit, postgres, monkeypatch):
    monkeypatch.setenv("FRONTDESK_DATABASE_URL", postgres.new_database())
    monkeypatch.setenv("FRONTDESK_DRAIN_SECONDS", "1")
    monkeypatch.setenv("FRONTDESK_RESUME_SECONDS", "60")
    async with (
        worker(livekit, log="first.log") as first,
        RoomCaller(livekit.url, caller_token(livekit, None)) as caller,
    ):
        await until_said(caller, 0, "?")
        read_back = await ask(caller, REQUEST)
        async with server_of(livekit) as server:  # as LiveKit Cloud does
            await server.agent_dispatch.create_dispatch(api.CreateAgentDispatchRequest(room=caller.room.name))
        await logged("first.log", "not this job's")
        async with worker(livekit, log="second.log") as second:
            assert (await after(caller, lambda: first.send_signal(signal.SIGSTOP))).endswith(f"{BACK} {read_back}")
            woken_at, successor = caller.now, await agents_in(livekit, caller)
            first.send_signal(signal.SIGCONT)
            await logged("first.log", "call ended")
            assert (len(successor), said(caller, woken_at), caller.sounds[-1][1] < woken_at) == (1, "", True)
            assert (await ask(caller, "Yes")).startswith("You're booked")
            assert await agents_in(livekit, caller) == successor
            assert BACK in await after(caller, lambda: second.send_signal(signal.SIGTERM))
            assert await asyncio.wait_for(second.wait(), 30) == 0
        assert (await ask(caller, "Cancel that")).endswith("Shall I cancel it?")
        first.send_signal(signal.SIGTERM)  # and now there is nobody to hand it to
        await asyncio.wait_for(caller.hung_up.wait(), 45)
    [record] = exported("calls")
    assert ([one["cause"] for one in record["breaks"]], record["outcome"]) == (["crash", "drain"], "dropped")
    assert [line["who"] for line in record["transcript"] if BACK in line["text"]] == ["scheduling"] * 2
    assert ([row["call_id"] for row in exported("appointments")], len(exported("messages"))) == ([record["id"]], 1)


async def test_a_lone_worker_on_sqlite_keeps_its_call_through_a_long_lock_and_its_own_restart(livekit):
    impatient = programs.livekit_env(livekit) | {"FRONTDESK_RESUME_SECONDS": "8"}
    web = programs.running(programs.FRONTDESK, "web", "--port", "0", log="web.log", **impatient)
    async with worker(livekit) as first, RoomCaller(livekit.url, caller_token(livekit, None)) as caller:
        await until_said(caller, 0, "?")
        read_back, since = await ask(caller, REQUEST), caller.now
        first.kill()
        async with worker(livekit) as second, contextlib.AsyncExitStack() as stack:
            assert (await until_said(caller, since, "?")).endswith(f"{BACK} {read_back}")
            pages = await stack.enter_async_context(web)
            await asyncio.wait_for(pages.stdout.readline(), 60)
            with contextlib.closing(sqlite3.connect("frontdesk.db", timeout=15)) as an_import:
                an_import.execute("BEGIN IMMEDIATE")
                await asyncio.sleep(12)
            assert (await ask(caller, "Yes")).startswith("You're booked")
            await eventually(lambda: "booked for" in str(exported("calls")))
            second.kill()
            await asyncio.wait_for(caller.hung_up.wait(), 40)
    [record], [message] = exported("calls"), exported("messages")
    assert (len(record["breaks"]), record["outcome"], len(exported("appointments"))) == (1, "dropped", 1)
    assert (message["kind"], message["name"], message["phone"]) == ("callback", "Dana Reyes", "+12025550123")


async def test_a_caller_who_is_with_staff_or_being_put_through_is_left_with_them(monkeypatch):
    warm, cold, port, redis_port = "+12025550200", "+12025550100", *(livekit_server.free_port() for _ in range(2))
    Path("businesses").mkdir()
    for name, number in (("warm", warm), ("cold", cold)):
        Path(f"businesses/{name}.yaml").write_text(BUSINESS.format(name=name, number=number, warm=number == warm))
    monkeypatch.setenv("FRONTDESK_BUSINESS", "businesses")
    monkeypatch.setenv("FRONTDESK_SIP_API_URL", f"http://127.0.0.1:{port}")
    monkeypatch.setenv("FRONTDESK_RESUME_SECONDS", "60")

    async def takes_it(leg):
        await leg.next_sound(0, 60)
        await leg.press("1")

    async def hears(listener, speaker):
        """Nothing of ours sounds meanwhile, so what arrives was relayed."""
        async with asyncio.timeout(60):
            while True:
                since = listener.now
                await asyncio.sleep(1.5)
                if listener.sounds[-1][1] < since and await speaker.say(TONE) and await listener.next_sound(since, 1):
                    return

    async with contextlib.AsyncExitStack() as stack:
        redis = subprocess.Popen(["redis-server", "--port", str(redis_port), "--bind", "127.0.0.1", "--save", ""])
        stack.callback(lambda: (redis.kill(), redis.wait()))
        await eventually(lambda: subprocess.run(["redis-cli", "-p", str(redis_port), "ping"]).returncode == 0)
        server = livekit_server.local_server(livekit_server.find_or_install(), redis=f"127.0.0.1:{redis_port}")
        bridge = Bridge(livekit := await stack.enter_async_context(server), takes_it)
        setup = ("sip", "setup", "--allow", "192.0.2.0/24", "--outbound", "carrier.example")
        assert (await asyncio.to_thread(programs.run, *setup, **programs.livekit_env(livekit))).returncode == 0
        await stack.enter_async_context(serving(bridge.app, "127.0.0.1", port))
        first = await stack.enter_async_context(worker(livekit, log="first.log", FRONTDESK_RING_SECONDS="20"))
        talking = await stack.enter_async_context(bridge.dial_in("+12025550141", warm))
        waiting = await stack.enter_async_context(bridge.dial_in("+12025550142", cold))
        await asyncio.gather(until_said(talking, 0, "?"), until_said(waiting, 0, "?"))
        await stack.enter_async_context(worker(livekit, log="second.log", FRONTDESK_RING_SECONDS="20"))
        await talking.room.local_participant.send_text("I need to speak to a person", topic="lk.chat")
        [staff] = await eventually(lambda: bridge.scripts and bridge.scripts[0].done() and bridge.staff_legs, 60)
        await hears(talking, staff)
        bridge.ring_out.add("+12025550177")
        await waiting.room.local_participant.send_text("I need to speak to a person", topic="lk.chat")
        await eventually(lambda: len(bridge.rung) == 2)
        since = talking.now, waiting.now
        first.kill()
        await hears(talking, staff)
        await hears(staff, talking)
        assert (await until_said(waiting, since[1], "leave a message?")).count("?") == 1
        assert (said(talking, since[0]), len(bridge.rung)) == ("", 2)
        await staff.hang_up()
        await asyncio.wait_for(talking.hung_up.wait(), 20)
    [record] = exported("calls", "warm")
    assert (record["outcome"], len(record["breaks"])) == ("transferred", 1)

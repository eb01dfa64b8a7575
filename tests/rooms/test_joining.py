"""The first moments of a room connection, where a mistake takes every call of the process with it."""

import asyncio
import contextlib
import sys
from pathlib import Path

import psutil
import pytest
from livekit import api, rtc
from livekit.rtc._ffi_client import FfiClient

from frontdesk.serving.call_backs import server_of
from frontdesk.sim.room_caller import RoomCaller
from frontdesk.telephony.room_audio import Leg
from frontdesk.tokens import Seat, caller_token
from tests.support import programs
from tests.support.office import example

pytestmark = pytest.mark.slow
WARMED_UP = """
import asyncio, worker
from livekit.rtc._ffi_client import FfiClient
from frontdesk.serving.runtime import Runtime
Runtime._rehearse = lambda *_: asyncio.sleep(0)
asyncio.run(Runtime(worker.team).warm_up())
print(FfiClient._instance is not None)
"""


def test_the_rtc_client_exists_before_two_calls_can_race_to_make_it():
    assert programs.run("-c", WARMED_UP, program=sys.executable).stdout == "True\n"


async def test_a_join_that_is_cancelled_is_still_seen_through(livekit):
    leg = Leg(rtc.Room())
    joining = asyncio.create_task(leg.join(livekit.url, caller_token(livekit, None)))
    await asyncio.sleep(0)
    joining.cancel()
    await asyncio.wait([joining])
    assert (joining.cancelled(), leg.room.isconnected()) == (True, True)
    await leg.room.disconnect()


async def test_a_room_is_not_woken_for_frames_of_audio(livekit):
    leg = Leg(rtc.Room())
    await leg.join(livekit.url, caller_token(livekit, None))
    await leg.publish()
    seen, put = [], leg.room._ffi_queue.put_nowait
    leg.room._ffi_queue.put_nowait = lambda event: (seen.append(event.WhichOneof("message")), put(event))
    everything = FfiClient.instance.queue.subscribe()
    await leg.speaker.capture_frame(rtc.AudioFrame.create(leg.speaker.sample_rate, 1, 240))
    await everything.wait_for(lambda event: event.HasField("capture_audio_frame"))
    FfiClient.instance.queue.unsubscribe(everything)
    await leg.room.disconnect()
    assert seen and "capture_audio_frame" not in seen


async def test_a_caller_who_hangs_up_before_the_answer_leaves_no_room_and_no_error(livekit):
    async with programs.worker(livekit), api.LiveKitAPI(livekit.url, livekit.key, livekit.secret) as server:
        room = rtc.Room()
        await room.connect(livekit.url, caller_token(livekit, None), rtc.RoomOptions(auto_subscribe=False))
        await programs.eventually(lambda: "RoomIO linked" in Path("stderr.log").read_text())
        await room.disconnect()
        async with asyncio.timeout(10):
            while (await server.room.list_rooms(api.ListRoomsRequest())).rooms:
                await asyncio.sleep(0.1)
    assert "failed to emit" not in Path("stderr.log").read_text()


async def test_a_caller_whose_worker_dies_between_accepting_and_answering_is_not_left_ringing(livekit):
    web = programs.running(programs.FRONTDESK, "web", "--port", "0", log="web.log", **programs.livekit_env(livekit))
    async with programs.worker(livekit) as process, web:
        room, ended = rtc.Room(), asyncio.Event()
        room.on("disconnected", lambda _: ended.set())
        await room.connect(livekit.url, caller_token(livekit, None), rtc.RoomOptions(auto_subscribe=False))
        await programs.eventually(lambda: "RoomIO linked" in Path("stderr.log").read_text())
        process.kill()
        await asyncio.wait_for(ended.wait(), 60)
    assert programs.exported("calls") == []


async def test_a_call_whose_worker_dies_before_answering_is_answered_by_the_next(livekit, monkeypatch):
    monkeypatch.setenv("LIVEKIT_AGENT_NAME", "desk")
    room, token = rtc.Room(), caller_token(livekit, example().id)
    async with programs.worker(livekit) as first, server_of(livekit) as server:
        await room.connect(livekit.url, token, rtc.RoomOptions(auto_subscribe=False))
        await programs.eventually(lambda: "RoomIO linked" in Path("stderr.log").read_text())
        first.kill()
        dead = set(room.remote_participants)
        room.on("track_published", lambda track, who: track.set_subscribed(who.identity not in dead))
        async with programs.worker(livekit, log="second.log"):
            await programs.eventually(lambda: "Thanks for calling" in str(programs.exported("calls")), 60)
            asked_for = [(one.agent_name, one.metadata) for one in await server.agent_dispatch.list_dispatch(room.name)]
            await room.disconnect()
    assert (asked_for, len(programs.exported("calls"))) == ([("desk", Seat(example().id).metadata)] * 2, 1)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
async def test_a_call_that_has_ended_leaves_no_audio_thread_in_the_worker(livekit):
    async with programs.worker(livekit) as process:

        def audio_threads():
            threads = psutil.Process(process.pid).threads()
            with contextlib.suppress(OSError):  # one ended meanwhile
                return sum("AudioSource" in Path(f"/proc/{thread.id}/comm").read_text() for thread in threads)

        async with RoomCaller(livekit.url, caller_token(livekit, None)) as caller:
            await caller.reply(0)
            await programs.eventually(lambda: audio_threads() == 1, 5)
        await programs.eventually(lambda: audio_threads() == 0, 10)

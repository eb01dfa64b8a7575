"""The watcher and a real LiveKit server, with no worker: when it asks for one, and when it ends the call."""

import asyncio
import contextlib
import time
from datetime import UTC, datetime
from functools import partial
from types import SimpleNamespace

import aiohttp
import pytest
from livekit import api

from frontdesk.call.checkpoint import Checkpoint
from frontdesk.call.plain_data import encode
from frontdesk.serving import call_backs
from frontdesk.serving.dropped import close_dropped_calls
from frontdesk.serving.takeovers import MAX_CRASHES, Takeovers
from frontdesk.sim.room_caller import RoomCaller
from frontdesk.store import live_calls, schema
from frontdesk.store.database import Database
from frontdesk.tasks.agenda import Agenda
from tests.support.office import example
from tests.support.programs import eventually

pytestmark = pytest.mark.slow
SEAT = live_calls.Seat("call", example().id, "room", "caller", "agent", "", "job", "a process")
NOTHING_YET = {"outcomes": [], "unanswered": [], "languages_heard": set(), "history": [], "entries": []}


@pytest.fixture
def premises(monkeypatch):
    """With a browser's call, whose page is away."""
    monkeypatch.setenv("FRONTDESK_RESUME_SECONDS", "2")
    database, call = Database("sqlite:///frontdesk.db").migrate(), {"caller_id": None, "recorded": False}
    saved = Checkpoint(
        began=time.time(),
        desk="",
        language="en",
        agenda=Agenda(),
        diverted=False,
        may_return=True,
        **call,
        **NOTHING_YET,
    )
    with database.transaction() as connection:
        live_calls.keep(connection, SEAT, 1, encode(saved))
    return SimpleNamespace(database=database, businesses=SimpleNamespace(all=lambda: [example()]))


def release(premises):
    return premises.database.run(partial(live_calls.hand_on, seat=SEAT, audio=None, now=datetime.now(UTC)))


def page(livekit):
    token = api.AccessToken(livekit.key, livekit.secret).with_identity(SEAT.caller)
    return RoomCaller(livekit.url, token.with_grants(api.VideoGrants(room_join=True, room=SEAT.room)).to_jwt())


async def was_offered(server):
    return any("resume" in job.metadata for job in await server.agent_dispatch.list_dispatch(SEAT.room))


@contextlib.asynccontextmanager
async def watching(premises, livekit):
    task = asyncio.create_task(close_dropped_calls(premises, livekit))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


async def test_a_page_that_returns_late_gets_its_full_wait_for_a_worker(premises, livekit):
    await release(premises)
    async with watching(premises, livekit):
        await asyncio.sleep(3)
        async with page(livekit) as caller, call_backs.server_of(livekit) as server, asyncio.timeout(20):
            while not await was_offered(server):
                await asyncio.sleep(0.1)
            await caller.hung_up.wait()


@pytest.mark.parametrize(("earlier", "offered"), [(MAX_CRASHES - 1, True), (MAX_CRASHES, False)])
async def test_a_call_that_kills_worker_after_worker_is_not_offered_for_ever(premises, livekit, earlier, offered):
    await premises.database.run(
        lambda connection: connection.execute(schema.live_calls.update().values(crashes=earlier))
    )
    asked = False
    async with page(livekit) as caller, watching(premises, livekit), call_backs.server_of(livekit) as server:
        async with asyncio.timeout(30):
            while not (asked or caller.hung_up.is_set()):
                with contextlib.suppress(api.TwirpError):  # the room has just been closed
                    asked = await was_offered(server)
                await asyncio.sleep(0.1)
    assert asked == offered


async def test_a_draining_worker_leaves_the_call_of_a_page_that_may_return(premises, livekit):
    def row():
        with premises.database.transaction() as connection:
            return live_calls.one(connection, SEAT.call_id)

    draining = asyncio.create_task(Takeovers(premises, livekit).hand_on([SEAT.holder]))
    await eventually(lambda: row().leaving)
    await release(premises)
    await asyncio.wait_for(draining, 20)
    assert row()


async def test_a_hang_up_that_livekit_missed_is_made_again(premises, livekit, monkeypatch):
    delete_room, failures = api.room_service.RoomService.delete_room, [aiohttp.ClientError()]

    async def failing_once(self, request):
        if failures:
            raise failures.pop()
        return await delete_room(self, request)

    monkeypatch.setattr(api.room_service.RoomService, "delete_room", failing_once)
    await release(premises)
    async with page(livekit) as caller, watching(premises, livekit):
        await asyncio.wait_for(caller.hung_up.wait(), 25)
    assert not failures

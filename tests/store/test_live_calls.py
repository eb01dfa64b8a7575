"""Who has a call, on both databases."""

import asyncio
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from types import SimpleNamespace

import pytest
from sqlalchemy.exc import DBAPIError

from frontdesk.call.hold import Hold
from frontdesk.store import arrivals, calls, live_calls
from frontdesk.store.database import Database
from frontdesk.store.deferred import CallRecord
from frontdesk.store.effects import Effect
from frontdesk.store.live_calls import Seat, TakenOver
from tests.support.office import example
from tests.support.sim import in_virtual_time

SEAT = Seat("call", example().id, "room", "caller", "agent", "", "first", "a process")
NOW = datetime.now(UTC)


def released(database, seat=SEAT):
    with database.transaction() as connection:
        live_calls.keep(connection, seat, 2, {"step": 2})
        live_calls.keep(connection, seat, 1, {"step": 1})
        assert live_calls.take_from(connection, live_calls.one(connection, "call"), NOW)


async def test_one_of_many_jobs_gets_the_latest_state_and_the_old_holder_can_change_nothing(database):
    released(database)
    claims = [partial(live_calls.claim, call_id="call", holder=f"{n}", agent="", process="") for n in range(5)]
    [won] = filter(None, await asyncio.gather(*map(database.run, claims)))
    assert won.state == {"step": 2}
    with pytest.raises(TakenOver):
        await database.run(partial(live_calls.require, seat=SEAT))
    ending = CallRecord({"started": NOW, "ended": NOW, "outcome": "", "summary": "", "events": []}, holder="first")
    await database.run(lambda connection: ending.store(Effect(connection, example(), "call", "call", NOW)))
    assert await database.run(partial(calls.one, business=SEAT.business, call_id="call")) is None


def test_a_worker_that_has_lost_its_call_cannot_clear_its_crashes(database):
    released(database)
    with database.transaction() as connection:
        live_calls.forget_crashes(connection, SEAT)
        assert live_calls.one(connection, "call").crashes == 1


def test_one_watcher_acts_on_a_call_that_was_not_answered_and_it_then_waits_anew(database):
    with database.transaction() as connection:
        arrivals.note(connection, "job", "room", NOW - timedelta(minutes=1))
        assert [arrivals.renew(connection, "job", NOW) for _ in range(2)] == [True, False]
        assert [len(arrivals.unanswered(connection, NOW + timedelta(seconds=n))) for n in (0, 1)] == [0, 1]


def test_a_holder_that_shows_life_at_the_last_moment_keeps_its_call(database):
    with database.transaction() as connection:
        live_calls.require(connection, SEAT)
        seen = live_calls.one(connection, "call")
        live_calls.beat(connection, ["first"])
        assert not live_calls.take_from(connection, seen, NOW)
        assert not live_calls.is_lost(connection, SEAT)


@pytest.mark.slow
async def test_a_worker_that_froze_in_a_transaction_loses_its_locks_and_its_change(postgres):
    frozen = Database(url := postgres.new_database()).migrate()
    other, seat = Database(url), replace(SEAT, process=frozen.name)
    await frozen.run(partial(live_calls.require, seat=seat))
    seen = await other.run(partial(live_calls.one, call_id="call"))
    with pytest.raises(DBAPIError), frozen.transaction(seat.business) as stuck:
        live_calls.keep(stuck, seat, 1, {"half": "done"})
        await asyncio.sleep(1.1)
        assert await asyncio.wait_for(other.run(partial(live_calls.take_from, silent=seen, since=NOW)), 20)
    assert (await other.run(partial(live_calls.one, call_id="call"), lock=seat.business)).state == {}


@pytest.mark.slow
async def test_a_call_whose_own_thread_hangs_stops_showing_life(monkeypatch):
    monkeypatch.setattr("frontdesk.call.hold.HUNG_AFTER", 2.0, raising=False)
    database = Database("sqlite:///frontdesk.db").migrate()
    hold, beats = Hold(database, SEAT), []
    assert await hold.save()
    keeping = asyncio.create_task(hold.keep(partial(asyncio.sleep, 0)))
    await asyncio.sleep(0)
    for seconds in (0.2, 2.8, 1.5):
        time.sleep(seconds)
        with database.transaction() as connection:
            beats.append(live_calls.one(connection, "call").beats)
    assert beats[0] < beats[1] == beats[2] and await hold.is_ours()
    keeping.cancel()


@in_virtual_time
async def test_saves_do_not_pile_up_behind_a_database_that_hangs():
    begun = []

    async def hang(work):
        begun.append(work)
        await asyncio.Future()

    hold = Hold(SimpleNamespace(run=hang), SEAT)
    assert ([await hold.save() for _ in range(3)], len(begun)) == ([False] * 3, 1)

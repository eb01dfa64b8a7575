"""On SQLite and on PostgreSQL."""

import multiprocessing
import os
import threading
from datetime import timedelta

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event

from frontdesk.office.slots import Slot
from frontdesk.store import appointments, outbox
from frontdesk.store.database import Database
from frontdesk.store.effects import Effect, Refused, once
from frontdesk.store.schema import metadata
from tests.support.office import MONDAY_NINE, SMALLEST, business_from
from tests.support.typed import Office

TEN = MONDAY_NINE + timedelta(days=3, hours=1)
ONE_CHAIR = business_from(f"{SMALLEST}  filling: {{duration: 1 h, buffer: 15 min}}\nmessages: {{email: a@b.example}}")


def change(database, key, work, business=ONE_CHAIR):
    with database.transaction(business.id) as connection:
        return once(Effect(connection, business, key, key, MONDAY_NINE), "test", work)


def book(database, name, start=TEN, service="cleaning", key=None, business=ONE_CHAIR):
    booking = appointments.Booking(name, None, business.service(service), Slot(start, ""), name)
    return change(database, key or name, lambda effect: appointments.book(effect, booking), business)


def starts(database):
    return [(row["name"], row["start"][11:16], row["status"]) for row in Office(ONE_CHAIR, database).stored()]


def test_the_migrations_give_the_schema_and_can_run_again(database):
    with database.migrate().transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def _race(url, name, barrier):
    database = Database(url)
    barrier.wait()
    try:
        book(database, name, TEN + timedelta(minutes=5 * len(name)))
    except Refused:
        os._exit(3)
    os._exit(0)


def test_of_several_workers_after_overlapping_times_exactly_one_wins(database, database_url):
    context = multiprocessing.get_context("fork")
    barrier = context.Barrier(5)
    workers = [context.Process(target=_race, args=(database_url, "a" * n, barrier)) for n in range(1, 6)]
    for action in ("start", "join"):
        for worker in workers:
            getattr(worker, action)()
    assert (sorted(worker.exitcode for worker in workers), len(starts(database))) == ([0, 3, 3, 3, 3], 1)


def test_one_key_is_one_effect_and_one_notice(database):
    assert book(database, "Ann", key="same") == book(database, "Bo", TEN + timedelta(hours=2), key="same")
    with database.transaction() as connection:
        assert (len(starts(database)), len(outbox.unsent(connection, ONE_CHAIR.id))) == (1, 1)


def test_a_buffer_keeps_the_time_after_and_is_needed_before_the_next(database):
    book(database, "Ann", service="filling")
    for start, service in ((TEN + timedelta(hours=1), "cleaning"), (TEN - timedelta(hours=1), "filling")):
        with pytest.raises(Refused):
            book(database, "Bo", start, service)
    assert book(database, "Bo", TEN + timedelta(minutes=75))["status"] == "booked"


def test_a_move_is_all_or_nothing_and_may_overlap_its_own_old_time(database):
    ann, _ = book(database, "Ann"), book(database, "Bo", TEN + timedelta(hours=1))

    def move(minutes):
        slot = Slot(TEN + timedelta(minutes=minutes), "")
        change(
            database, f"move {minutes}", lambda e: appointments.move(e, ann["id"], ONE_CHAIR.services[0], slot, True)
        )

    with pytest.raises(Refused):
        move(45)
    assert starts(database)[0] == ("Ann", "10:00", "booked")
    move(15)
    assert starts(database) == [("Ann", "10:15", "booked"), ("Bo", "11:00", "booked")]


def test_businesses_share_no_time_and_no_rows(database):
    other = business_from(SMALLEST.replace("Harbor", "Bay"))
    ann = book(database, "Ann")
    book(database, "Bo", business=other)
    with pytest.raises(Refused):
        change(database, "theirs", lambda effect: appointments.cancel(effect, ann["id"]), other)
    assert starts(database) == [("Ann", "10:00", "booked")]


async def test_two_callers_who_accept_the_last_slot_give_one_booking_and_one_set_of_alternatives(database):
    office = Office(ONE_CHAIR, database)
    async with office.ring(caller_id="+12025550101") as ann, office.ring(caller_id="+12025550102") as bo:
        await ann.say("I'm Ann Lee, I need a cleaning on Thursday at ten")
        await bo.say("I'm Bo Day, I need a cleaning on Thursday at ten")
        won, lost = await ann.say("Yes"), await bo.say("Yes")
    assert won.startswith("You're booked")
    assert "someone has just taken it" in lost
    assert "I have 9:30 AM or 10:30 AM" in lost
    assert len(office.stored()) == 1


async def test_no_query_of_a_call_runs_on_the_audio_loop(database):
    office, threads = Office("dental", database), set()
    event.listen(database.engine, "before_cursor_execute", lambda *_: threads.add(threading.current_thread()))
    replies = await office.talk(
        "What do I owe?", "Maria Alvarez, March 12 1984", "A cleaning on Thursday at ten", "Yes"
    )
    assert (replies[-1].startswith("You're booked"), threading.current_thread() in threads) == (True, False)

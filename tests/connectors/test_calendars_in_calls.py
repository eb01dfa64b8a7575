from datetime import timedelta
from pathlib import Path

import pytest

from frontdesk.connectors.dispatcher import Dispatcher
from frontdesk.store import outbox
from tests.support.calendars import Google, Radicale
from tests.support.connected import BOOK, CALLER_ID, Connected, in_days
from tests.support.typed import everything

OURS = "Cleaning: Ann Lee"


def diary(office):
    return [(row["status"], row["start"], row["staff"]) for row in office.stored()]


async def test_a_call_books_around_a_recurring_event_and_its_move_and_cancellation_follow(calendar):
    await calendar.add(in_days(1, 10), in_days(1, 11), weeks=4)
    office = Connected(f"calendar: {calendar.entry()}")
    async with office.ring() as call:
        assert "isn't available" in await call.say(BOOK[0])
        for turn, shown in [
            ("Eleven", [(OURS, in_days(8, 11))]),
            ("Move it to 11:15", [(OURS, in_days(8, 11).replace(minute=15))]),
            ("Cancel it", []),
        ]:
            assert "Shall I" in await call.say(turn)
            await call.say("Yes")
            assert (await office.chores(), await calendar.shown()) == ([], shown)


async def test_what_staff_move_or_delete_in_the_calendar_changes_ours_once(calendar):
    staff = f"Ana: {{calendar: {calendar.entry()}}}, Ben: {{calendar: {calendar.entry('two')}}}"
    office = Connected(f"staff: {{{staff}}}\nmessages: {{email: a@b.example}}")
    await office.talk(*BOOK)
    await office.chores()
    await calendar.drag(in_days(30, 15))
    await office.chores(2)
    assert diary(office) == [("booked", in_days(30, 15).isoformat(), "Ana")]
    await calendar.drag(in_days(9, 9), to="two")
    await office.chores(2)
    assert (diary(office), await calendar.shown()) == ([("booked", in_days(9, 9).isoformat(), "Ben")], [])
    await office.talk(*BOOK)
    await office.chores()
    await calendar.remove()
    await office.chores(2)
    assert [row["status"] for row in office.stored()] == ["cancelled", "booked"]
    with office.database.transaction() as connection:
        told = [item.kind.removeprefix("appointment.") for item in outbox.unsent(connection, "harbor")]
    assert told == ["booked", "moved", "moved", "booked", "cancelled"]


async def test_a_time_that_staff_take_during_the_read_back_is_not_booked(calendar):
    office = Connected(f"calendar: {calendar.entry()}")
    async with office.ring() as call:
        await call.say(BOOK[0])
        await calendar.add(in_days(8), in_days(9), all_day=True)
        assert ("just taken" in await call.say("Yes"), office.stored()) == (True, [])


@pytest.mark.parametrize("calendar", [Google], indirect=True)
@pytest.mark.parametrize("turns_before", [0, 1])
async def test_with_the_calendar_down_the_caller_is_told_and_leaves_a_message(calendar, turns_before):
    office = Connected(f"calendar: {calendar.entry()}")
    async with office.ring() as call:
        for index, turn in enumerate(BOOK[: turns_before + 1]):
            calendar.down = index == turns_before
            said = await call.say(turn)
        assert "can't see the calendar" in said and said.endswith("leave a message?")
        for turn in ("Yes", "I'd like a cleaning", "Yes"):
            await call.say(turn)
    assert (office.stored(), len(office.stored("messages"))) == ([], 1)


@pytest.mark.parametrize("calendar", [Google], indirect=True)
async def test_nothing_is_cancelled_by_an_outage_or_a_new_address_and_earlier_bookings_are_copied(
    calendar, database_url, monkeypatch
):
    monkeypatch.setenv("FRONTDESK_DATABASE_URL", database_url)
    await Connected("").talk(*BOOK)
    for name in ("one", "gone", "two"):
        office = Connected(f"calendar: {calendar.entry(name)}")
        await office.chores(2)
    calendar.down = True
    await office.chores()
    assert [await calendar.shown(name) for name in ("one", "two")] == [[(OURS, in_days(8, 10))]] * 2
    assert [row["status"] for row in office.stored()] == ["booked"]


@pytest.mark.parametrize("calendar", [Google], indirect=True)
async def test_a_time_just_given_up_is_free_before_the_calendar_has_been_told(calendar):
    office = Connected(f"calendar: {calendar.entry()}")
    async with office.ring() as call:
        for turn in (*BOOK, "Cancel it", "Yes"):
            await Dispatcher(office.premises).send_due()
            await call.say(turn)
    assert "You're booked" in (await office.talk(*BOOK))[1]
    assert (await office.chores(), len(await calendar.shown())) == ([], 1)


@pytest.mark.parametrize("calendar", [Google], indirect=True)
async def test_a_move_there_and_back_around_a_lost_reply_ends_where_the_caller_left_it(calendar):
    office = Connected(f"calendar: {calendar.entry()}")
    async with office.ring() as call:
        for turn, fault in ((BOOK[0], None), ("Move it to eleven am", "lost reply"), ("Move it to ten am", None)):
            await call.say(turn)
            await call.say("Yes")
            calendar.fault = fault
            await office.chores()
    await office.chores(3)
    assert (await calendar.shown(), diary(office)[0][1]) == ([(OURS, in_days(8, 10))], in_days(8, 10).isoformat())


@pytest.mark.parametrize("calendar", [Google], indirect=True)
async def test_a_missed_appointment_can_be_moved_and_deleting_a_past_one_cancels_nothing(calendar):
    office = Connected(f"calendar: {calendar.entry()}")
    await office.talk(*BOOK)
    await office.chores()
    for days, change in ((10, lambda: calendar.drag(in_days(12, 10))), (14, calendar.remove)):
        office.ahead = timedelta(days)
        await change()
        await office.chores()
        assert diary(office) == [("booked", in_days(12, 10).isoformat(), "")]


async def test_a_calendar_that_is_busy_once_does_not_end_the_booking(calendar):
    office = Connected(f"calendar: {calendar.entry()}")
    calendar.busy_reads = 1
    assert "You're booked" in (await office.talk(*BOOK))[-1]


async def test_an_imported_appointment_gets_an_event_of_ours_only_once_it_is_moved(calendar, frontdesk):
    await calendar.add(in_days(8, 10), in_days(8, 11))
    office = Connected(f"identity: name and phone\ncalendar: {calendar.entry()}")
    Path("diary.csv").write_text(f"start,name,phone\n{in_days(8, 10).isoformat()},Ann Lee,{CALLER_ID}\n")
    assert "1 added" in frontdesk("import", "appointments", "diary.csv").out
    assert (await office.chores(), await calendar.shown()) == ([], [])
    await office.talk("I'd like to move my appointment to 2 PM", "Ann Lee", "202 555 0123", "Yes")
    assert "1 unchanged" in frontdesk("import", "appointments", "diary.csv").out
    assert (await office.chores(), await calendar.shown()) == ([], [(OURS, in_days(8, 14))])


@pytest.mark.parametrize("calendar", [Google, pytest.param(Radicale, marks=pytest.mark.slow)], indirect=True)
async def test_an_erased_caller_leaves_the_calendars_however_long_they_are_down(calendar, frontdesk):
    staff = f"Ana: {{calendar: {calendar.entry()}}}, Ben: {{calendar: {calendar.entry('two')}}}"
    office = Connected(f"staff: {{{staff}}}")
    await office.talk(*BOOK)
    await office.chores()
    await calendar.drag(in_days(9, 9), to="two")  # which no worker has seen yet
    await office.talk("I'm Ann Lee, I need a cleaning in 10 days at ten", "Yes")
    await office.talk("I'm Bo Day, I need a cleaning in 11 days at ten", "Yes", caller_id="+12025550102")
    await Dispatcher(office.premises).send_due()
    calendar.down = True
    assert "Calendar entries (2) are queued" in frontdesk("erase", "--phone", CALLER_ID).out
    assert frontdesk("purge", "--days", "1").status == 0
    for _ in range(outbox.MAX_ATTEMPTS + 1):
        office.ahead += timedelta(hours=2)
        await Dispatcher(office.premises, office.now).send_due()
    kept = everything(office.database)
    assert [trace for trace in ("Ann", "Lee", CALLER_ID[2:]) if trace in kept] == []
    calendar.down, office.ahead = False, office.ahead + timedelta(hours=2)
    assert await office.chores() == []
    assert [await calendar.shown(name) for name in ("one", "two")] == [[("Cleaning: Bo Day", in_days(11, 10))], []]
    assert "Calendar" not in frontdesk("erase", "--phone", CALLER_ID).out

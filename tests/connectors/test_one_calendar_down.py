"""Ana's calendar is down, and Ben's is up."""

import asyncio
from unittest.mock import AsyncMock

import pytest

from frontdesk.connectors.failure import CannotRead
from tests.support.calendars import Google, Microsoft
from tests.support.connected import BOOK, BUSINESS, Connected, in_days
from tests.support.desk import serving_desk
from tests.support.office import example
from tests.support.sim import BOOKED, in_virtual_time
from tests.support.successors import PassedOn

NOT_ANA_S = "I can't see the calendar for Ana right now"


@pytest.fixture
async def office(monkeypatch):
    async with Microsoft().running() as ana, Google().running() as ben:
        monkeypatch.setattr("frontdesk.connectors.calendars.reading.SECOND_TRY_AFTER", 0)
        for name, value in (ana.settings() | ben.settings()).items():
            monkeypatch.setenv(name, value)
        monkeypatch.setenv("ANA_SECRET", ana.settings()["CALENDAR_SECRET"])
        her = ana.entry("two").replace("CALENDAR_SECRET", "ANA_SECRET")
        staff = f"staff: {{Ana: {{calendar: {her}}}, Ben: {{services: [cleaning], calendar: {ben.entry()}}}}}"
        office = Connected(staff, BUSINESS.replace("30 min", "30 min, filling: 1 hour"))
        office.ana, office.ben, ana.down = ana, ben, True
        yield office


def diary(office):
    return [(row["staff"], row["start"]) for row in office.stored() if row["status"] == "booked"]


async def test_the_others_are_booked_and_the_caller_waits_for_the_missing_calendar_once(office, caplog):
    assert "You're booked" in (await office.talk(*BOOK))[1]
    assert diary(office) == [("Ben", in_days(8, 10).isoformat())]
    assert caplog.text.count("the calendar of Ana could not be read") == 1
    [reply] = await office.talk("This is Bo Day, a cleaning in 8 days at ten please", caller_id="+12025550102")
    assert f"{NOT_ANA_S}, and I have nothing with anyone else then. On " in reply


async def test_whoever_needs_that_person_is_told_and_may_take_someone_else_or_try_again(office):
    [only_hers] = await office.talk("I'm Ann Lee, I need a filling in 8 days at ten")
    assert "can't see the calendar right now" in only_hers and only_hers.endswith("leave a message?")
    asked, other, _ = await office.talk(
        "I'm Cy Young, I need a cleaning with Ana in 8 days at 10 AM", "Can I book with Ben instead?", "Yes"
    )
    assert NOT_ANA_S in asked and "with Ben" in other
    async with office.ring(caller_id="+12025550102") as call:
        await call.say("I'm Bo Day, I need a cleaning in 9 days at ten")
        office.ana.down = False
        for turn in ("With Ana, please", "Yes"):
            await call.say(turn)
    assert diary(office) == [("Ben", in_days(8, 10).isoformat()), ("Ana", in_days(9, 10).isoformat())]


@pytest.mark.parametrize("ben_is_free", [True, False])
async def test_a_calendar_that_goes_down_during_the_read_back(office, ben_is_free):
    office.ana.down = False
    if not ben_is_free:
        await office.ben.add(in_days(8, 10), in_days(8, 11))
    async with office.ring() as call:
        assert "Shall I book it?" in await call.say(BOOK[0])
        office.ana.down = True
        reply = await call.say("Yes")
    assert diary(office) == [("Ben", in_days(8, 10).isoformat())] * ben_is_free
    assert ("You're booked" if ben_is_free else f"I couldn't book that. {NOT_ANA_S}") in reply


async def test_a_move_to_a_colleague_says_why_and_the_old_entry_goes_when_it_can(office):
    office.ana.down = False
    async with office.ring() as call:
        for turn in BOOK:
            await call.say(turn)
        await office.chores()
        office.ana.down = True
        read_back = await call.say("Move it to 2 PM")
        assert NOT_ANA_S in read_back and "with Ben" in read_back
        await call.say("Yes")
    await office.chores()
    await office.ben.drag(in_days(8, 15))
    await office.chores()
    assert diary(office) == [("Ben", in_days(8, 15).isoformat())]
    await office.ben.remove()  # or moved to hers, for all that we can see
    await office.chores()
    assert len(diary(office)) == 1
    office.ana.down = False
    assert (await office.chores(2), await office.ana.shown("two"), diary(office)) == ([], [], [])


async def test_the_desk_books_the_others_and_says_whose_times_are_missing(office):
    wanted = {"service": "cleaning", "day": str(in_days(8).date()), "at": "10:00"}
    async with serving_desk() as desk:
        staff = await desk.staff("harbor")
        page = await staff.text("/appointments/new", service="cleaning", day=wanted["day"])
        assert "The calendar of Ana cannot be read" in page and "10:00" in page
        assert (await staff.send("/appointments/new", "/appointments/new", name="Ann Lee", **wanted))[0] == 200
        _, refused = await staff.send("/appointments/new", "/appointments/new", name="Bo Day", **wanted)
        assert "A calendar cannot be read just now, and nobody else is free" in refused
        assert (await staff.send("/appointments/new", "/appointments/new", name="Bo Day", staff="Ana", **wanted))[
            0
        ] == 503
    assert diary(office) == [("Ben", in_days(8, 10).isoformat())]


@in_virtual_time
async def test_a_booking_that_a_dead_worker_made_is_told_though_no_calendar_can_now_be_read(monkeypatch):
    async with PassedOn(example()) as call:
        await call.hear()
        await call.say("I'm Dana Reyes, I need a cleaning on Thursday at ten")
        await call.speak("Yes")
        while not call.stored():
            await asyncio.sleep(0.02)
        monkeypatch.setattr("frontdesk.call.effects.busy_elsewhere", AsyncMock(side_effect=CannotRead("It is down.")))
        await call.kill()
        assert BOOKED in await call.hear()

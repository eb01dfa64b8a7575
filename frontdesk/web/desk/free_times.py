"""Choosing a time, for a new booking or a move: the free ones, and why another cannot be had."""

from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time

from frontdesk.connectors.calendars.reading import busy_elsewhere
from frontdesk.connectors.failure import CannotRead
from frontdesk.office.business import Business, Service
from frontdesk.office.slots import Busy, Diary, Override, Slot, unseen_in
from frontdesk.store import appointments
from frontdesk.web.desk.visit import Problem, Visit


@dataclass(frozen=True)
class Choice:
    business: Business
    service: Service
    day: date
    staff: str | None  # None is anyone
    override: Override
    moving: int | None = None

    @property
    def signature(self) -> str:
        """Sent with the free times, to tell whether they are still those of what the form asks for."""
        return f"{self.service.name}|{self.day}|{self.staff or ''}"


@dataclass(frozen=True)
class FreeTimes:
    choice: Choice
    slots: list[Slot] = field(default_factory=list)
    why_none: str = ""
    unseen: list[str] = field(default_factory=list)  # whose calendars cannot be read


def staff_chosen(visit: Visit, default: str | None = None) -> str | None:
    """None is anyone."""
    name = visit.text("staff") if "staff" in visit.fields else default
    if name and visit.business.person(name) is None:
        raise Problem("That person is not on the staff.")
    return visit.business.staff_name(name) if name else None


def override_chosen(visit: Visit) -> Override:
    return Override(notice=bool(visit.text("override_notice")), hours=bool(visit.text("override_hours")))


async def _elsewhere(visit: Visit, choice: Choice, start: datetime, end: datetime) -> list[Busy]:
    try:
        return await busy_elsewhere(
            visit.store, choice.business, choice.service, choice.staff, start, end, choice.moving
        )
    except CannotRead:
        raise Problem("A calendar cannot be read just now, so the free times are not known.", 503) from None


async def taken_elsewhere(visit: Visit, choice: Choice, start: datetime) -> list[Busy]:
    return await _elsewhere(visit, choice, start, start + choice.service.duration + choice.service.buffer)


async def free_times(visit: Visit, choice: Choice) -> FreeTimes:
    start, end = visit.bounds(choice.day)
    busy = await visit.store.read(appointments.busy, start, end + appointments.LONGEST, choice.moving)
    try:
        busy += await _elsewhere(visit, choice, start, end + appointments.LONGEST)
    except Problem as problem:
        return FreeTimes(choice, why_none=str(problem))
    diary = Diary(choice.business, choice.service, visit.now, busy, choice.staff, choice.override)
    slots = [slot for slot in diary.on(choice.day) if slot.start + choice.service.duration > visit.now]
    return FreeTimes(choice, slots, "" if slots else _why_none(visit, choice, diary), unseen_in(busy))


def _beyond_the_horizon(visit: Visit) -> str:
    last = visit.show.day((visit.now + visit.business.horizon).date())
    return f"Bookings are taken up to {last}. To go further ahead, override the notice."


def _not_theirs(choice: Choice) -> str:
    return f"{choice.staff} does not do this service." if choice.staff else "Nobody on the staff does this service."


def _why_none(visit: Visit, choice: Choice, diary: Diary) -> str:
    day, hours = choice.day, choice.service.hours
    people = [p for p in choice.business.staff if choice.service.name in p.services and choice.staff in (None, p.name)]
    all_the_same = "To book all the same, type a time and override the hours."
    if not people:
        return _not_theirs(choice)
    if day < visit.now.date():
        return "That day has passed."
    if day > diary.last_day and not choice.override.notice:
        return _beyond_the_horizon(visit)
    if not (open_for := choice.business.hours.on(day)):
        return f"You are closed on {visit.show.day(day)}. {all_the_same}"
    if hours and not hours.on(day):
        return f"This service is not offered on {visit.show.day(day)}. {all_the_same}"
    if not any(person.hours.on(day) for person in people):
        return f"{choice.staff or 'Everyone who does this'} is off on {visit.show.day(day)}. {all_the_same}"
    if open_for[-1][1] <= visit.now:
        return f"You have closed for today. {all_the_same}"
    if unseen_in(diary.busy):
        return f"Nobody else is free on {visit.show.day(day)}. Try another day."
    if open_for[0][0] < diary.first_start and not choice.override.notice:
        return f"Nothing is free on {visit.show.day(day)} with the usual notice. Override it, or try another day."
    return f"Nothing is free on {visit.show.day(day)}. Try another day."


def start_chosen(visit: Visit, choice: Choice) -> datetime:
    """One of the free times, or a time that was typed."""
    zone, picked, typed = visit.business.zone, visit.text("start"), visit.text("at")
    if picked and typed:
        raise Problem("Choose a free time or type one, and not both.")
    if picked and visit.text("shown", 500) not in ("", choice.signature):
        raise Problem("That time was from the list for another day, person or service. Choose one of these.", 409)
    try:
        start = (
            datetime.combine(choice.day, time.fromisoformat(typed), zone) if typed else datetime.fromisoformat(picked)
        )
        stored = start.replace(tzinfo=start.tzinfo or zone).astimezone(UTC).astimezone(zone)
        if not 2000 <= stored.year <= 2100:
            raise ValueError
    except (ValueError, OverflowError):
        raise Problem("Choose one of the free times, or type one like 14:30.") from None
    if typed and stored.time() != start.time():
        raise Problem("The clocks go forward on that day, and skip that time.")
    return stored


def refusal(visit: Visit, choice: Choice, start: datetime, why: str | None) -> Problem:
    """Names every override that the time needs, so that one more try is enough."""
    when, diary = visit.show.dated(start), Diary(choice.business, choice.service, visit.now, (), choice.staff)
    too_far = start.date() > diary.last_day
    notice = _beyond_the_horizon(visit) if too_far else f"{when} is too soon. To take it, override the notice."
    hours = f"{when} is outside working hours. To take it, override the hours."
    lifted = Diary(choice.business, choice.service, visit.now, (), choice.staff, Override(True, choice.override.hours))
    reasons = {
        "nobody": _not_theirs(choice),
        "past": f"{when} is on a day that has passed.",
        "notice": f"{notice} It is outside working hours too." if lifted.obstacle(start) else notice,
        "hours": hours,
        "unseen": f"A calendar cannot be read just now, and nobody else is free at {when}. Choose another time.",
    }
    return Problem(reasons.get(why or "", f"{when} is taken or blocked. Choose another time."), 409)

"""From what a caller wants, to one free slot or to the next thing to ask."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta

from frontdesk.office.business import Business, Service
from frontdesk.office.hours import Hours
from frontdesk.office.identity import same_name
from frontdesk.office.records import Appointment
from frontdesk.office.slots import Busy, Diary, Slot, unseen_in
from frontdesk.office.when import When, when_of
from frontdesk.tasks.effects import Taken
from frontdesk.tasks.events import Someone, Wish
from frontdesk.tasks.replies import Reply, Say, ask, offer_message, say
from frontdesk.tasks.shifts import shifted, without_those_refused
from frontdesk.tasks.world import World

DAYS_AT_ONCE = 7


@dataclass
class Search:
    when: When = field(default_factory=When)
    staff: str | None = None
    offers: list[Slot] = field(default_factory=list)
    slot: Slot | None = None
    week: date | None = None  # the Monday of the week that the caller is talking about
    picked: bool = False  # the slot was chosen for them, and they have not yet been told
    other_zone: bool = False  # they spoke in another time zone than ours
    unseen: tuple[str, ...] = ()  # whose calendars could not be read at the last look

    def hear(self, wish: Wish, today: date) -> bool:
        """False if there was nothing in it."""
        new, shown = wish.when, [slot.start for slot in self.offers or ([self.slot] if self.slot else [])]
        self.other_zone = self.other_zone or wish.other_zone
        pick = 0 if wish.accepts and len(self.offers) == 1 else wish.pick
        if self.offers and pick is not None and pick < len(self.offers):
            self.when = when_of(self.offers[pick].start)
        elif self.offers and not new and (left := without_those_refused(wish, self.when, shown)):
            self.when = left
        elif shown and (moved := shifted(wish, self.when, shown)):
            self.when = moved
        elif new.impossible:
            self.when = new
        elif new:
            self.when = self.when.corrected(self._in_context(wish))
            if wish.browsing:
                days = (self.when.day, self.when.last_day) if self.when.day else (today, date.max)
                self.when = replace(self.when, earliest=False, day=days[0], last_day=days[1])
        else:
            return False
        return True

    def _in_context(self, wish: Wish) -> When:
        """After "next week", "Tuesday" is the Tuesday of next week."""
        new = wish.when
        if not new.day:
            return new
        if not wish.only_weekday:
            self.week = new.day - timedelta(days=new.day.weekday())
            return new
        if self.offers and self.offers[0].start.weekday() == new.day.weekday():
            return replace(new, day=self.offers[0].start.date())
        return replace(new, day=max(new.day, self.week + timedelta(days=new.day.weekday()))) if self.week else new

    @property
    def zone_note(self) -> Say | None:
        return say("in_our_zone") if self.other_zone else None

    def hear_staff(self, staff: str | Someone | None, business: Business) -> Reply | None:
        names = [person.name for person in business.staff if person.name]
        if staff is Someone.STRANGER and names:
            return ask("staff", say("ask_staff"), say("no_such_staff", names=names))
        if isinstance(staff, str) or staff is Someone.ANYONE:
            self.staff = staff if isinstance(staff, str) else None
        return None

    def drop_staff_who_cannot(self, service: Service, business: Business) -> Say | None:
        able = [person.name for person in business.staff if service.name in person.services]
        if not (asked_for := self.staff) or asked_for in able:
            return None
        self.staff = None
        return say("does_not_do_that", staff=asked_for, instead=able[0] if able else "")


def in_the_name_of(name: str | None, appointments: Sequence[Appointment]) -> list[Appointment]:
    return [one for one in appointments if name and same_name(one.who, name)]


def is_then(appointment: Appointment, start: datetime, business: Business) -> bool:
    """At that time, or in the same arrival window."""
    window = business.window(appointment.service, appointment.start)
    return appointment.start == start or (window is not None and window == business.window(appointment.service, start))


def hours_on(business: Business, day: date) -> Say:
    if business.hours.on(day):
        return say("open_on", day=day, spans=business.hours.week[day.weekday()])
    return say("closed_on", day=day, reason=business.hours.closed_for(day))


def _stretches(first: date, last: date) -> Iterator[list[date]]:
    """Each twice as long as the one before, so that a full diary takes few look-ups."""
    days, start, length = [first + timedelta(days=n) for n in range((last - first).days + 1)], 0, DAYS_AT_ONCE
    while start < len(days):
        yield days[start : start + length]
        start, length = start + length, length * 2


def find_slot(
    world: World, search: Search, service: Service, own: Sequence[Appointment] = (), moving: int | None = None
) -> tuple[Slot, Diary] | Reply:
    """`own` are the other appointments of whoever it is for, since nobody can be in two at once."""
    when, now, business = search.when, world.now, world.business
    as_of = min((slot.as_of(now) for slot in (search.slot, *search.offers) if slot), default=now)
    search.slot, search.offers, search.picked = None, [], False
    if when.impossible or (when.day and when.day < as_of.date()):
        search.when, search.week = When(), None
        return ask("when", say("ask_when"), say("date_has_passed" if when.day else "no_such_date"))
    if not (when.day or when.earliest or when.between):
        return ask("when", say("ask_day_at", at=when.at) if when.at else say("ask_when"))
    first, last_day = when.day or now.date(), Diary(business, service, now, []).last_day
    if first > last_day:
        search.when, search.week = replace(when, day=None, last_day=None), None
        return ask("when", say("ask_earlier_day"), say("beyond_horizon", day=last_day))
    for days in _stretches(first, last_day):
        start = datetime.combine(days[0], time(), business.zone)
        busy = world[Taken(start, start + timedelta(days=len(days) + 2), service.name, search.staff, moving)]
        search.unseen = tuple(unseen_in(busy))
        theirs = [Busy(None, one.start, one.end) for one in own]
        diary = Diary(business, service, as_of, busy + theirs, search.staff)
        if days[0] == first and (slot := diary.exactly(when)):
            search.slot = slot
            return slot, diary
        for day in days:
            if day.weekday() not in when.not_on and (found := _on_day(search, diary, day, first)):
                return found
    search.when = When()
    return offer_message(say("nothing_with_others", names=search.unseen) if search.unseen else say("no_free_time"))


def _on_day(search: Search, diary: Diary, day: date, first: date) -> tuple[Slot, Diary] | Reply | None:
    when = search.when
    offers = diary.offers(day, when)
    fits = bool(offers) and (not when.day or day <= (when.last_day or when.day))
    # The same day at another time is nearer to what was asked than the same time on another day.
    if not offers and ((when.day and not when.last_day) or (day - first).days >= DAYS_AT_ONCE):
        offers = diary.offers(day, When(at=when.at or (when.between[0] if when.between else None)))
    if not offers:
        return None
    if when.earliest and fits and not when.at:
        search.slot, search.when, search.picked = offers[0], when_of(offers[0].start), True
        return offers[0], diary
    search.offers, search.when = offers, replace(when, day=day, last_day=None, earliest=False)
    as_asked = fits and (not when.at or when.between or when.last_day)
    return ask(
        "slot",
        say("would_that_work" if len(offers) == 1 else "which_would_you_like"),
        None if as_asked else _why_not(diary, when, first, same_day=day == first),
        say("offers", starts=[slot.start for slot in offers], service=diary.service.name),
        search.zone_note,
    )


def _is_outside(service: Service, hours: Hours, when: When) -> bool:
    if not when.day or when.last_day:
        return bool(when.at or when.between)
    if when.at and not when.between:
        start = datetime.combine(when.day, when.at, hours.zone)
        return not hours.covers(start, start + service.duration)
    first, last = (datetime.combine(when.day, end, hours.zone) for end in when.between or (time.min, time.max))
    return not any(opens < last and first < closes for opens, closes in hours.on(when.day))


def _why_not(diary: Diary, when: When, day: date, *, same_day: bool) -> Say:
    business, service = diary.business, diary.service
    if when.day and not when.last_day and not business.hours.on(day):
        return hours_on(business, day)
    if service.hours and _is_outside(service, service.hours, when):
        return say("service_hours", service=service)
    unseen = say("nothing_with_others", names=names) if (names := unseen_in(diary.busy)) else None
    if when.last_day or not when.day:
        return unseen or say("nothing_then")
    if not same_day:
        return unseen or say("nothing_left_on", day=day)
    if not when.at or when.between:
        return unseen or say("nothing_then")
    start = datetime.combine(day, when.at, business.zone)
    if not business.hours.is_open(start):
        return say("closed_then")
    return say("too_soon") if start < diary.first_start else unseen or say("time_taken")

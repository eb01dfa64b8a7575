"""Which times can be booked, given what is already in the diary."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, time, timedelta
from typing import Literal

from frontdesk.office.business import Business, Service, Staff
from frontdesk.office.when import When

# The notice is counted from when a time was offered, for this long, so that it cannot run out during the read-back.
OFFER_STANDS = timedelta(minutes=5)
Obstacle = Literal["nobody", "clash", "unseen", "past", "notice", "hours"]


@dataclass(frozen=True)
class Slot:
    start: datetime  # in the business's zone
    staff: str
    offered_at: datetime | None = field(default=None, compare=False)

    def as_of(self, now: datetime) -> datetime:
        return self.offered_at if self.offered_at and now - self.offered_at < OFFER_STANDS else now


@dataclass(frozen=True)
class Busy:
    staff: str | None  # None takes everyone's time
    start: datetime
    end: datetime


class Unseen(Busy):
    """Time in a calendar that cannot be read. It is not booked, and nobody is told that it is taken."""


def unseen_in(busy: Sequence[Busy]) -> list[str]:
    return list(dict.fromkeys(one.staff for one in busy if isinstance(one, Unseen) and one.staff))


@dataclass(frozen=True)
class Override:
    """The rules that staff set aside. A clash is never one of them."""

    notice: bool = False  # any time from the start of today, however far ahead
    hours: bool = False  # of the business, the service and the person


NO_OVERRIDE = Override()


@dataclass(frozen=True)
class Diary:
    """The rules for booking one service, as of `now`."""

    business: Business
    service: Service
    now: datetime
    busy: Sequence[Busy]
    staff: str | None = None
    override: Override = NO_OVERRIDE

    @property
    def first_start(self) -> datetime:
        return self.now.astimezone(UTC) + self.business.notice

    @property
    def last_day(self) -> date:
        return (self.now + self.business.horizon).date()

    def _people(self) -> list[Staff]:
        able = [person for person in self.business.staff if self.service.name in person.services]
        wanted = self.staff and self.business.staff_name(self.staff)
        return [person for person in able if wanted in (None, person.name)]

    def _clear_of_clashes(self, start: datetime) -> list[Staff]:
        business, until = self.business, start + self.service.duration + self.service.buffer
        taken = set()
        for name in {busy.staff for busy in self.busy if busy.start < until and start < busy.end}:
            if name and (person := business.person(name)):
                taken.add(person.name)
            elif not (name and business.has_left(name)):
                return []  # under no name, or one that the file does not have, it may be anyone's time
        return [person for person in self._people() if person.name not in taken]

    def is_in_hours(self, start: datetime) -> bool:
        """Those of the business and of the service. A window that runs from the start has to fit as well."""
        service, start = self.service, start.astimezone(UTC)
        if service.arrival and not self.window(start):
            return False
        end = start + max(service.duration, service.arrival.length if service.arrival else timedelta())
        return all(hours.covers(start, end) for hours in (self.business.hours, service.hours) if hours)

    def window(self, start: datetime) -> tuple[datetime, datetime] | None:
        return self.service.arrival.around(start.astimezone(self.business.zone)) if self.service.arrival else None

    def _is_in_reach(self, start: datetime) -> bool:
        day = start.astimezone(self.business.zone).date()
        if self.override.notice:
            return day >= self.now.astimezone(self.business.zone).date()
        return start >= self.first_start and day <= self.last_day

    def slot_at(self, start: datetime) -> Slot | None:
        start = start.astimezone(UTC)
        if not (self._is_in_reach(start) and (self.override.hours or self.is_in_hours(start))):
            return None
        free = self._clear_of_clashes(start)
        at_work = [person for person in free if person.hours.covers(start, start + self.service.duration)]
        able = at_work or (free if self.override.hours else [])
        return Slot(start.astimezone(self.business.zone), able[0].name, self.now) if able else None

    def obstacle(self, start: datetime) -> Obstacle | None:
        """Why that time cannot be booked. What no override lifts comes first."""
        start = start.astimezone(UTC)
        if self.slot_at(start):
            return None
        if unseen_in(self.busy):
            seen = [one for one in self.busy if not isinstance(one, Unseen)]
            return replace(self, busy=seen).obstacle(start) or "unseen"
        if not self._clear_of_clashes(start):
            return "clash" if self._people() else "nobody"
        if not replace(self, override=Override(notice=True))._is_in_reach(start):
            return "past"
        return "hours" if self._is_in_reach(start) else "notice"

    def on(self, day: date) -> Iterator[Slot]:
        for start, closes in self.business.hours.on(day):
            while start < closes:
                if slot := self.slot_at(start):
                    yield slot
                start += self.business.step

    def exactly(self, when: When) -> Slot | None:
        if when.day and when.between and not when.last_day and self.service.arrival:
            return self._window_meant(when.day, when.between)
        if not (when.day and when.at) or when.between:
            return None
        start = datetime.combine(when.day, when.at, self.business.zone)
        other_half = start.replace(hour=(start.hour + 12) % 24)
        if when.half_guessed and not self.business.hours.is_open(start) and self.business.hours.is_open(other_half):
            start = other_half
        if self.service.arrival and self.service.arrival.spans:
            return next((one for one in self.on(when.day) if self.window(one.start) == self.window(start)), None)
        slot = self.slot_at(start)
        # A time that the clocks skip comes back as another.
        return slot if slot and slot.start.time() == start.time() else None

    def _window_meant(self, day: date, between: tuple[time, time]) -> Slot | None:
        """The one that was said back, or the only fixed one in "the morning"."""
        slots = list(self.on(day))
        if echoed := next((one for one in slots if is_the_window(between, self.window(one.start))), None):
            return echoed
        within = [one for one in slots if between[0] <= self._told(one).time() < between[1]]
        is_fixed = self.service.arrival and self.service.arrival.spans
        return within[0] if is_fixed and len({self._told(one) for one in within}) == 1 else None

    def offers(self, day: date, when: When, count: int = 3) -> list[Slot]:
        """Free slots on that day: the nearest to the time asked for, or a spread over the part asked for."""
        slots = list(self.on(day))
        if when.at and not when.between:
            wanted = datetime.combine(day, when.at, self.business.zone)
            slots.sort(key=lambda slot: abs(slot.start - wanted))
            return sorted(self._apart(slots, timedelta(minutes=30))[:2], key=lambda slot: slot.start)
        if when.between:
            slots = [slot for slot in slots if when.between[0] <= self._told(slot).time() < when.between[1]]
        return self._apart(slots, timedelta(minutes=60 if when.between else 120))[:count]

    def _told(self, slot: Slot) -> datetime:
        """The first moment at which the customer has to be ready."""
        return window[0] if (window := self.window(slot.start)) else slot.start

    def _apart(self, slots: list[Slot], gap: timedelta) -> list[Slot]:
        """No two windows overlap."""
        if arrival := self.service.arrival:
            gap = arrival.length or timedelta(minutes=1)
        kept: list[Slot] = []
        for slot in slots:
            if all(abs(self._told(slot) - self._told(other)) >= gap for other in kept):
                kept.append(slot)
        return kept


def is_the_window(said: tuple[time, time], window: tuple[datetime, datetime] | None) -> bool:
    """On a twelve-hour clock, since callers seldom say which half of the day."""
    return [(end.hour % 12, end.minute) for end in said] == [(end.hour % 12, end.minute) for end in window or ()]

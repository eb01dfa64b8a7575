"""Which times can be booked, given what is already in the diary."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta

from frontdesk.office.business import Business, Service, Staff
from frontdesk.office.when import When

# The notice is counted from when a time was offered, for this long, so that it cannot run out during the read-back.
OFFER_STANDS = timedelta(minutes=5)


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


@dataclass(frozen=True)
class Diary:
    """The rules for booking one service, as of `now`."""

    business: Business
    service: Service
    now: datetime
    busy: Sequence[Busy]
    staff: str | None = None

    @property
    def first_start(self) -> datetime:
        return self.now.astimezone(UTC) + self.business.notice

    @property
    def last_day(self) -> date:
        return (self.now + self.business.horizon).date()

    def _people(self) -> list[Staff]:
        able = [person for person in self.business.staff if self.service.name in person.services]
        return [person for person in able if self.staff in (None, person.name)]

    def slot_at(self, start: datetime) -> Slot | None:
        start = start.astimezone(UTC)
        local, end = start.astimezone(self.business.zone), start + self.service.duration
        if start < self.first_start or local.date() > self.last_day or not self.business.hours.covers(start, end):
            return None
        clashes = {b.staff for b in self.busy if b.start < end + self.service.buffer and start < b.end}
        # What was booked before the business listed its staff belongs to nobody, so it holds everyone's time.
        if clashes & {None, ""}:
            return None
        free = (p for p in self._people() if p.name not in clashes and p.hours.covers(start, end))
        return next((Slot(local, person.name, self.now) for person in free), None)

    def on(self, day: date) -> Iterator[Slot]:
        for start, closes in self.business.hours.on(day):
            while start < closes:
                if slot := self.slot_at(start):
                    yield slot
                start += self.business.step

    def exactly(self, when: When) -> Slot | None:
        if not (when.day and when.at) or when.between:
            return None
        start = datetime.combine(when.day, when.at, self.business.zone)
        other_half = start.replace(hour=(start.hour + 12) % 24)
        if when.half_guessed and not self.business.hours.is_open(start) and self.business.hours.is_open(other_half):
            start = other_half
        slot = self.slot_at(start)
        # A time that the clocks skip comes back as another.
        return slot if slot and slot.start.time() == start.time() else None

    def offers(self, day: date, when: When, count: int = 3) -> list[Slot]:
        """Free slots on that day: the nearest to the time asked for, or a spread over the part asked for."""
        slots = list(self.on(day))
        if when.at and not when.between:
            wanted = datetime.combine(day, when.at, self.business.zone)
            slots.sort(key=lambda slot: abs(slot.start - wanted))
            return sorted(_apart(slots, timedelta(minutes=30))[:2], key=lambda slot: slot.start)
        if when.between:
            slots = [slot for slot in slots if when.between[0] <= slot.start.time() < when.between[1]]
        return _apart(slots, timedelta(minutes=60 if when.between else 120))[:count]


def _apart(slots: list[Slot], gap: timedelta) -> list[Slot]:
    kept: list[Slot] = []
    for slot in slots:
        if all(abs(slot.start - other.start) >= gap for other in kept):
            kept.append(slot)
    return kept

"""The time that outside calendars have taken."""

import asyncio
import logging
from collections.abc import Callable, Collection
from datetime import datetime
from zoneinfo import ZoneInfo

from frontdesk.connectors.calendars.caldav import CalDav
from frontdesk.connectors.calendars.google import GoogleCalendar
from frontdesk.connectors.calendars.interface import Calendar, Event
from frontdesk.connectors.calendars.microsoft import MicrosoftCalendar
from frontdesk.connectors.failure import CannotRead, NotDelivered, cause_of
from frontdesk.language import language_for
from frontdesk.office.business import Business, Service
from frontdesk.office.connections import CalendarAccount
from frontdesk.office.slots import Busy, Unseen
from frontdesk.store import mirrors
from frontdesk.store.database import Store

logger = logging.getLogger(__name__)

PATIENCE = 6.0
SECOND_TRY_AFTER = 0.5
_KINDS: dict[str, Callable[[CalendarAccount, ZoneInfo], Calendar]] = {
    "caldav": CalDav,
    "google": GoogleCalendar,
    "microsoft": MicrosoftCalendar,
}


def open_calendar(account: CalendarAccount, zone: ZoneInfo) -> Calendar:
    return _KINDS[account.kind](account, zone)


async def busy_elsewhere(
    store: Store,
    business: Business,
    service: Service,
    staff: str | None,
    start: datetime,
    end: datetime,
    moving: int | None = None,
    down: Collection[str] = (),
) -> list[Busy]:
    """Of `staff`, or of everyone who does the service. `CannotRead` if that leaves nobody who can be booked.

    The calendars of those who are known to be `down` are waited for only if nobody else is left.
    """
    able = {p.name for p in business.staff if service.name in p.services and staff in (None, p.name)}
    if not (names := [name for name in business.calendars if name in able]):
        return []

    async def read(wanted: list[str]) -> dict[str, list[Event]]:
        listings = await asyncio.gather(*(_busy_events(business, name, start, end) for name in wanted))
        return {name: events for name, events in zip(wanted, listings, strict=True) if events is not None}

    without_a_calendar = able.difference(names)
    seen = await read([name for name in names if name not in down])
    if not (seen or without_a_calendar or (seen := await read([name for name in names if name in down]))):
        raise CannotRead(language_for(business.language).say("no_calendar", staff=staff or ""))
    found = [(name, event) for name, events in seen.items() for event in events]
    loose = await store.read(
        mirrors.not_binding, [event.uid for _, event in found if event.uid.startswith("fd")], moving
    )
    unseen = [Unseen(name, start, end) for name in names if name not in seen]
    return [*(Busy(name, event.start, event.end) for name, event in found if event.uid not in loose), *unseen]


async def _busy_events(business: Business, name: str, start: datetime, end: datetime) -> list[Event] | None:
    try:
        async with asyncio.timeout(PATIENCE):
            calendar = open_calendar(business.calendars[name], business.zone)
            try:
                events = await calendar.events(start, end)
            except NotDelivered as failure:
                if failure.final or failure.wait > PATIENCE / 2:
                    raise
                await asyncio.sleep(failure.wait or SECOND_TRY_AFTER)
                events = await calendar.events(start, end)
    except Exception as error:
        logger.warning("the calendar of %s could not be read: %s", name or business.id, cause_of(error))
        return None
    return [event for event in events if event.busy]

"""Keeps the diary and the outside calendars alike. Where both have changed an appointment's time, ours wins."""

import asyncio
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row

from frontdesk.connectors.calendars.interface import Entry, Event
from frontdesk.connectors.calendars.reading import open_calendar
from frontdesk.office.business import Business
from frontdesk.office.casing import with_a_capital
from frontdesk.office.connections import CalendarAccount
from frontdesk.store import appointments, languages, mirrors
from frontdesk.store.database import Store
from frontdesk.store.effects import Effect, effect_key

_MISSED = timedelta(days=7)  # for so long after its time, an appointment can still be moved to a new one
_LONGEST = timedelta(days=1)  # the diary's searches rely on it


def _entry(copy: Row[Any], appointment: Row[Any]) -> Entry:
    title = f"{with_a_capital(appointment.service)}: {appointment.name}"
    title += " (to approve)" if copy.status == "requested" else ""
    details = {"phone": appointment.phone, **appointment.details}
    notes = [f"{name.capitalize()}: {value}" for name, value in details.items() if value]
    return Entry(copy.start, copy.end, title, "\n".join([*notes, "Booked through Frontdesk."]))


async def _delete_everywhere(business: Business, copy: Row[Any]) -> None:
    """Staff may have moved it to a colleague's calendar. One that is down does not hold up the others."""

    async def delete(account: CalendarAccount) -> None:
        calendar = open_calendar(account, business.zone)
        if account.address == copy.calendar or await calendar.find(copy.uid):
            await calendar.delete(copy.uid)

    for failure in await asyncio.gather(*map(delete, business.calendars.values()), return_exceptions=True):
        if failure:
            raise failure


async def write_out(store: Store, business: Business, uid: str) -> None:
    """Makes the entry what it should be now, whatever became of earlier tries."""
    if (copy := await store.read(mirrors.one, uid)) is None or copy.written == copy.revision:
        return
    account = next((account for account in business.calendars.values() if account.address == copy.calendar), None)
    appointment = await store.read(appointments.one, copy.appointment_id)
    if mirrors.is_erased(copy):
        await _delete_everywhere(business, copy)
    elif account and appointment:
        calendar = open_calendar(account, business.zone)
        if copy.status == mirrors.GONE:
            await calendar.delete(uid)
        elif copy.written_start != copy.start:
            await calendar.put(uid, _entry(copy, appointment))
        elif theirs := await calendar.find(uid):  # only its title is new, and staff may have moved it meanwhile
            await calendar.put(uid, replace(_entry(copy, appointment), start=theirs.start, end=theirs.end))
    await store.change(mirrors.mark_written, copy)


def _copy_the_rest(connection: Connection, _: str, business: Business, now: datetime) -> None:
    """For appointments from before their calendar was connected, or its address changed."""
    copied = {(copy.appointment_id, copy.calendar) for copy in mirrors.ending_after(connection, business.id, now)}
    for row in appointments.starting(connection, business.id, now, now + business.horizon + _LONGEST):
        account = business.calendars.get(row.staff)
        if account and row.status != mirrors.GONE and (row.id, account.address) not in copied:
            mirrors.follow(
                Effect(connection, business, effect_key("copy", business.id, {"at": now}, row.id), row.call_id, now),
                row,
            )


def _take_over(
    connection: Connection, _: str, business: Business, copy: Row[Any], found: tuple[str, Event] | None, now: datetime
) -> None:
    appointment = appointments.one(connection, business.id, copy.appointment_id)
    if appointment is None:
        return
    business = languages.as_met(connection, business, appointment.call_id)
    effect = Effect(connection, business, effect_key(copy.uid, "calendar", {}, copy.revision), appointment.call_id, now)
    if found is None:
        if mirrors.adopt(connection, copy, None):
            appointments.cancel(effect, appointment.id)
        return
    staff, event = found
    if mirrors.adopt(connection, copy, (business.calendars[staff].address, event.start, event.end)):
        appointments.moved_by_staff(effect, appointment, staff, event.start, event.end)


async def read_in(store: Store, business: Business, now: datetime) -> None:
    """While any calendar cannot be read nothing is cancelled, since a missing entry may have been moved to that one."""
    calendars = {name: open_calendar(account, business.zone) for name, account in business.calendars.items()}
    owners = {account.address: name for name, account in business.calendars.items()}
    await store.change(_copy_the_rest, business, now)
    # Ours are read first, so that any change that we make meanwhile shows as a later revision.
    copies = [
        copy
        for copy in await store.read(mirrors.ending_after, now - _MISSED)
        if copy.written == copy.revision and copy.calendar in owners
    ]
    if not copies:
        return
    span = now - _MISSED, max(now, *(copy.end for copy in copies))
    listings = await asyncio.gather(*(one.events(*span) for one in calendars.values()), return_exceptions=True)
    failures = [listing for listing in listings if isinstance(listing, BaseException)]
    listed = {
        name: {event.uid: event for event in events}
        for name, events in zip(calendars, listings, strict=True)
        if not isinstance(events, BaseException)
    }

    async def locate(copy: Row[Any]) -> tuple[str, Event] | None:
        for name in sorted(listed, key=lambda name: name != owners[copy.calendar]):
            if event := listed[name].get(copy.uid) or await calendars[name].find(copy.uid):
                return name, replace(event, end=min(max(event.end, event.start), event.start + _LONGEST))
        return None

    for copy in (copy for copy in copies if owners[copy.calendar] in listed):
        if not (found := await locate(copy)) and (failures or copy.end < now):
            continue  # tidying away a past entry cancels nothing
        if not found or (found[0], found[1].start, found[1].end) != (owners[copy.calendar], copy.start, copy.end):
            await store.change(_take_over, business, copy, found, now)
    if failures:
        raise failures[0]

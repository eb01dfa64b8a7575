"""Carries out what the tasks need: each effect of `tasks/effects.py` has a function here."""

import asyncio
import contextlib
from collections.abc import Callable
from dataclasses import asdict, replace
from datetime import datetime, timedelta
from functools import partial, singledispatch
from typing import Any

from sqlalchemy.exc import SQLAlchemyError

from frontdesk.call import declared, identity
from frontdesk.call.state import Call
from frontdesk.connectors import back_end
from frontdesk.connectors.calendars.reading import busy_elsewhere
from frontdesk.language import language_for
from frontdesk.office.business import Service
from frontdesk.office.records import Appointment, Dependant, Invoice, Message
from frontdesk.office.slots import Busy, unseen_in
from frontdesk.store import appointments, customers, households, messages, outbox, texts
from frontdesk.store.deferred import LeftMessage
from frontdesk.store.effects import Effect, Refused, Result, effect_key, result_of
from frontdesk.tasks import effects as needs
from frontdesk.tasks.people import ALERT

SAVE_PATIENCE = 3.0
STILL_FRESH = timedelta(seconds=45)


class LastLooks(dict[needs.Taken, tuple[datetime, list[Busy]]]):
    """At the outside calendars."""


class CalendarsDown(dict[str, datetime]):
    """When each was found so. One that hangs must not make the caller wait at every look."""


@singledispatch
async def carry_out(effect: needs.Effect[Any], call: Call) -> Any:
    raise NotImplementedError(type(effect).__name__)


carry_out.register(needs.TryIdentity, identity.try_identity)
carry_out.register(needs.LookUp, declared.look_up)
carry_out.register(needs.WriteRemotely, declared.write)


def _service(call: Call, name: str) -> Service:
    service = call.business.service(name)
    assert service
    return service


async def _look(
    call: Call, service: Service, staff: str | None, start: datetime, end: datetime, moving: int | None
) -> list[Busy]:
    found = call.state(CalendarsDown)
    down = [name for name, at in found.items() if call.now() - at <= STILL_FRESH]
    busy = await busy_elsewhere(call.store, call.business, service, staff, start, end, moving, down)
    found.update({name: call.now() for name in unseen_in(busy) if name not in down})
    return busy


@carry_out.register
async def _taken(effect: needs.Taken, call: Call) -> list[Busy]:
    looks, span = call.state(LastLooks), (effect.start, effect.end, effect.moving)
    if effect not in looks or call.now() - looks[effect][0] > STILL_FRESH:
        service = _service(call, effect.service)
        looks[effect] = call.now(), await _look(call, service, effect.staff, *span)
    return await call.store.read(appointments.busy, *span) + looks[effect][1]


@carry_out.register
async def _upcoming(effect: needs.Upcoming, call: Call) -> list[Appointment]:
    rows = await call.store.read(
        appointments.upcoming, call.now(), customer_id=effect.customer_id, call_id=call.id, name=effect.name
    )
    if effect.first_timer and call.caller_id:
        theirs = await call.store.read(appointments.of_first_timer, call.now(), effect.first_timer, call.caller_id)
        rows = sorted({row.id: row for row in (*rows, *theirs)}.values(), key=lambda row: row.start)
    found = (appointments.as_record(row._mapping, call.business.zone) for row in rows)
    return [replace(one, staff=call.business.staff_name(one.staff)) for one in found]


@carry_out.register
async def _dependants(effect: needs.Dependants, call: Call) -> list[Dependant]:
    return await call.store.read(households.dependants_of, effect.customer_id, call.now().date())


@carry_out.register
async def _untold(effect: needs.Untold, call: Call) -> Appointment | None:
    row = (
        await call.store.read(appointments.untold, effect.name, effect.start, call.caller_id)
        if call.caller_id
        else None
    )
    return appointments.as_record(row._mapping, call.business.zone) if row else None


@carry_out.register
async def _at_limit(effect: needs.AtLimit, call: Call) -> bool:
    return await call.store.read(
        appointments.at_limit, call.business.booking_limits, call.id, call.caller_id, call.now()
    )


@carry_out.register
async def _last_seen_by(effect: needs.LastSeenBy, call: Call) -> str | None:
    stored = await call.store.read(appointments.last_seen_by, effect.customer_id)
    return stored and call.business.staff_name(stored)


@carry_out.register
async def _invoices(effect: needs.Invoices, call: Call) -> list[Invoice]:
    if service := call.business.back_end:
        return await back_end.invoices(service, effect.customer.reference) if effect.customer.reference else []
    return await call.store.read(customers.invoices_of, effect.customer.id, call.now().date())


@carry_out.register
async def _may_text(effect: needs.MayText, call: Call) -> bool:
    return await call.store.database.run(lambda c: texts.may_text(c, call.business, effect.number, call.id, call.now()))


@carry_out.register
async def _opt_out(effect: needs.OptOut, call: Call) -> None:
    await call.store.change(texts.set_opted_out, effect.number, out=True)


def _key(call: Call, change: needs.Change[Any]) -> str:
    """From what it means. When a time was offered is no part of that."""
    values = asdict(change)
    values.get("slot", {}).pop("offered_at", None)
    return effect_key(call.id, type(change).__name__, values, change.task)


async def _in_the_diary(
    call: Call, change: needs.Change[Any], kind: str, work: Callable[[Effect], Result]
) -> Appointment | needs.Refusal:
    try:
        return appointments.as_record(await call.once(_key(call, change), kind, work), call.business.zone)
    except appointments.AtLimit:
        return "limit"
    except Refused as refused:
        return "unseen" if isinstance(refused, appointments.NotFree) and refused.why == "unseen" else "gone"


async def _look_again(
    call: Call, change: needs.Book | needs.Reschedule, service: Service, moving: int | None = None
) -> list[Busy]:
    """At the outside calendars, at the moment of the commit. One that an earlier worker made needs no look."""
    if call.retaking and await call.store.database.run(partial(result_of, key=_key(call, change))) is not None:
        return []
    slot = change.slot
    call.forget(LastLooks)
    end = slot.start + service.duration + service.buffer
    return await _look(call, service, slot.staff or None, slot.start, end, moving)


@carry_out.register
async def _book(change: needs.Book, call: Call) -> Appointment | needs.Refusal:
    service = _service(call, change.service)
    values: dict[str, Any] = {name: value for name, value in vars(change).items() if name != "task"}
    booking = appointments.Booking(**{**values, "service": service})
    elsewhere = await _look_again(call, change, service)

    def work(effect: Effect) -> Result:
        limits = call.business.booking_limits
        if appointments.at_limit(effect.connection, call.business.id, limits, call.id, call.caller_id, effect.now):
            raise appointments.AtLimit
        return appointments.book(effect, booking, elsewhere)

    return await _in_the_diary(call, change, "book", work)


@carry_out.register
async def _reschedule(change: needs.Reschedule, call: Call) -> Appointment | needs.Refusal:
    service, old = _service(call, change.service), change.appointment
    elsewhere = await _look_again(call, change, service, old.id)

    def work(effect: Effect) -> Result:
        appointments.require_unchanged(effect, old)
        if service.name != old.service:
            appointments.require_in_area(effect, service, change.place)
        return appointments.move(effect, old.id, service, change.slot, False, change.fee, elsewhere, change.details)

    return await _in_the_diary(call, change, "move", work)


@carry_out.register
async def _cancel(change: needs.Cancel, call: Call) -> Appointment | needs.Refusal:
    def work(effect: Effect) -> Result:
        appointments.require_unchanged(effect, change.appointment)
        return appointments.cancel(effect, change.appointment.id, change.fee)

    return await _in_the_diary(call, change, "cancel", work)


async def leave_or_keep_trying(call: Call, key: str, message: Message, completes: str | None = None) -> bool:
    """A message is the way out when the database is down, so it cannot depend on the database being up."""
    left = LeftMessage(message, completes)
    with contextlib.suppress(SQLAlchemyError, TimeoutError):
        await asyncio.wait_for(call.once(key, message.kind, left.store), SAVE_PATIENCE)
        return True
    await call.spool(key, left)
    return False


@carry_out.register
async def _leave(change: needs.Leave, call: Call) -> bool:
    message, alert_key = (
        replace(change.message, name=change.message.name or messages.UNKNOWN),
        effect_key(call.id, "emergency", {}, 0),
    )
    if change.reason and not message.text:
        for_staff = call.business.speaking(call.business.own_language)
        say = language_for(for_staff.language).say
        message = replace(message, text=f"{say('staff_call_back')} {say.all([change.reason], for_staff)}".strip(" ."))
    key = alert_key if change.task == ALERT else _key(call, change)
    return await leave_or_keep_trying(call, key, message, alert_key if change.completes else None)


@carry_out.register
async def _dispute(change: needs.Dispute, call: Call) -> None:
    await call.once(_key(call, change), "dispute", partial(messages.leave, message=change.message))


@carry_out.register
async def _mail_link(change: needs.MailLink, call: Call) -> None:
    def queue(effect: Effect) -> Result:
        outbox.tell_customer(effect, "payment_link", change.payload, "email", change.email)
        return {}

    await call.once(_key(call, change), "payment_link", queue)


@carry_out.register
async def _send_text(change: needs.SendText, call: Call) -> bool:
    try:
        await call.once(
            _key(call, change), "text", lambda e: texts.queue(e, change.kind, change.number, change.payload)
        )
    except Refused:
        return False
    return True

"""Forgetting: by age, and for one caller."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Table, delete, false, or_, select

from frontdesk.office.identity import name_key
from frontdesk.store import mirrors
from frontdesk.store.effects import in_place_of_a_call
from frontdesk.store.forms import forget_notes
from frontdesk.store.schema import (
    appointments,
    blocks,
    call_terms,
    calls,
    customers,
    dependants,
    effects,
    forms,
    identity_failures,
    invoices,
    live_calls,
    messages,
    outbox,
    recordings,
    remote_writes,
    unanswered,
)

_PARTS_OF_A_CALL = (effects, remote_writes, recordings, call_terms, unanswered, live_calls)


def _delete(connection: Connection, business: str, which: Mapping[Table, ColumnElement[bool]]) -> dict[str, int]:
    deleted = {
        table.name: connection.execute(delete(table).where(table.c.business == business, condition)).rowcount
        for table, condition in which.items()
    }
    mirrors.drop_orphans(connection, business)
    return {name: count for name, count in deleted.items() if name not in (call_terms.name, forms.name)}


def purge(connection: Connection, business: str, before: datetime) -> dict[str, int]:
    """Customers, their dependants, invoices and anything still to be sent are kept."""
    old_calls = calls.c.started < before
    which = {
        **{table: table.c.call_id.in_(select(calls.c.id).where(old_calls)) for table in _PARTS_OF_A_CALL},
        blocks: blocks.c.end < before,
        forms: forms.c.sent < before,
        calls: old_calls,
        messages: messages.c.created < before,
        appointments: appointments.c.end < before,
        outbox: (outbox.c.created < before) & (outbox.c.status != "queued"),
        identity_failures: identity_failures.c.at < before,
    }
    return _delete(connection, business, which)


def erase(connection: Connection, business: str, *, phone: str | None, name: str | None) -> dict[str, int]:
    """Everything filed under that number or name; with both, only the person of that name on that number."""

    def theirs(table: Table, *phone_columns: str) -> set[int | str]:
        query = select(table.c.id, table.c.name).where(table.c.business == business)
        if phone:
            query = query.where(or_(false(), *(table.c[column] == phone for column in phone_columns)))
        return {row.id for row in connection.execute(query) if not name or name_key(row.name or "") == name_key(name)}

    people = theirs(customers, "phone", "other_phone")
    children = _children_called(connection, business, name, phone)
    which: dict[Table, ColumnElement[bool]] = {
        table: table.c.id.in_(theirs(table, "phone")) | table.c.customer_id.in_(people)
        for table in (appointments, messages)
    }
    # A visit that someone else in the household booked for a shared dependant is that person's, and stays.
    which[appointments] |= appointments.c.dependant_id.in_(children)
    their_calls = theirs(calls, "phone", "caller_id")
    their_calls.update(connection.scalars(select(calls.c.id).where(calls.c.customer_id.in_(people))))
    for table, condition in which.items():
        their_calls.update(connection.scalars(select(table.c.call_id).where(condition, table.c.call_id.is_not(None))))
    their_calls.update(
        map(in_place_of_a_call, connection.scalars(select(appointments.c.id).where(which[appointments])))
    )
    which |= {
        calls: calls.c.id.in_(their_calls),
        **{table: table.c.call_id.in_(their_calls) for table in (*_PARTS_OF_A_CALL, outbox)},
        invoices: invoices.c.customer_id.in_(people),
        dependants: dependants.c.customer_id.in_(people) | dependants.c.id.in_(children),
        customers: customers.c.id.in_(people),
    }
    their_appointments = select(appointments.c.id).where(which[appointments])
    mirrors.erase(connection, business, their_appointments, datetime.now(UTC))
    forget_notes(connection, business)
    return _delete(connection, business, which)


def _children_called(connection: Connection, business: str, name: str | None, phone: str | None) -> set[int]:
    """A child may be on record by a first name alone, and then has the surname of the adult."""
    if not name:
        return set()
    query = select(dependants, customers.c.name_key).join(customers, customers.c.id == dependants.c.customer_id)
    query = query.where(dependants.c.business == business, dependants.c.kind == "child")
    if phone:
        query = query.where((customers.c.phone == phone) | (customers.c.other_phone == phone))

    def full_name(child: Row[Any]) -> str:
        own = name_key(child.name)
        return own if " " in own else f"{own} {child.name_key.rpartition(' ')[2]}"

    return {child.id for child in connection.execute(query) if full_name(child) == name_key(name)}

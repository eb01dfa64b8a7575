"""Forgetting: by age, and for one caller."""

from collections.abc import Mapping
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, Table, delete, exists, false, or_, select

from frontdesk.office.identity import name_key
from frontdesk.store.schema import (
    appointments,
    blocks,
    call_terms,
    calls,
    customers,
    effects,
    identity_failures,
    invoices,
    messages,
    mirrors,
    outbox,
    recordings,
    remote_writes,
    unanswered,
)

_PARTS_OF_A_CALL = (effects, remote_writes, recordings, call_terms, unanswered)


def _delete(connection: Connection, business: str, which: Mapping[Table, ColumnElement[bool]]) -> dict[str, int]:
    deleted = {
        table.name: connection.execute(delete(table).where(table.c.business == business, condition)).rowcount
        for table, condition in which.items()
    }
    connection.execute(
        delete(mirrors).where(
            mirrors.c.business == business, ~exists().where(appointments.c.id == mirrors.c.appointment_id)
        )
    )
    return {name: count for name, count in deleted.items() if name != call_terms.name}


def purge(connection: Connection, business: str, before: datetime) -> dict[str, int]:
    """Customers, invoices and anything still to be sent are kept."""
    old_calls = calls.c.started < before
    which = {
        **{table: table.c.call_id.in_(select(calls.c.id).where(old_calls)) for table in _PARTS_OF_A_CALL},
        blocks: blocks.c.end < before,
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

    people = theirs(customers, "phone")
    which: dict[Table, ColumnElement[bool]] = {
        table: table.c.id.in_(theirs(table, "phone")) | table.c.customer_id.in_(people)
        for table in (appointments, messages)
    }
    their_calls = theirs(calls, "phone", "caller_id")
    their_calls.update(connection.scalars(select(calls.c.id).where(calls.c.customer_id.in_(people))))
    for table, condition in which.items():
        their_calls.update(connection.scalars(select(table.c.call_id).where(condition, table.c.call_id.is_not(None))))
    which |= {
        calls: calls.c.id.in_(their_calls),
        **{table: table.c.call_id.in_(their_calls) for table in (*_PARTS_OF_A_CALL, outbox)},
        invoices: invoices.c.customer_id.in_(people),
        customers: customers.c.id.in_(people),
    }
    return _delete(connection, business, which)

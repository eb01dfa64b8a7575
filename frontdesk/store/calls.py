"""The record of each call."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, select, update

from frontdesk.store.database import upsert
from frontdesk.store.schema import calls


def save(connection: Connection, business: str, call_id: str, record: Mapping[str, Any]) -> None:
    row = upsert(connection, calls).values(id=call_id, business=business, **record)
    # A save that was slow in its thread must not reopen a record that has since been closed.
    still_open = calls.c.ended.is_(None)
    connection.execute(row.on_conflict_do_update(index_elements=["id"], set_=dict(record), where=still_open))


def mark_transferred(connection: Connection, business: str, call_id: str, now: datetime) -> None:
    connection.execute(update(calls).where(calls.c.business == business, calls.c.id == call_id).values(transferred=now))


def follows_a_transfer(
    connection: Connection, business: str, call_id: str, caller_id: str | None, within: timedelta
) -> bool:
    """Whether this call began just after another from the same number was sent away."""
    started = connection.execute(select(calls.c.started).where(calls.c.id == call_id)).scalar_one()
    earlier = select(calls.c.id).where(
        calls.c.business == business,
        calls.c.caller_id == caller_id,
        calls.c.transferred.between(started - within, started),
    )
    return connection.scalar(earlier.limit(1)) is not None

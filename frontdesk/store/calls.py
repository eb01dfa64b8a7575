"""The record of each call."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, UpdateBase, delete, exists, select, update

from frontdesk.office.business import Business
from frontdesk.store import search, trends
from frontdesk.store.database import upsert
from frontdesk.store.schema import calls, live_calls

_LONG_DEAD = timedelta(minutes=1)


def save(connection: Connection, business: Business, call_id: str, record: Mapping[str, Any]) -> None:
    row = upsert(connection, calls).values(id=call_id, business=business.id, **record)
    # A save that was slow in its thread must not reopen a record that has since been closed.
    still_open = calls.c.ended.is_(None)
    change = row.on_conflict_do_update(index_elements=["id"], set_=dict(record), where=still_open)
    if record["ended"]:
        _close(connection, business, change)
    else:
        connection.execute(change)


def _close(connection: Connection, business: Business, change: UpdateBase) -> bool:
    if call := connection.execute(change.returning(calls)).first():
        connection.execute(delete(live_calls).where(live_calls.c.call_id == call.id))
        search.index(connection, call, business.country)
        trends.count(connection, call, business.zone)
    return call is not None


def one(connection: Connection, business: str, call_id: str) -> Row[Any] | None:
    return connection.execute(select(calls).where(calls.c.business == business, calls.c.id == call_id)).first()


def in_progress(connection: Connection, business: str, now: datetime) -> list[Row[Any]]:
    # Filtered here, or the database may walk all of the business's calls and not the few that are alive.
    alive = connection.execute(select(calls).where(calls.c.seen.between(now - _LONG_DEAD, now + _LONG_DEAD)))
    return sorted((call for call in alive if call.business == business), key=lambda call: call.started)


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


def mark_alive(connection: Connection, call_id: str, now: datetime) -> None:
    connection.execute(update(calls).where(calls.c.id == call_id, calls.c.ended.is_(None)).values(seen=now))


def silent_since(connection: Connection, businesses: Collection[str], moment: datetime) -> Sequence[Row[Any]]:
    """Of those that cannot be taken over: typed chats, and the calls of an earlier release's workers."""
    silent = calls.c.seen < moment, ~exists().where(live_calls.c.call_id == calls.c.id)
    return connection.execute(select(calls).where(*silent, calls.c.business.in_(businesses))).all()


def mark_dropped(connection: Connection, business: Business, call_id: str, now: datetime) -> bool:
    """False if it has ended meanwhile, or another worker was first."""
    closed = {"ended": now, "seen": None, "outcome": "dropped", "end_reason": "dropped"}
    still_open = update(calls).where(calls.c.id == call_id, calls.c.ended.is_(None))
    return _close(connection, business, still_open.values(closed))

"""Calls that were accepted, so that one whose worker dies before answering it is not left ringing."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, delete, exists, select, update

from frontdesk.store.database import upsert
from frontdesk.store.schema import arrivals, calls, live_calls


def note(connection: Connection, call_id: str, room: str, now: datetime) -> None:
    connection.execute(upsert(connection, arrivals).values(call_id=call_id, room=room, at=now).on_conflict_do_nothing())


def unanswered(connection: Connection, before: datetime) -> Sequence[Row[Any]]:
    """Those that have a record by now, or came to a call in progress, are forgotten."""
    recorded = exists().where(calls.c.id == arrivals.c.call_id) | exists().where(live_calls.c.room == arrivals.c.room)
    old = connection.execute(select(arrivals, recorded.label("recorded")).where(arrivals.c.at < before)).all()
    for arrival in old:
        if arrival.recorded:
            forget(connection, arrival.call_id)
    return [arrival for arrival in old if not arrival.recorded]


def forget(connection: Connection, call_id: str) -> None:
    connection.execute(delete(arrivals).where(arrivals.c.call_id == call_id))


def renew(connection: Connection, call_id: str, now: datetime) -> bool:
    """True for the one watcher that is to act on it. It then waits anew, under an id that is no job's."""
    renewal = update(arrivals).where(arrivals.c.call_id == call_id).values(call_id=f"after {call_id}", at=now)
    return bool(connection.execute(renewal).rowcount)

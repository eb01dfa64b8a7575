"""The switch that sends all of a business's calls to people."""

from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, delete, insert, select

from frontdesk.store.schema import diversions


def current(connection: Connection, business: str) -> Row[Any] | None:
    return connection.execute(select(diversions).where(diversions.c.business == business)).first()


def switch(connection: Connection, business: str, *, on: bool, by: str, now: datetime) -> None:
    connection.execute(delete(diversions).where(diversions.c.business == business))
    if on:
        connection.execute(insert(diversions).values(business=business, since=now, by=by))

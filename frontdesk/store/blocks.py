"""Time that staff have taken out of the diary."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, delete, insert, select

from frontdesk.office.slots import Busy
from frontdesk.store.schema import blocks


def during(connection: Connection, business: str, start: datetime, end: datetime) -> Sequence[Row[Any]]:
    query = select(blocks).where(blocks.c.business == business, blocks.c.end > start, blocks.c.start < end)
    return connection.execute(query).all()


def add(connection: Connection, business: str, time: Busy, reason: str) -> None:
    """Needs the business's lock. The same block twice is one."""
    known = during(connection, business, time.start, time.end)
    if time not in (Busy(block.staff, block.start, block.end) for block in known):
        values = {"staff": time.staff, "start": time.start, "end": time.end, "reason": reason}
        connection.execute(insert(blocks).values(business=business, **values))


def remove(connection: Connection, business: str, block_id: int) -> None:
    connection.execute(delete(blocks).where(blocks.c.business == business, blocks.c.id == block_id))

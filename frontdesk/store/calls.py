"""The record of each call."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection

from frontdesk.store.database import upsert
from frontdesk.store.schema import calls


def save(connection: Connection, business: str, call_id: str, record: Mapping[str, Any]) -> None:
    row = upsert(connection, calls).values(id=call_id, business=business, **record)
    # A save that was slow in its thread must not reopen a record that has since been closed.
    still_open = calls.c.ended.is_(None)
    connection.execute(row.on_conflict_do_update(index_elements=["id"], set_=dict(record), where=still_open))

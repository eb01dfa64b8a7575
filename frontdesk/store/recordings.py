"""A call's audio lies in the database, so every host can reach it and it is deleted with its call."""

from sqlalchemy import Connection, select

from frontdesk.store.database import upsert
from frontdesk.store.schema import recordings


def keep(connection: Connection, business: str, call_id: str, audio: bytes) -> None:
    row = upsert(connection, recordings).values(business=business, call_id=call_id, audio=audio)
    connection.execute(row.on_conflict_do_nothing(index_elements=["call_id"]))


def exists(connection: Connection, business: str, call_id: str) -> bool:
    query = select(recordings.c.id).where(recordings.c.business == business, recordings.c.call_id == call_id)
    return connection.scalar(query) is not None


def audio(connection: Connection, business: str, call_id: str) -> bytes | None:
    query = select(recordings.c.audio).where(recordings.c.business == business, recordings.c.call_id == call_id)
    found: bytes | None = connection.scalar(query)
    return found

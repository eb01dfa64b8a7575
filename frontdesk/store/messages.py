"""Messages for staff: ordinary ones, call-backs, disputes and emergencies."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, insert, select, update

from frontdesk.office.records import Message
from frontdesk.store import outbox, texts
from frontdesk.store.effects import Effect, Result, once
from frontdesk.store.schema import effects, messages

UNKNOWN = "Unknown caller"


def call_back(why: str, name: str | None, phone: str | None) -> Message:
    return Message("callback", name or UNKNOWN, phone, f"{why} Please call them back.")


def leave(effect: Effect, message: Message, completes: str | None = None) -> Result:
    """`completes` is the key of an earlier message that this one takes the place of. Staff are told of it again."""
    earlier = (
        effect.connection.scalar(select(effects.c.result).where(effects.c.key == completes)) if completes else None
    )
    new = insert(messages).values(business=effect.business.id, call_id=effect.call_id, created=effect.now)
    change = update(messages).where(messages.c.id == earlier["id"]).values(done=None, done_by=None) if earlier else new
    message_id = effect.connection.execute(change.values(**asdict(message)).returning(messages.c.id)).scalar_one()
    if completes and not earlier:  # that one is still in a spool, and must not come in beside this
        once(replace(effect, key=completes), message.kind, lambda _: {"id": message_id})
    payload = {"id": message_id, "name": message.name, "phone": message.phone, "text": message.text}
    outbox.tell_staff(effect, message.kind, payload | dict(message.details))
    if message.kind == "emergency":
        texts.alert_staff(effect, message.phone)
    return {"id": message_id}


def waiting(connection: Connection, business: str, limit: int, before: int | None = None) -> Sequence[Row[Any]]:
    query = select(messages).where(messages.c.business == business, messages.c.done.is_(None))
    query = query.where(messages.c.id < before) if before else query
    return connection.execute(query.order_by(messages.c.id.desc()).limit(limit)).all()


def last_done(connection: Connection, business: str, limit: int) -> Sequence[Row[Any]]:
    query = select(messages).where(messages.c.business == business, messages.c.done.is_not(None))
    return connection.execute(query.order_by(messages.c.done.desc()).limit(limit)).all()


def from_call(connection: Connection, business: str, call_id: str) -> list[Row[Any]]:
    rows = connection.execute(select(messages).where(messages.c.call_id == call_id))
    return [row for row in rows if row.business == business]


def mark(connection: Connection, business: str, message_id: int, done: datetime | None, by: str) -> bool:
    change = update(messages).where(messages.c.business == business, messages.c.id == message_id)
    return bool(connection.execute(change.values(done=done, done_by=by if done else None)).rowcount)

"""Messages for staff: ordinary ones, call-backs, disputes and emergencies."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field

from sqlalchemy import insert

from frontdesk.store import outbox
from frontdesk.store.effects import Effect, Result
from frontdesk.store.schema import messages


@dataclass(frozen=True)
class Message:
    kind: str
    name: str
    phone: str | None
    text: str
    customer_id: int | None = None
    details: Mapping[str, str] = field(default_factory=dict)


def call_back(why: str, name: str | None, phone: str | None) -> Message:
    return Message("callback", name or "Unknown caller", phone, f"{why} Please call them back.")


def leave(effect: Effect, message: Message) -> Result:
    row = insert(messages).values(
        business=effect.business.id, call_id=effect.call_id, created=effect.now, **asdict(message)
    )
    message_id = effect.connection.execute(row.returning(messages.c.id)).scalar_one()
    payload = {"id": message_id, "name": message.name, "phone": message.phone, "text": message.text}
    outbox.tell_staff(effect, message.kind, payload | dict(message.details))
    return {"id": message_id}

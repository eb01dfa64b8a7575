"""Changes in other systems. Each is recorded before it is sent, so none is repeated blindly or forgotten.

    sending --it answers--> done or refused
    sending --no answer, or its worker dies--> unconfirmed, with a message for staff
    unconfirmed --the other system later shows it--> done

A caller's request is not sent while its like is sending, has a message that staff have not marked done, or went
through without their hearing so.
"""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from typing import Any, TypedDict

from sqlalchemy import Connection, Row, delete, insert, select, update

from frontdesk.office.call_events import of_kind
from frontdesk.office.records import Message
from frontdesk.store import messages, outbox
from frontdesk.store.effects import Effect
from frontdesk.store.schema import calls, remote_writes
from frontdesk.store.schema import messages as message_rows

ABANDONED_AFTER = timedelta(seconds=30)  # well past the time that a call waits for an answer
ASKED_ABOUT_FOR = timedelta(hours=1)


class Request(TypedDict):
    """What staff need in order to look into it."""

    arguments: dict[str, Any]
    name: str | None
    phone: str | None
    caller_id: str | None
    customer_id: int | None


def _same_caller(earlier: Row[Any], effect: Effect, request: Request) -> bool:
    known = (request[name] and request[name] == earlier.request[name] for name in ("caller_id", "customer_id"))
    return earlier.call_id == effect.call_id or any(known)


def _went_unheard(connection: Connection, earlier: Row[Any]) -> bool:
    call = connection.execute(select(calls).where(calls.c.id == earlier.call_id)).first()
    if call is None:
        return False
    return call.outcome in ("dropped", "in progress") or any(tool["untold"] for tool in of_kind(call.events, "tool"))


def _stands_in_the_way(connection: Connection, earlier: Row[Any], effect: Effect) -> bool:
    if earlier.key == effect.key or earlier.status in ("sending", "refused"):
        return bool(earlier.status != "refused")
    if earlier.message_id:
        waiting = select(message_rows.c.id).where(
            message_rows.c.id == earlier.message_id, message_rows.c.done.is_(None)
        )
        return connection.scalar(waiting) is not None
    recent = earlier.call_id != effect.call_id and effect.now - earlier.began < timedelta(days=1)
    if not (recent and _went_unheard(connection, earlier)):
        return False
    # They hear of it in this call, and a repeat after that is deliberate.
    connection.execute(update(remote_writes).where(remote_writes.c.id == earlier.id).values(call_id=effect.call_id))
    return True


def begin(effect: Effect, tool: str, meaning: str, request: Request) -> Row[Any] | None:
    """Needs the business's lock. Gives the earlier write that this would repeat, or None if it may be sent."""
    connection, columns = effect.connection, remote_writes.c
    for earlier in connection.execute(select(remote_writes).where(columns.meaning == meaning)).all():
        if _same_caller(earlier, effect, request) and _stands_in_the_way(connection, earlier, effect):
            return earlier
    connection.execute(delete(remote_writes).where(columns.key == effect.key))
    identity = {"business": effect.business.id, "key": effect.key, "meaning": meaning, "call_id": effect.call_id}
    connection.execute(
        insert(remote_writes).values(tool=tool, status="sending", request=request, began=effect.now, **identity)
    )
    return None


def with_key(connection: Connection, key: str) -> Row[Any] | None:
    return connection.execute(select(remote_writes).where(remote_writes.c.key == key)).first()


def _move_on(effect: Effect, before: str, **values: Any) -> Row[Any] | None:
    change = update(remote_writes).where(remote_writes.c.key == effect.key, remote_writes.c.status == before)
    return effect.connection.execute(change.values(values).returning(remote_writes)).first()


def settle(effect: Effect, status: str, said: str) -> None:
    _move_on(effect, "sending", status=status, said=said)


def raise_with_staff(effect: Effect) -> None:
    if (write := _move_on(effect, "sending", status="unconfirmed")) is None:
        return
    request: Request = write.request
    text = (
        f"“{write.tool.replace('_', ' ').capitalize()}” was sent for this caller, and no confirmation came back."
        " Check whether it went through, and let them know."
    )
    details = {name: str(value) for name, value in request["arguments"].items()} | {"reference": write.key}
    message = Message(
        "unconfirmed", request["name"] or "Unknown caller", request["phone"], text, request["customer_id"], details
    )
    _move_on(effect, "unconfirmed", message_id=messages.leave(effect, message)["id"])


def confirm_late(effect: Effect) -> None:
    """The message stays, since the caller has still to be told."""
    if write := _move_on(effect, "unconfirmed", status="done"):
        news = " Update: your system has since confirmed that it went through."
        theirs = update(message_rows).where(message_rows.c.id == write.message_id)
        effect.connection.execute(theirs.values(text=message_rows.c.text + news))
        outbox.tell_staff(
            effect, "confirmed", {"id": write.message_id, "name": write.request["name"], "reference": write.key}
        )


def open_ones(connection: Connection, businesses: Collection[str], now: datetime) -> Sequence[Row[Any]]:
    columns = remote_writes.c
    abandoned = (columns.status == "sending") & (columns.began < now - ABANDONED_AFTER)
    unconfirmed = (columns.status == "unconfirmed") & (columns.began > now - ASKED_ABOUT_FOR)
    return connection.execute(
        select(remote_writes).where(abandoned | unconfirmed, columns.business.in_(businesses))
    ).all()

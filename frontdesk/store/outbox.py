"""What has to leave the process, written in the transaction that gave the reason for it."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, case, delete, exists, func, insert, select, update

from frontdesk.language import code_of
from frontdesk.store import languages
from frontdesk.store.database import upsert
from frontdesk.store.effects import Effect
from frontdesk.store.schema import outbox

MAX_ATTEMPTS = 12
LEASE = timedelta(minutes=2)
ERASURE = "calendar_erasure"  # never given up: nothing else is left by which to find the entry


def enqueue(effect: Effect, kind: str, payload: Mapping[str, Any], routes: Sequence[tuple[str, str]]) -> None:
    """`routes` are pairs of channel and target."""
    for index, (channel, target) in enumerate(routes):
        row = upsert(effect.connection, outbox).values(
            business=effect.business.id,
            key=f"{effect.key}-{kind}-{index}",
            call_id=effect.call_id,
            kind=kind,
            channel=channel,
            target=target,
            payload=dict(payload),
            status="queued",
            attempts=0,
            created=effect.now,
            due=effect.now,
        )
        effect.connection.execute(row.on_conflict_do_nothing(index_elements=["key"]))


def tell_staff(effect: Effect, kind: str, payload: Mapping[str, Any]) -> None:
    delivery = effect.business.delivery
    webhook = [("webhook", delivery.webhook)] if delivery.webhook else []
    routes = [*(("email", address) for address in delivery.emails), *webhook]
    enqueue(effect, kind, {**payload, **languages.for_staff(effect.business)}, routes)


def tell_customer(effect: Effect, kind: str, payload: Mapping[str, Any], channel: str, target: str) -> None:
    enqueue(effect, kind, {**payload, "language": code_of(effect.business.language)}, [(channel, target)])


def replace_with_erasure(connection: Connection, business: str, uid: str, now: datetime) -> None:
    """Everything about that calendar entry, since it names the customer."""
    about_it = (outbox.c.business == business) & (outbox.c.channel == "calendar") & (outbox.c.target == uid)
    earlier = connection.execute(delete(outbox).where(about_it).returning(outbox)).all()
    # A write that is under way has to land first.
    leases = [min(item.due, now + LEASE) for item in earlier if item.status == "queued" and item.attempts]
    route = {"kind": ERASURE, "channel": "calendar", "target": uid, "payload": {}}
    state = {"status": "queued", "attempts": 0, "created": now, "due": max([now, *leases])}
    connection.execute(insert(outbox).values(business=business, key=f"{uid}-{ERASURE}", **route, **state))


def claim(
    connection: Connection, businesses: Collection[str], now: datetime, channel: str | None = None
) -> Row[Any] | None:
    """The next item that is due. It falls due again after the lease, should this worker die with it."""
    due = (outbox.c.status == "queued") & (outbox.c.due <= now)
    oldest = select(outbox.c.id).where(due, outbox.c.business.in_(businesses)).order_by(outbox.c.due).limit(1)
    if channel:
        oldest = oldest.where(outbox.c.channel + "" == channel)  # the "" keeps the search on the index of what is due
    if channel == "calendar":  # the writes to one entry go one at a time
        ahead = outbox.alias()
        oldest = oldest.where(
            ~exists().where(ahead.c.status == "queued", ahead.c.target == outbox.c.target, ahead.c.id < outbox.c.id)
        )
    if (item := connection.scalar(oldest)) is None:
        return None
    lease = update(outbox).where(outbox.c.id == item, due).values(due=now + LEASE, attempts=outbox.c.attempts + 1)
    return connection.execute(lease.returning(outbox)).first()


def mark_sent(connection: Connection, item: Row[Any]) -> None:
    connection.execute(update(outbox).where(outbox.c.id == item.id).values(status="sent", error=None))


def mark_in_doubt(connection: Connection, item: Row[Any], since: datetime | None) -> None:
    connection.execute(update(outbox).where(outbox.c.id == item.id).values(in_doubt=since))


def mark_failed(connection: Connection, item: Row[Any], error: str, now: datetime, *, final: bool, wait: float) -> None:
    status = "dead" if item.kind != ERASURE and (final or item.attempts >= MAX_ATTEMPTS) else "queued"
    back_off = timedelta(seconds=min(max(wait, 5 * 2**item.attempts), 3600))
    connection.execute(
        update(outbox).where(outbox.c.id == item.id).values(status=status, error=error, due=now + back_off)
    )


def unsent(connection: Connection, business: str) -> Sequence[Row[Any]]:
    waiting = outbox.c.status.in_(["queued", "dead"])
    return connection.execute(select(outbox).where(waiting, outbox.c.business == business).order_by(outbox.c.id)).all()


def depths(connection: Connection) -> dict[str, int]:
    count = select(func.count()).select_from(outbox)
    return {status: connection.scalar(count.where(outbox.c.status == status)) or 0 for status in ("queued", "dead")}


_HAS_FAILED = outbox.c.status.in_(["queued", "dead"]) & outbox.c.error.is_not(None)
# Whoever retries a dead letter has been told that it may have gone out.
_DOUBT_AFTER_A_RETRY = case((outbox.c.status == "queued", outbox.c.in_doubt))


def failed(connection: Connection, business: str, limit: int) -> Sequence[Row[Any]]:
    """Dead letters first, then what is still being tried."""
    query = select(outbox).where(outbox.c.business == business, _HAS_FAILED).order_by(outbox.c.id.desc()).limit(limit)
    return [row for status in ("dead", "queued") for row in connection.execute(query.where(outbox.c.status == status))][
        :limit
    ]


def retry(connection: Connection, business: str, item_id: int | None, now: datetime) -> None:
    """One item that has failed, or all of them."""
    _requeue(connection, business, _HAS_FAILED & (outbox.c.id == item_id) if item_id else _HAS_FAILED, now)


def retry_dead(connection: Connection, business: str, now: datetime) -> int:
    return _requeue(connection, business, outbox.c.status == "dead", now)


def _requeue(connection: Connection, business: str, which: ColumnElement[bool], now: datetime) -> int:
    change = update(outbox).where(outbox.c.business == business, which)
    change = change.values(status="queued", attempts=0, due=now, error=None, in_doubt=_DOUBT_AFTER_A_RETRY)
    return connection.execute(change).rowcount

"""Appointments' copies in outside calendars. A copy is recorded, under the id that it will have, before it is sent."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, Select, delete, exists, insert, select, update

from frontdesk.store import outbox
from frontdesk.store.effects import Effect, effect_key
from frontdesk.store.schema import appointments, mirrors
from frontdesk.store.sources import is_where_it_came

GONE = "cancelled"
_ERASED = 0  # in place of an appointment's id


def follow(effect: Effect, appointment: Row[Any]) -> None:
    """Queues whatever the calendars need in order to show the appointment as it now is."""
    connection, account = effect.connection, effect.business.calendars.get(appointment.staff)
    home = account.address if account and appointment.status != GONE else None
    wanted = {"status": appointment.status, "start": appointment.start, "end": appointment.end}
    standing = select(mirrors).where(mirrors.c.appointment_id == appointment.id, mirrors.c.status != GONE)
    copies, changed = connection.execute(standing).all(), []
    if not copies and is_where_it_came(appointment._mapping):  # the calendar that it came from has it already
        return
    for copy in copies:
        values = wanted if copy.calendar == home else {"status": GONE}
        if any(getattr(copy, name) != value for name, value in values.items()):
            # Once our time has changed, even there and back, the calendar may hold a write of ours in between.
            known = {
                "revision": copy.revision + 1,
                "written_start": copy.written_start if copy.start == appointment.start else None,
            }
            connection.execute(update(mirrors).where(mirrors.c.id == copy.id).values(**known, **values))
            changed.append(copy.uid)
    if home and all(copy.calendar != home for copy in copies):
        # Google takes only digits and the letters a to v in an id.
        changed.append(uid := "fd" + effect_key(effect.key, home, {}, appointment.id))
        new = {"business": appointment.business, "uid": uid, "appointment_id": appointment.id, "calendar": home}
        connection.execute(insert(mirrors).values(revision=1, written=0, **new, **wanted))
    _queue(effect, appointment, changed)


def rewrite(effect: Effect, appointment: Row[Any]) -> None:
    """For a change to an entry's words alone."""
    standing = update(mirrors).where(mirrors.c.appointment_id == appointment.id, mirrors.c.status != GONE)
    uids = effect.connection.scalars(standing.values(revision=mirrors.c.revision + 1).returning(mirrors.c.uid)).all()
    _queue(replace(effect, key=effect_key(effect.key, "rewrite", {}, appointment.id)), appointment, uids)


def _queue(effect: Effect, appointment: Row[Any], uids: Sequence[str]) -> None:
    routes = [("calendar", uid) for uid in uids]
    outbox.enqueue(effect.about(appointment.id), "calendar_entry", {"name": appointment.name}, routes)


def erase(connection: Connection, business: str, appointment_ids: Select[Any], now: datetime) -> None:
    """Until a calendar has deleted its copy, we keep that copy's id and its calendar, and nothing else."""
    theirs = update(mirrors).where(mirrors.c.business == business, mirrors.c.appointment_id.in_(appointment_ids))
    blank = {"appointment_id": _ERASED, "start": now, "end": now, "written_start": None}
    change = theirs.values(status=GONE, revision=mirrors.c.revision + 1, **blank)
    for uid in connection.scalars(change.returning(mirrors.c.uid)).all():
        outbox.replace_with_erasure(connection, business, uid, now)


def is_erased(copy: Row[Any]) -> bool:
    return bool(copy.appointment_id == _ERASED)


def being_erased(connection: Connection, business: str) -> Sequence[Row[Any]]:
    query = select(mirrors).where(mirrors.c.business == business, mirrors.c.appointment_id == _ERASED)
    return connection.execute(query).all()


def drop_orphans(connection: Connection, business: str) -> None:
    orphan = (mirrors.c.appointment_id != _ERASED) & ~exists().where(appointments.c.id == mirrors.c.appointment_id)
    connection.execute(delete(mirrors).where(mirrors.c.business == business, orphan))


def one(connection: Connection, business: str, uid: str) -> Row[Any] | None:
    return connection.execute(select(mirrors).where(mirrors.c.business == business, mirrors.c.uid == uid)).first()


def ending_after(connection: Connection, business: str, moment: datetime) -> Sequence[Row[Any]]:
    return connection.execute(select(mirrors).where(mirrors.c.business == business, mirrors.c.end > moment)).all()


def not_binding(connection: Connection, business: str, uids: Sequence[str], moving: int | None) -> set[str]:
    """The copies whose time is not really taken: those that we have yet to change, and the one being moved."""
    loose = (mirrors.c.written < mirrors.c.revision) | (mirrors.c.appointment_id == moving)
    return set(
        connection.scalars(select(mirrors.c.uid).where(mirrors.c.business == business, mirrors.c.uid.in_(uids), loose))
    )


def mark_written(connection: Connection, business: str, copy: Row[Any]) -> None:
    same = (mirrors.c.business == business) & (mirrors.c.uid == copy.uid)
    if copy.status == GONE:
        connection.execute(delete(mirrors).where(same))
    else:
        connection.execute(update(mirrors).where(same).values(written=copy.revision, written_start=copy.start))


def adopt(connection: Connection, copy: Row[Any], found: tuple[str, datetime, datetime] | None) -> bool:
    """Takes on the calendar, start and end that staff gave it, or its deletion. False if we have changed it since."""
    same = (mirrors.c.uid == copy.uid) & (mirrors.c.revision == copy.revision)
    if found is None:
        return bool(connection.execute(delete(mirrors).where(same)).rowcount)
    calendar, start, end = found
    revision = {"revision": copy.revision + 1, "written": copy.revision + 1}
    change = (
        update(mirrors).where(same).values(calendar=calendar, start=start, end=end, written_start=start, **revision)
    )
    return bool(connection.execute(change).rowcount)

"""Who has each call that is in a room, and the state with which another worker can go on.

    held --its worker falls silent, or hands it on--> released --one job claims it--> held

A holder's every write begins with `require`, in the same transaction, so one that has lost its call changes nothing.
"""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, delete, exists, or_, select, text, update

from frontdesk.store.database import upsert
from frontdesk.store.schema import calls, live_calls

_live = live_calls.c
_SMALL_COLUMNS = [column for column in _live if column.name not in ("state", "audio")]


class TakenOver(Exception):
    """The call is no longer this worker's."""


@dataclass(frozen=True)
class Seat:
    """One job's place in one call."""

    call_id: str
    business: str
    room: str
    caller: str
    agent: str
    agent_name: str
    holder: str
    process: str


def _change(connection: Connection, *which: Any, **values: Any) -> Row[Any] | None:
    return connection.execute(update(live_calls).where(*which).values(values).returning(*_SMALL_COLUMNS)).first()


def _has_ended(call_id: Any) -> Any:
    return exists().where(calls.c.id == call_id, calls.c.ended.is_not(None))


def is_lost(connection: Connection, seat: Seat) -> bool:
    """Not so a call with no row: it began while the database was away, or its caller was erased."""
    anothers = exists().where(_live.call_id == seat.call_id, _live.holder.is_distinct_from(seat.holder))
    return bool(connection.scalar(select(or_(anothers, _has_ended(seat.call_id)))))


def went_on_without(connection: Connection, call_id: str, holder: str) -> bool:
    anothers = exists().where(_live.call_id == call_id, _live.holder != holder)
    return bool(connection.scalar(select(or_(anothers, _has_ended(call_id).where(calls.c.end_reason != "dropped")))))


def require(connection: Connection, seat: Seat) -> None:
    """Keeps the call from changing hands until the transaction ends."""
    for _ in range(2):
        if _change(connection, _live.call_id == seat.call_id, _live.holder == seat.holder, beats=_live.beats + 1):
            return
        if is_lost(connection, seat):
            break
        new = {"beats": 0, "leaving": False, "crashes": 0, "version": 0, "state": {}}
        connection.execute(upsert(connection, live_calls).values(asdict(seat) | new).on_conflict_do_nothing())
    raise TakenOver


def keep(connection: Connection, seat: Seat, version: int, state: dict[str, Any]) -> None:
    """A save that was slow in its thread must not replace a later one."""
    require(connection, seat)
    _change(connection, _live.call_id == seat.call_id, _live.version < version, version=version, state=state)


def beat(connection: Connection, holders: Collection[str]) -> dict[str, bool]:
    """For each of them that has its call, whether it is asked to hand that on."""
    alive = update(live_calls).where(_live.holder.in_(holders)).values(beats=_live.beats + 1)
    return {row.holder: row.leaving for row in connection.execute(alive.returning(_live.holder, _live.leaving))}


def of(connection: Connection, businesses: Collection[str]) -> Sequence[Row[Any]]:
    """Without their state."""
    return connection.execute(select(*_SMALL_COLUMNS).where(_live.business.in_(businesses))).all()


def one(connection: Connection, call_id: str) -> Row[Any] | None:
    return connection.execute(select(live_calls).where(_live.call_id == call_id)).first()


def callers_in(connection: Connection, room: str) -> set[str]:
    return set(connection.scalars(select(_live.caller).where(_live.room == room, ~_has_ended(_live.call_id))))


def ask_to_leave(connection: Connection, holders: Collection[str]) -> set[str]:
    """Gives the ids of their calls."""
    asked = update(live_calls).where(_live.holder.in_(holders)).values(leaving=True)
    return set(connection.scalars(asked.returning(_live.call_id)))


def hand_on(connection: Connection, seat: Seat, audio: bytes | None, now: datetime) -> None:
    _change(connection, _live.holder == seat.holder, holder=None, leaving=True, released=now, audio=audio)


def take_from(connection: Connection, silent: Row[Any], since: datetime) -> bool:
    """False if its holder has shown life meanwhile, or another watcher was first."""
    if connection.dialect.name == "postgresql":  # a process that froze in a transaction still has its locks
        stuck = "application_name = :process AND xact_start < now() - interval '1 second'"
        ending = f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = current_user AND {stuck}"
        connection.execute(text(f"{ending} AND pid <> pg_backend_pid()"), {"process": silent.process})
    unchanged = _live.holder == silent.holder, _live.beats == silent.beats
    return bool(_change(connection, *unchanged, holder=None, released=since, leaving=False, crashes=_live.crashes + 1))


def forget_crashes(connection: Connection, seat: Seat) -> None:
    _change(connection, _live.holder == seat.holder, crashes=0)


def claim(connection: Connection, call_id: str, *, holder: str, agent: str, process: str) -> Row[Any] | None:
    """The row as it was, for the one job that gets the call."""
    before = one(connection, call_id)
    if before is None:
        return None
    free = _live.call_id == call_id, _live.holder.is_(None), _live.version == before.version, ~_has_ended(call_id)
    return before if _change(connection, *free, holder=holder, agent=agent, process=process, leaving=False) else None


def give_up(connection: Connection, call_id: str) -> Row[Any] | None:
    """Its row, unless a worker has claimed it meanwhile."""
    unclaimed = delete(live_calls).where(_live.call_id == call_id, _live.holder.is_(None))
    return connection.execute(unclaimed.returning(live_calls)).first()

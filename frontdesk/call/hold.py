"""A job's hold on its call: it saves the state, shows that it is alive, and learns when the call is no longer its."""

import asyncio
import contextlib
import threading
import time
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from functools import partial
from typing import Any, ClassVar

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from frontdesk.store import live_calls
from frontdesk.store.database import Database
from frontdesk.store.live_calls import Seat, TakenOver

BEAT, TICK = 0.5, 0.25
OVERDUE = 1.0
HUNG_AFTER = 15.0  # a call whose own thread stands still for this long is left to be taken over
PATIENCE = 3.0  # for the database, which a call can do without


class Hold:
    def __init__(self, database: Database, seat: Seat, version: int = 0) -> None:
        self._database, self.seat, self._version = database, seat, version
        self.state: Callable[[], dict[str, Any]] | None = None
        self.lost = self.asked_to_leave = False
        self.confirmed_at = self._ran_at = time.monotonic()
        self._doubted_at = 0.0
        self._saving: asyncio.Task[bool] | None = None

    def guard(self) -> Callable[[Connection], None]:
        """For a change's transaction, which so stores the state that the change was made from."""
        self._version += 1
        if self.state is None:
            return self.require
        return partial(self._checked, partial(live_calls.keep, version=self._version, state=self.state()))

    def require(self, connection: Connection) -> None:
        self._checked(live_calls.require, connection)

    def _checked(self, work: Callable[[Connection, Seat], None], connection: Connection) -> None:
        try:
            if self.lost:
                raise TakenOver
            work(connection, self.seat)
        except TakenOver:
            self.lost = True
            raise

    async def save(self) -> bool:
        """One at a time, or a database that hangs would take up all of the call's threads."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                while self._saving and not self._saving.done():
                    await asyncio.shield(self._saving)
                self._saving = asyncio.create_task(self._try(self.guard()))
                return await asyncio.shield(self._saving)
        return False

    async def _try(self, work: Callable[[Connection], None]) -> bool:
        try:
            await self._database.run(work)
        except (SQLAlchemyError, TakenOver):
            return False
        return True

    async def forget_crashes(self) -> bool:
        return await self._try(partial(live_calls.forget_crashes, seat=self.seat))

    async def hand_on(self, state: dict[str, Any], audio: bytes | None) -> None:
        """If the database does not take it, the call goes on from its last save, as after a crash."""
        self.lost = True

        def release(connection: Connection) -> None:
            live_calls.keep(connection, self.seat, self._version + 1, state)
            live_calls.hand_on(connection, self.seat, audio, datetime.now(UTC))

        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._try(release), PATIENCE)

    @property
    def is_hung(self) -> bool:
        return time.monotonic() - self._ran_at > HUNG_AFTER

    def _note_any_stall(self) -> None:
        now = time.monotonic()
        if now - max(self._ran_at, self.confirmed_at) > OVERDUE:
            self._doubted_at = now
        self._ran_at = now

    async def is_ours(self) -> bool:
        """Ask before anything that the database cannot refuse. After a freeze it waits for the database's word."""
        self._note_any_stall()
        while self.confirmed_at < self._doubted_at and time.monotonic() - self._doubted_at < PATIENCE and not self.lost:
            await asyncio.sleep(0.02)
        return not self.lost

    async def keep(self, show_life: Callable[[], Awaitable[None]]) -> None:
        """Returns when the call is lost. `show_life` stands in for the beats while the database is slow."""
        _Heart.join(self, self._database)
        try:
            while not self.lost:
                self._note_any_stall()
                if time.monotonic() - self.confirmed_at > OVERDUE:
                    with contextlib.suppress(Exception):
                        await asyncio.wait_for(show_life(), OVERDUE / 2)
                await asyncio.sleep(TICK)
        finally:
            _Heart.leave(self)


class _Heart:
    """One thread beats for all the calls of a process, so that a call's slow tool is not taken for its death."""

    _holds: ClassVar[dict[Hold, Database]] = {}
    _lock = threading.Lock()
    _beating = False

    @classmethod
    def join(cls, hold: Hold, database: Database) -> None:
        with cls._lock:
            cls._holds[hold] = database
            if not cls._beating:
                cls._beating = True
                threading.Thread(target=cls._run, name="heart", daemon=True).start()

    @classmethod
    def leave(cls, hold: Hold) -> None:
        with cls._lock:
            del cls._holds[hold]

    @classmethod
    def _run(cls) -> None:
        while True:
            with cls._lock:
                holds, cls._beating = dict(cls._holds), bool(cls._holds)
            if not holds:
                return
            began = time.monotonic()
            for database in set(holds.values()):
                with contextlib.suppress(SQLAlchemyError):
                    _beat(database, [hold for hold in holds if holds[hold] is database and not hold.is_hung], began)
            time.sleep(max(0.05, began + BEAT - time.monotonic()))


def _beat(database: Database, holds: list[Hold], began: float) -> None:
    with database.transaction() as connection:
        leaving = live_calls.beat(connection, [hold.seat.holder for hold in holds])
        lost = [hold for hold in holds if hold.seat.holder not in leaving and live_calls.is_lost(connection, hold.seat)]
    for hold in holds:
        hold.lost = hold.lost or hold in lost
        hold.asked_to_leave, hold.confirmed_at = leaving.get(hold.seat.holder, False), began

"""The connection to SQLite or PostgreSQL. Calls use `read` and `change`, which keep SQL off the audio loop."""

import asyncio
import copy
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock, Thread
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, StaticPool, Table, create_engine, event, make_url, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError

from frontdesk import settings
from frontdesk.errors import Unavailable, UserError
from frontdesk.store.schema import locks

P = ParamSpec("P")
T = TypeVar("T")
Guard = Callable[[], Callable[[Connection], None]]
IN_MEMORY = "sqlite://"
_MIGRATION_LOCK = 0x66726F6E


def configured_url() -> str:
    return settings.text("FRONTDESK_DATABASE_URL", "sqlite:///frontdesk.db")


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    return postgresql.insert(table) if connection.dialect.name == "postgresql" else sqlite.insert(table)


class Database:
    def __init__(self, url: str) -> None:
        remedy = "Set FRONTDESK_DATABASE_URL to sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME."
        try:
            self.url = make_url(url)
        except (ArgumentError, ValueError):
            raise UserError(f"The database URL cannot be read. {remedy}") from None
        self.name = f"frontdesk {secrets.token_hex(8)}"  # by which PostgreSQL lists our connections
        self._guard: Guard | None = None
        backend = self.url.get_backend_name()
        options: dict[str, Any] = {"hide_parameters": True}
        if backend in ("postgres", "postgresql"):
            self.url = self.url.set(drivername="postgresql+psycopg")
            options |= {"pool_pre_ping": True, "connect_args": {"connect_timeout": 5, "application_name": self.name}}
        elif backend != "sqlite":
            raise UserError(f"'{backend}' databases are not supported. {remedy}")
        elif url == IN_MEMORY:
            options |= {"poolclass": StaticPool, "connect_args": {"check_same_thread": False}}
        else:
            options |= {"connect_args": {"timeout": 15}}
        try:
            self.engine = create_engine(self.url, **options)
        except ImportError:
            raise UserError("PostgreSQL needs the 'postgres' extra: pip install '.[postgres]'.") from None
        self.in_memory = url == IN_MEMORY
        self._only_connection = Lock() if self.in_memory else None
        if backend == "sqlite":
            event.listen(self.engine, "connect", _prepare_sqlite)

    def migrate(self) -> "Database":
        from alembic import command
        from alembic.config import Config
        from alembic.util import CommandError

        config = Config()
        config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
        try:
            with self.engine.begin() as connection:
                # Workers that start together migrate one after the other.
                sqlite_file = connection.dialect.name == "sqlite"
                connection.execute(
                    text("BEGIN IMMEDIATE" if sqlite_file else f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
                )
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
        except DBAPIError as error:
            cause = str(error.orig).splitlines()[0]
            raise Unavailable(f"Cannot open the database {self.url}: {cause}. Check FRONTDESK_DATABASE_URL.") from None
        except CommandError:
            raise UserError(f"The database {self.url} was written by a newer Frontdesk. Upgrade this one.") from None
        return self

    @contextmanager
    def transaction(self, business: str | None = None) -> Iterator[Connection]:
        """With a business, the transaction holds that business's lock from its start."""
        with self._only_connection or Lock(), self.engine.begin() as connection:
            if business is not None:
                first = upsert(connection, locks).values(business=business, changes=1)
                connection.execute(
                    first.on_conflict_do_update(index_elements=["business"], set_={"changes": locks.c.changes + 1})
                )
            yield connection

    def guarded(self, guard: Guard) -> "Database":
        """The same database. Each `run` with a lock asks `guard` for a check, and begins its transaction with that."""
        twin = copy.copy(self)
        twin._guard = guard
        return twin

    async def run(self, work: Callable[[Connection], T], *, lock: str | None = None) -> T:
        check = self._guard() if self._guard and lock else None

        def in_transaction() -> T:
            with self.transaction(lock) as connection:
                if check:
                    check(connection)
                return work(connection)

        return await asyncio.to_thread(in_transaction)

    def eventually(self, work: Callable[[Connection], object], *, lock: str | None = None) -> None:
        """Tries for an hour while the database is away. A function cannot be spooled, so it ends with the process."""

        def keep_trying() -> None:
            for _ in range(1800):
                try:
                    with self.transaction(lock) as connection:
                        work(connection)
                except DBAPIError:
                    time.sleep(2)
                else:
                    return

        Thread(target=keep_trying, daemon=True).start()


class Store:
    """The database as one business sees it."""

    def __init__(self, database: Database, business: str) -> None:
        self.database, self.business = database, business

    async def read(self, query: Callable[Concatenate[Connection, str, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.database.run(lambda connection: query(connection, self.business, *args, **kwargs))

    async def change(self, work: Callable[Concatenate[Connection, str, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.database.run(lambda c: work(c, self.business, *args, **kwargs), lock=self.business)


def _prepare_sqlite(connection: Any, _: Any) -> None:
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA secure_delete=ON")

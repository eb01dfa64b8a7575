"""Writes wait here, on disk, while the database is away. Any process on the same folder and database delivers them."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from threading import Lock, Thread

from pydantic import ValidationError
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DataError, IntegrityError, SQLAlchemyError

from frontdesk.files import as_text
from frontdesk.office.business import Business
from frontdesk.store.database import Database
from frontdesk.store.deferred import Deferred
from frontdesk.store.premises import Premises
from frontdesk.store.spool_folder import SET_ASIDE, SpoolFolder

logger = logging.getLogger(__name__)

POLL = 1.0
_OWN_TRIES = 3600

# A thread of its own keeps the files in order, is never behind hung queries, and is waited for at exit.
_writer = ThreadPoolExecutor(1, "spool")
_being_seen_through: set[tuple[Engine, str]] = set()
_seeing_through = Lock()


def read(file: Path) -> Deferred:
    return Deferred.model_validate_json(as_text(file.read_bytes(), file))  # it may have been mended in any editor


def is_the_file_s_fault(error: Exception) -> bool:
    """As against the disk's or the database's, which may pass."""
    return isinstance(error, DataError | IntegrityError) or not isinstance(error, SQLAlchemyError | OSError)


class Spool:
    def __init__(self, database: Database) -> None:
        self._database, self.folder = database, SpoolFolder(database.url)
        self._complaints: set[str] = set()

    def keep(self, business: Business, deferred: Deferred) -> Future[None]:
        """Returns at once. The future is done when the write is on disk, or the disk has refused it."""
        if not self._database.in_memory:
            return _writer.submit(self._write, business, deferred)
        self._hold_in_memory(business, deferred)
        done: Future[None] = Future()
        done.set_result(None)
        return done

    def _write(self, business: Business, deferred: Deferred) -> None:
        try:
            self.folder.add(business.id, deferred.model_dump_json().encode())
        except (OSError, ValueError) as error:
            logger.error(
                "the %s of call %s cannot be written to the spool %s (%s). It is held in memory, for an hour, "
                "and is lost if this process ends first. Check FRONTDESK_SPOOL and its disk.",
                *(deferred.write.kind, deferred.call_id, self.folder.path, _cause(error)),
            )
            self._hold_in_memory(business, deferred)
            return
        with _seeing_through:
            if (self._database.engine, business.id) not in _being_seen_through:
                _being_seen_through.add((self._database.engine, business.id))
                Thread(target=self._see_through, args=[business], daemon=True).start()

    def _hold_in_memory(self, business: Business, deferred: Deferred) -> None:
        self._database.eventually(lambda connection: deferred.store(connection, business), lock=business.id)

    def _see_through(self, business: Business) -> None:
        """The process that wrote a file tries too, since it may be no worker and have none beside it."""
        for tries_left in reversed(range(_OWN_TRIES)):
            self.deliver([business])
            with _seeing_through:
                if not (tries_left and self._waiting(business)):
                    _being_seen_through.discard((self._database.engine, business.id))
                    return
            time.sleep(POLL)

    def _waiting(self, business: Business) -> list[Path]:
        try:
            return self.folder.waiting(business.id)
        except OSError as error:
            self._complain(f"the spool {self.folder.path} cannot be read ({_cause(error)}). Check FRONTDESK_SPOOL.")
            return []

    def deliver(self, businesses: Iterable[Business]) -> None:
        """Each business's files in order, as far as the database takes them."""
        for business in businesses:
            for file in self._waiting(business):
                try:
                    self._deliver(business, file)
                except SQLAlchemyError as error:
                    self._complain(f"the spool waits for the database ({_cause(error)})", logging.WARNING)
                    return
                except FileNotFoundError:
                    pass  # another process was first
                except OSError as error:
                    self._complain(f"the spool file {file} cannot be read or removed ({_cause(error)})")

    def _deliver(self, business: Business, file: Path) -> None:
        try:
            with self._database.transaction(business.id) as connection:
                # Read under the lock, so that a file which `erase` has removed is not stored after all.
                store(connection, business, file)
        except Exception as error:
            if not is_the_file_s_fault(error):
                raise
            aside = file.rename(file.with_suffix(SET_ASIDE))
            logger.error("a spool file is damaged (%s), and has been set aside as %s", _cause(error), aside)
        else:
            file.unlink()
            self._complaints.clear()

    def _complain(self, complaint: str, level: int = logging.ERROR) -> None:
        if complaint not in self._complaints:
            self._complaints.add(complaint)
            logger.log(level, "%s", complaint)


def store(connection: Connection, business: Business, file: Path) -> Deferred:
    deferred = read(file)
    deferred.store(connection, business)
    return deferred


def _cause(error: Exception) -> str:
    """Only the system's own words: other messages may quote the caller."""
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return first["msg"] if first["type"] == "json_invalid" else f"{first['type']}: {first['loc']}"
    return error.strerror if isinstance(error, OSError) and error.strerror else type(error).__name__


async def keep_delivering(premises: Premises) -> None:
    spool = Spool(premises.database)
    try:
        while True:
            try:
                await asyncio.to_thread(lambda: spool.deliver(premises.businesses.all()))
            except Exception as error:
                logger.warning("could not deliver the spool (%s)", _cause(error))
            await asyncio.sleep(POLL)
    finally:
        with contextlib.suppress(OSError):
            if left := len(spool.folder.waiting()):
                logger.warning("stopping with files in the spool %s (%d): keep that folder", spool.folder.path, left)

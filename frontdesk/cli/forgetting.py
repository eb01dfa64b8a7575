"""What `purge` and `erase` share: one deletion that reaches the database and the spool."""

from collections.abc import Callable
from pathlib import Path

from sqlalchemy import Connection

from frontdesk.cli.common import counts
from frontdesk.errors import UserError
from frontdesk.office.business import Business
from frontdesk.store import spool
from frontdesk.store.database import Database
from frontdesk.store.deferred import Deferred
from frontdesk.store.spool_folder import SpoolFolder


def forget(
    database: Database,
    business: Business,
    delete: Callable[[Connection], dict[str, int]],
    takes_damaged: Callable[[Path], bool],
    *,
    dry_run: bool,
) -> None:
    """The spool is stored in the deletion's own transaction, so the same rules find it and nothing of it is sent."""
    folder = SpoolFolder(database.url)
    try:
        with database.transaction(business.id) as connection:
            stored = _store_all(connection, business, folder)
            damaged = [file for file in folder.files(business.id) if file not in stored]
            deleted = delete(connection)
            gone = [file for file, deferred in stored.items() if not deferred.is_stored(connection)]
            gone += filter(takes_damaged, damaged)
            if dry_run:
                connection.rollback()
            else:
                folder.remove(gone)  # while we hold the lock, or a worker could store them again
        if not dry_run:
            folder.remove(list(stored))
    except OSError as error:
        remedy = "Run this as the worker's user, with its FRONTDESK_SPOOL."
        raise UserError(f"Cannot read or change the spool {folder.path}: {error.strerror}. {remedy}") from None
    print(f"{'Would delete' if dry_run else 'Deleted'} {counts(deleted | {'spool_files': len(gone)})}.")
    if left := len(set(damaged) - set(gone)):
        print(f"Damaged files stay in {folder.path} ({left}). Read and delete them by hand.")


def _store_all(connection: Connection, business: Business, folder: SpoolFolder) -> dict[Path, Deferred]:
    stored = {}
    for file in folder.waiting(business.id):
        try:
            with connection.begin_nested():
                stored[file] = spool.store(connection, business, file)
        except FileNotFoundError:
            pass  # a worker had just delivered it
        except Exception as error:
            if not spool.is_the_file_s_fault(error):
                raise
    return stored

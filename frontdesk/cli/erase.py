from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Row

from frontdesk.call.team import TeamLoader
from frontdesk.cli.common import add_business, open_business
from frontdesk.cli.forgetting import forget
from frontdesk.errors import UserError
from frontdesk.office.identity import name_key
from frontdesk.office.phones import e164
from frontdesk.office.text import plain
from frontdesk.store import mirrors
from frontdesk.store.privacy import erase


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--phone", help="everyone on this number, unless --name is given too")
    parser.add_argument("--name", help="everyone of this full name, unless --phone is given too")
    parser.add_argument("--dry-run", action="store_true", help="count, and delete nothing")
    add_business(parser)


def run(options: Namespace, load_team: TeamLoader) -> None:
    premises, business = open_business(options, load_team)
    phone = e164(options.phone, business.country)
    if options.phone and not phone:
        raise UserError(f"'{options.phone}' is not a phone number.")
    if not (phone or name_key(options.name or "")):
        raise UserError("Say whose data to erase, with --phone, --name or both.")
    entries: list[Row[Any]] = []

    def delete(connection: Connection) -> dict[str, int]:
        deleted = erase(connection, business.id, phone=phone, name=options.name)
        entries.extend(mirrors.being_erased(connection, business.id))
        return deleted

    def mentions_them(file: Path) -> bool:
        text = plain(file.read_text("utf-8", errors="replace"))
        return all(plain(mark) in text for mark in (phone, options.name) if mark)

    forget(premises.database, business, delete, mentions_them, dry_run=options.dry_run)
    connected = {account.address for account in business.calendars.values()}
    if queued := sum(entry.calendar in connected for entry in entries):
        how = (
            "would be deleted too"
            if options.dry_run
            else "are queued for a worker, or 'frontdesk outbox --send', to delete"
        )
        print(f"Calendar entries ({queued}) {how}.")
    for address in sorted({entry.calendar for entry in entries} - connected):
        print(f"The calendar {address} is no longer connected. Delete their entries there by hand.")

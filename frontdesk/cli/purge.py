from argparse import ArgumentParser, Namespace
from datetime import UTC, datetime, timedelta

from frontdesk.call.team import TeamLoader
from frontdesk.cli.common import add_business, open_business
from frontdesk.cli.forgetting import forget
from frontdesk.errors import UserError
from frontdesk.store.privacy import purge
from frontdesk.store.spool_folder import written_at


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--days", type=int, help="keep this many days (default: the business file's retention)")
    parser.add_argument("--dry-run", action="store_true", help="count, and delete nothing")
    add_business(parser)


def run(options: Namespace, load_team: TeamLoader) -> None:
    premises, business = open_business(options, load_team)
    if options.days is not None and not 1 <= options.days <= 36500:
        raise UserError("--days must be from 1 to 36500.")
    keep = timedelta(days=options.days) if options.days else business.retention
    if keep is None:
        raise UserError("Say how long to keep records: --days 365, or 'retention: 1 year' in the business file.")
    before = datetime.now(UTC) - keep
    forget(
        premises.database,
        business,
        lambda connection: purge(connection, business.id, before),
        lambda file: written_at(file) < before.timestamp(),
        dry_run=options.dry_run,
    )

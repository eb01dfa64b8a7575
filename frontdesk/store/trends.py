"""Counts for each day. They name nobody, so they outlive the calls that they came from."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, Row, func, insert, select

from frontdesk.office.call_events import handling, of_kind, reply_gaps
from frontdesk.store.database import upsert
from frontdesk.store.schema import tallies, unanswered

LONGEST_GAP = 50  # tenths of a second; longer ones count as this
RECENT_QUESTIONS = 200


def count(connection: Connection, call: Row[Any], zone: ZoneInfo) -> None:
    started = call.started.astimezone(zone)
    counts = Counter([f"hour {started.hour}", handling(call.outcome)])
    counts.update(f"gap {min(int((end - start) * 10), LONGEST_GAP)}" for start, end in reply_gaps(call.events))
    add = upsert(connection, tallies)
    add = add.on_conflict_do_update(
        index_elements=["business", "day", "name"], set_={"total": tallies.c.total + add.excluded.total}
    )
    # In one order, or two calls that end together could deadlock.
    day = {"business": call.business, "day": started.date()}
    connection.execute(add, [{**day, "name": name, "total": total} for name, total in sorted(counts.items())])
    for text in dict.fromkeys(event["text"] for event in of_kind(call.events, "unanswered")):
        connection.execute(insert(unanswered).values(business=call.business, call_id=call.id, asked=started, text=text))


def totals(connection: Connection, business: str, first: date, last: date) -> Counter[str]:
    query = select(tallies.c.name, func.sum(tallies.c.total)).group_by(tallies.c.name)
    rows = connection.execute(query.where(tallies.c.business == business, tallies.c.day.between(first, last)))
    return Counter({name: int(total) for name, total in rows})


def questions(connection: Connection, business: str, since: datetime) -> Sequence[Row[Any]]:
    recent = select(unanswered).where(unanswered.c.business == business, unanswered.c.asked >= since)
    return connection.execute(recent.order_by(unanswered.c.asked.desc()).limit(RECENT_QUESTIONS)).all()

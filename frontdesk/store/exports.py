"""What is stored, as plain rows with times in the business's zone."""

from collections.abc import Iterator
from datetime import date, datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, select

from frontdesk.language import DEFAULT
from frontdesk.office.business import Business
from frontdesk.office.call_events import of_kind
from frontdesk.office.money import in_figures
from frontdesk.store import languages
from frontdesk.store.schema import appointments, calls, customers, dependants, messages

COLUMNS = {
    "appointments": "id name phone service staff start end status details call_id late_fee for".split(),
    "messages": "id name phone text kind created done details call_id".split(),
    "calls": (
        "id started ended caller_id name phone outcome end_reason summary transcript handoffs tool_calls language"
    ).split(),
    "customers": "reference name born phone other_phone email household children pets vehicles".split(),
}
_TABLES = {
    "appointments": (appointments, "start"),
    "messages": (messages, "created"),
    "calls": (calls, "started"),
    "customers": (customers, "id"),
}
_KINDS = {"children": "child", "pets": "pet", "vehicles": "vehicle"}
_EVENT_LISTS = {"transcript": "said", "handoffs": "handoff", "tool_calls": "tool"}


def export(connection: Connection, business: Business, what: str) -> list[dict[str, Any]]:
    return list(each_row(connection, business, what))


def each_row(
    connection: Connection, business: Business, what: str, only: ColumnElement[bool] | None = None
) -> Iterator[dict[str, Any]]:
    """`only` is a further condition on the table."""
    table, order = _TABLES[what]
    query = select(table).where(table.c.business == business.id).order_by(table.c[order], table.c.id)
    query = query if only is None else query.where(only)
    names: dict[int, str] = {}
    theirs: dict[tuple[int, str], list[str]] = {}
    if what in ("appointments", "customers"):
        for one in connection.execute(select(dependants).where(dependants.c.business == business.id).order_by("id")):
            names[one.id] = one.name
            theirs.setdefault((one.customer_id, one.kind), []).append(one.name)

    def cell(row: dict[str, Any], column: str) -> Any:
        if column in _EVENT_LISTS:
            return [event for event in row["events"] if event["kind"] == _EVENT_LISTS[column]]
        if column == "language":
            return languages.in_events(row["events"]) or DEFAULT
        if column in _KINDS:
            return "; ".join(theirs.get((row["id"], _KINDS[column]), ())) or None
        if column == "for":
            return names.get(row["dependant_id"])
        if isinstance(value := row[column], datetime):
            return value.astimezone(business.zone).isoformat(timespec="seconds")
        if column == "late_fee" and value:
            return in_figures(value)
        return value.isoformat() if isinstance(value, date) else value

    rows = (dict(row) for row in connection.execute(query.execution_options(yield_per=500)).mappings())
    return ({column: cell(row, column) for column in COLUMNS[what]} | _extras(row) for row in rows)


def _extras(row: dict[str, Any]) -> dict[str, Any]:
    """What only the JSON has."""
    if "events" not in row:
        return {}
    usage: dict[str, float] = next((event["used"] for event in row["events"] if event["kind"] == "usage"), {})
    return {"overlaps": of_kind(row["events"], "overlap"), "breaks": of_kind(row["events"], "break"), "usage": usage}

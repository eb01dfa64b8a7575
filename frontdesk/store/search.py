"""Finding calls by their words. An index of our own, since SQLite's and PostgreSQL's have nothing in common."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import snowballstemmer
from sqlalchemy import ColumnElement, Connection, Row, Table, and_, exists, func, insert, select, true, tuple_

from frontdesk.office.call_events import handling, of_kind
from frontdesk.office.text import fold
from frontdesk.store.schema import call_terms, calls

PAGE = 40
LOOKS_AT = 400  # calls for one page of a search with several terms
MAX_TERMS = 8
Place = tuple[datetime, str]  # a call's start and id
_LISTED = [column for column in calls.c if column.name != "events"]


@dataclass(frozen=True)
class Found:
    calls: Sequence[Row[Any]]
    older: Place | None  # where the next page starts, if there may be one


def terms_in(text: str) -> set[str]:
    """A phone number is one term, however it is punctuated."""
    joined = re.sub(r"(?<=\d)[\s().-]+(?=\d)", "", fold(text))
    stem = snowballstemmer.stemmer("english").stemWord
    return {word[-10:] if word.isdigit() else stem(word[:40]) for word in re.findall(r"[^\W_]{2,}", joined)}


def label(name: str) -> str:
    """The term for a filter. No word can be the same."""
    return f"is:{name}"


def index(connection: Connection, call: Row[Any]) -> None:
    said = [line["text"] for line in of_kind(call.events, "said") if line["who"] == "caller"]
    terms = terms_in(" / ".join([call.name or "", call.summary, *said]))
    terms |= {number.lstrip("+")[-n:] for number in (call.caller_id, call.phone) if number for n in (4, 7, 10)}
    terms |= {label(name) for name in (*call.outcome.split(", "), handling(call.outcome))}
    shared = {"business": call.business, "call_id": call.id, "started": call.started}
    connection.execute(insert(call_terms), [{"term": term, **shared} for term in terms])


def find(connection: Connection, business: str, terms: Collection[str], since: datetime, before: Place) -> Found:
    """The newest first."""

    def in_range(table: Table, call_id: ColumnElement[str]) -> ColumnElement[bool]:
        earlier = (table.c.started <= before[0]) & (tuple_(table.c.started, call_id) < before)
        return (table.c.business == business) & (table.c.started >= since) & earlier

    newest_first = select(*_LISTED).order_by(calls.c.started.desc(), calls.c.id.desc())
    if not terms:
        rows = connection.execute(newest_first.where(in_range(calls, calls.c.id)).limit(PAGE + 1)).all()
        return Found(rows[:PAGE], (rows[PAGE - 1].started, rows[PAGE - 1].id) if len(rows) > PAGE else None)

    def has(term: str) -> ColumnElement[bool]:
        return in_range(call_terms, call_terms.c.call_id) & (call_terms.c.term == term)

    def how_common(term: str) -> int:
        some = select(call_terms.c.call_id).where(has(term)).limit(LOOKS_AT).subquery()
        return connection.scalar(select(func.count()).select_from(some)) or 0

    rarest, *others = sorted(terms, key=how_common) if len(terms) > 1 else terms
    order, limit = (call_terms.c.started.desc(), call_terms.c.call_id.desc()), LOOKS_AT if others else PAGE + 1
    some = (
        select(call_terms.c.started, call_terms.c.call_id).where(has(rarest)).order_by(*order).limit(limit).subquery()
    )
    also = (exists().where(call_terms.c.call_id == some.c.call_id, call_terms.c.term == term) for term in others)
    query = select(some, and_(true(), *also)).order_by(some.c.started.desc(), some.c.call_id.desc())
    looked_at = connection.execute(query).all()
    fitting = [(started, call_id) for started, call_id, fits in looked_at if fits]
    older = fitting[PAGE - 1] if len(fitting) > PAGE else None
    if not older and len(looked_at) == limit:
        older = looked_at[-1].started, looked_at[-1].call_id
    shown = calls.c.id.in_([call_id for _, call_id in fitting[:PAGE]])
    return Found(connection.execute(newest_first.where(shown)).all(), older)

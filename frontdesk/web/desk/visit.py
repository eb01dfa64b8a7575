"""A request from someone who is signed in. It can reach their business's data and no other."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any
from urllib.parse import urlencode

from aiohttp import web

from frontdesk.office.business import Business
from frontdesk.office.text import one_line
from frontdesk.store.database import Store
from frontdesk.web.desk.formats import Formats
from frontdesk.web.pages import page

POLICY = "script-src 'self'; connect-src 'self'; media-src 'self'"
# An address can carry only the name of a note, so nobody can put words of their own on the page.
NOTES = {
    "approved": "The appointment is approved.",
    "moved": "The appointment is moved.",
    "cancelled": "The appointment is cancelled.",
    "blocked": "The time is blocked.",
    "blocked-over": "The time is blocked. The appointments already in it still stand: move or cancel them below.",
    "unblocked": "The time is free again.",
    "done": "The message is marked done.",
    "reopened": "The message is waiting again.",
    "retrying": "It will be sent again in a moment.",
}


class Problem(Exception):
    """Shown to staff as it stands."""

    def __init__(self, text: str, status: int = 400) -> None:
        super().__init__(text)
        self.status = status


@dataclass(frozen=True)
class Visit:
    request: web.Request
    business: Business
    store: Store
    user: str
    csrf: str
    fields: Mapping[str, Any]  # of the form, or else of the query
    now: datetime

    def text(self, name: str, limit: int = 200) -> str:
        typed = self.fields.get(name, "")
        return one_line(str(typed)[:limit])

    def day(self, name: str, default: date | None = None) -> date | None:
        if not self.text(name):
            return default
        try:
            if 2000 <= (day := date.fromisoformat(self.text(name))).year <= 2100:
                return day
        except ValueError:
            pass
        raise Problem("That is not a date from 2000 to 2100. Write it like 2027-03-01.")

    def bounds(self, day: date) -> tuple[datetime, datetime]:
        midnight = datetime.combine(day, time(), self.business.zone)
        return midnight, midnight + timedelta(days=1)

    @property
    def row_id(self) -> int:
        return int(self.request.match_info["id"])

    def page(self, name: str, *, status: int = 200, **values: Any) -> web.Response:
        shared = {"business": self.business, "user": self.user, "csrf": self.csrf, "path": self.request.path}
        note, show = NOTES.get(self.request.query.get("note", "")), Formats(self.business, self.now)
        return page(f"desk/{name}.html", POLICY, status=status, note=note, show=show, now=self.now, **shared, **values)

    def go_to(self, path: str, **query: object) -> web.Response:
        """Today's page has forms from the others, and they come back to it."""
        address = "/desk" + ("" if self.text("from") == "today" else path)
        return redirect(f"{address}?{urlencode(query)}" if query else address)


def redirect(address: str) -> web.Response:
    return web.Response(status=303, headers={"Location": address, "Cache-Control": "no-store"})

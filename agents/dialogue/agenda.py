"""A caller who asks for an appointment and about their bill in one breath gets both, the appointment first."""

import re

from agents.dialogue.view import View
from frontdesk.office.routing import desk_for
from frontdesk.office.text import plain
from tools.handoff import PREFIX

_CLAUSES = re.compile(r"[.?!;,] | (?:and|also|then|plus) ", re.I)
_ASKS_OF_THE_DIARY = re.compile(r"\b(book|reschedule|(cancel|move) my \w+|(make|need|like|want) an appointment)\b")
_ASKS_OF_THE_BOOKS = re.compile(r"\b(my (\w+ )?(balance|bills?|invoices?)|i owe)\b")
_PUT_ASIDE = re.compile(r"\b(paid|not|don't|later|never mind)\b")


def billing_request(turn: str) -> str:
    """The clause of the turn that is for billing, if another is for scheduling."""
    clauses = _CLAUSES.split(turn)
    for_billing = [
        clause
        for clause in clauses
        if _ASKS_OF_THE_BOOKS.search(plain(clause)) and not _PUT_ASIDE.search(plain(clause))
    ]
    others = (clause for clause in clauses if clause not in for_billing)
    return for_billing[0] if for_billing and any(map(_is_for_scheduling, others)) else ""


def _is_for_scheduling(clause: str) -> bool:
    return desk_for(clause) == "scheduling" and bool(_ASKS_OF_THE_DIARY.search(plain(clause)))


def waiting_for_billing(view: View) -> str:
    """Such a clause from earlier in the call, until billing has taken it up."""
    if not view.tools & {"read_balance", PREFIX + "billing"}:
        return ""
    return next(filter(None, map(billing_request, view.turns_since_leaving("billing"))), "")

"""Turns that are answered by rule, before any model: an emergency, a person, no recording, and a plain yes."""

import re

from agents.dialogue.moves import Move
from agents.dialogue.view import View
from frontdesk.office.objections import only_declines_recording
from frontdesk.office.routing import is_emergency, wants_person
from frontdesk.session.call import Call
from tools.confirming import accepts
from tools.people import is_due_a_person

PLAIN_YES = 4  # words; a longer answer may ask for something more, which the model should see
_TO_BE_SEEN = re.compile(r"\b(book|appointment|come in|be seen|message)\b", re.I)


def reflex(view: View, call: Call) -> Move | None:
    said = view.latest
    if not said:
        return None
    # Once it has been reported, the same words in a message or a request to be seen are not a new emergency.
    moved_on = "emergency" in call.outcomes and (view.asks == "message" or _TO_BE_SEEN.search(said))
    if not moved_on and is_emergency(said, call.business.emergency.phrases):
        return Move("report_emergency", words=said)
    if "stop_recording" in view.tools and only_declines_recording(said):
        return Move("stop_recording")
    if is_due_a_person(call) or (wants_person(said) and view.asks != "message"):
        return Move("reach_person", reason=said)
    if view.asks == "confirm" and call.proposal and len(said.split()) <= PLAIN_YES and "?" not in said:
        return Move("confirm") if accepts(call, said) else None
    return None

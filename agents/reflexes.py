"""Turns that are answered by rule, before any model: an emergency, asking for a person, and a plain yes."""

from agents.dialogue.moves import Move
from agents.dialogue.view import View
from frontdesk.office.consent import agrees
from frontdesk.office.routing import is_emergency, wants_person
from frontdesk.session.call import Call

PLAIN_YES = 4  # words; a longer answer may ask for something more, which the model should see


def reflex(view: View, call: Call) -> Move | None:
    said = view.latest
    if not said:
        return None
    if is_emergency(said, call.business.emergency.phrases) and "emergency" not in call.outcomes:
        return Move("report_emergency", words=said)
    if wants_person(said) and view.asks != "message":
        return Move("reach_person", reason=said)
    if view.asks == "confirm" and call.proposal and len(said.split()) <= PLAIN_YES and "?" not in said:
        return Move("confirm") if agrees(said, today=call.now().date(), proposed=call.proposal.when) else None
    return None

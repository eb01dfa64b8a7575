"""The built-in dialogue's part in texts and in the tools that a business file declares."""

import re

from agents.dialogue.moves import Move
from agents.dialogue.view import View
from frontdesk.office.consent import refuses
from frontdesk.office.text import has_phrase, plain
from frontdesk.session.call import Call
from tools.confirming import accepts
from tools.handoff import PREFIX

_ASKS_FOR_A_TEXT = re.compile(r"\b(text (it to )?me|(send|get|have) (me )?an? (text|sms|confirmation))\b(?!.*\blink\b)")


def connected_move(view: View, call: Call, text: str) -> Move | None:
    tools, said = call.business.tools, plain(text)
    agreed = view.asks == "confirm" and accepts(call, text)
    if open_tool := next((tool for tool in tools if tool.name == view.task), None):
        if view.asks == "detail":
            value = re.sub(r"^(?:(?:it's|it is|that's|for|my|the|um|uh)[ ,]+)+", "", text, flags=re.I)
            return Move(open_tool.name, **{view.question.facts["detail"]: value})
        if view.asks in ("confirm", "change") and refuses(text):
            return Move("abandon")
    if view.task == "text_confirmation" and not agreed and refuses(text) and len(said.split()) < 5:
        return Move("confirm" if call.proposal and call.proposal.follows else "abandon")
    if agreed or view.asks in ("message", "detail") or view.task == "verify_caller":
        return None
    if "text_confirmation" in view.tools and _ASKS_FOR_A_TEXT.search(said) and view.task != "send_payment_link":
        return Move("text_confirmation")
    for tool in tools:
        if any(has_phrase(text, phrase) or has_phrase(text, f"{phrase}s") for phrase in tool.words):
            name = tool.name if tool.name in view.tools else PREFIX + tool.agent
            return Move(name) if name in view.tools else None
    return None

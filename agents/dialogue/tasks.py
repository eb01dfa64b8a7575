"""From the caller's words to the tool call that starts a task, or that answers its open question."""

import re

from agents.dialogue import names
from agents.dialogue.heard import Heard
from agents.dialogue.moves import Move
from agents.dialogue.view import View
from frontdesk.office.birth_dates import birth_dates
from frontdesk.office.consent import agrees, refuses
from frontdesk.office.text import has_phrase, plain, with_digits
from frontdesk.session.call import Call

_CANCEL = r"\b(cancel\w*|call off|can't make (it|my)|won't be able to (come|make))\b"
_MOVE = (
    r"\b(reschedul\w*|rebook|postpone|(move|change|push|switch|shift) (\w+ ){0,4}(appointment|booking|it"
    r"|that|visit)|move my)\b"
)
_LIST = (
    r"\b(when is|when's|what time is|check|confirm|list|what are|remind me of) (on )?my\b|\bdo i have\b"
    r"|\bappointments i have\b"
)
_DISPUTE = (
    r"\b(disput\w*|overcharg\w*|(charged|billed) (me )?(twice|double|too|for)|wrong|mistake|incorrect"
    r"|refund|too high|never had)\b"
)
_PAY = r"\b(link|settle|card number)\b|\b(to|can i|i'll|me|help) (pay|make a \w* ?payment)\b|^pay\b"
_MESSAGE_CUE = re.compile(
    r"\b(?:message|note)(?: for [\w. ]{1,25}?)?(?::| that| saying| is|,| about)\s+(.{6,})"
    r"|\b(?:tell|let) (?:the |dr\.? )?\w+ (?:know )?(?:that )?(i\b.{6,}|(?<=that ).{6,})",
    re.I,
)
_FIELDS = ("name", "number", "phone", "day", "date", "time", "service", "message")


def scheduling_task(heard: Heard) -> Move:
    said = plain(heard.text)
    if re.search(_MOVE, said):
        parts = re.split(r"\b(?:to|for|until|till)\b(?! (?:move|change|resched|push|switch|shift))", heard.when or "")
        which, when = (" ".join(parts[:-1]), parts[-1]) if len(parts) > 1 else (heard.when, None)
        return Move("move_appointment", which=which or heard.service, when=when, staff=heard.staff)
    if re.search(_CANCEL, said):
        return Move("cancel_appointment", which=heard.when or heard.service)
    if re.search(_LIST, said):
        return Move("list_appointments")
    return _booking(heard)


def _booking(heard: Heard) -> Move:
    slots = {slot: getattr(heard, slot) for slot in ("service", "when", "name", "phone", "staff", "for_name")}
    return Move("book_appointment", **slots)


def billing_task(heard: Heard) -> Move:
    said = plain(heard.text)
    if re.search(_DISPUTE, said):
        explained = re.search(r"\b(twice|double|because|never|didn't|already|too|but)\b", said)
        return Move("dispute_charge", which=heard.text, reason=heard.text if explained else None)
    if re.search(_PAY, said) and not re.search(r"\b(when|how much|what)\b", said):
        return Move("send_payment_link")
    if re.search(r"\b(invoices?|statement|itemi[sz]ed|what (is|was) (it|that) for)\b", said):
        return Move("read_invoices", which=heard.text)
    return Move("read_balance")


def message_task(heard: Heard) -> Move:
    cue = _MESSAGE_CUE.search(heard.text)
    text = (cue[1] or cue[2]) if cue else None
    if not text and re.search(r"\b(call me|call back|ring me)\b", plain(heard.text)):
        text = heard.text
    return Move("take_message", text=text, name=heard.name, phone=heard.phone)


def answer(view: View, heard: Heard, call: Call) -> Move | None:
    """The call that gives these words to the open task, if they are for it."""
    task, asks, text = view.task, view.asks, heard.text
    if task == "verify_caller":
        return _verification(heard, asks)
    if asks == "message":
        return Move(task, **{"reason" if task == "dispute_charge" else "text": text})
    if asks == "detail":
        value = re.sub(r"^(?:(?:it's|it is|that's|my [\w ]{1,20} is|sure|yes|um|uh)[ ,]+)+", "", text, flags=re.I)
        return Move(task, details=[{"name": view.question.facts.get("detail"), "value": value}])
    if asks == "which":
        return Move(task, which=text)
    _fill_from_question(view, heard, call)
    if task == "book_appointment":
        move = _booking(heard)
    elif task == "move_appointment":
        move = Move(task, when=heard.when, staff=heard.staff)
    elif task == "take_message":
        cue = _MESSAGE_CUE.search(text)
        move = Move(task, name=heard.name, phone=heard.phone, text=cue and (cue[1] or cue[2]))
    else:
        move = Move(task, which=heard.when) if task == "cancel_appointment" else Move(task)
    if asks in ("confirm", "change") and task in ("book_appointment", "take_message"):
        move.arguments |= _correction(text, call, move)
    return move if move.arguments else None


def _fill_from_question(view: View, heard: Heard, call: Call) -> None:
    """A bare answer means what the question asked for."""
    asks, text = view.asks, heard.text
    if asks == "name" and not (heard.name or heard.when or heard.service):
        heard.name = names.answered_name(text)
    elif asks == "for_name":
        heard.for_name, heard.name = names.answered_name(text), None
    elif asks == "phone" and not heard.phone:
        if len(re.findall(r"\d", with_digits(text))) >= 5:
            heard.phone, heard.when = text, None
        elif refuses(text) and not heard.about_booking:
            heard.phone = "none"
    elif asks == "slot" and not heard.when and not (heard.service or heard.staff or heard.name or heard.phone):
        chooses = re.search(r"\b(1st|2nd|3rd|last|latter|former|middle|any|either|else|other)\b", with_digits(text))
        heard.when = text if chooses or agrees(text) else "another day" if refuses(text) else None
    elif asks == "when" and not heard.about_booking and re.search(r"\b(any|don't mind|don't care)\b", plain(text)):
        heard.when = "the earliest"
    elif asks == "staff" and not heard.staff:
        heard.staff = text
    if asks in ("name", "confirm", "change"):
        known = heard.name if heard.name and min(map(len, heard.name.split())) > 1 else call.name
        heard.name = names.respelled(known, text) or heard.name


def _correction(text: str, call: Call, move: Move) -> dict[str, object]:
    collected = [*call.business.delivery.collect, *(d for service in call.business.services for d in service.collect)]
    for detail in collected:
        if has_phrase(text, detail.name):
            given = re.search(rf"{re.escape(detail.name)} (?:is|should be) (?!wrong|not|incorrect)(.+)", text, re.I)
            move.arguments.clear()
            return {"details": [{"name": detail.name, "value": given[1]}]} if given else {"wrong": detail.name}
    return {} if move.arguments else next(({"wrong": field} for field in _FIELDS if has_phrase(text, field)), {})


def _verification(heard: Heard, asks: str) -> Move | None:
    text = heard.text
    has_proof = bool(birth_dates([text]) or heard.phone)
    if asks == "spelling":
        return Move("verify_caller", name=re.split(r"\d", text)[0], proof=text if has_proof else None)
    name = heard.name or (names.answered_name(text) if asks == "identity" else None)
    if name and not heard.name and has_proof:
        name = re.sub(r" (April|May|June|August)$", "", name) if len(name.split()) > 2 else name
    tried = has_proof or (asks != "identity" and re.search(r"\d", with_digits(text)))
    return Move("verify_caller", name=name, proof=text if tried else None) if name or tried else None

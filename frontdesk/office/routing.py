"""Who should take a caller's request. Emergencies and asking for a person come first, by rule."""

import re
from collections.abc import Iterable
from datetime import date
from typing import Literal

from frontdesk.office.text import has_phrase, plain
from frontdesk.office.when import parse_when

Route = Literal["scheduling", "billing", "support", "person", "emergency", "none"]

_EMERGENCY = re.compile(
    r"\b(emergency(?! (contact|phone|number|brake|fee|appointments))|911|ambulance|(can't|cannot|can not|not|trouble"
    r"|difficulty|hard to|struggling to|stopped) (breath\w*|swallow\w*)|chest pains?|heart attack|having a stroke"
    r"|unconscious|passed out|overdos\w*|seizure|choking|suicid\w*|kill myself|on fire|gas leak|smell gas"
    r"|bleeding (a lot|badly|heavily|everywhere|really|so much|and|non-?stop)|(stop|heavy|severe|lot of) (the )?"
    r"(bleeding|blood)|(severe|unbearable|excruciating) pain|anaphyla\w*|allergic reaction)\b"
)
_NO_EMERGENCY = re.compile(r"\b(not|no|isn't|nothing|non|in case of|if (i have|it's|there's))[ -](\w+ ){0,2}emergency")
_PEOPLE = r"(human|person|operator|representative|receptionist|manager|agent|someone|somebody|staff|owner|supervisor)"
_PERSON = re.compile(
    rf"\b((speak|talk|speaking|talking|chat) (to|with)|(put me through|connect me|transfer me) (to|with)|get me"
    rf"|give me) (\w+ ){{0,3}}{_PEOPLE}\b(?! (in|from|about) (the |my |a )?(bill|schedul|support|appointment))"
    r"|\b(want|need|like) an? (real |live |actual )?(human|person|operator|representative)\b"
    rf"|^(an? |the )?(real |live |actual )?{_PEOPLE}( being)?( please| now)?$|\b(real|live|actual) (person|human)\b"
)
_NOT_A_PERSON = re.compile(r"\b(are you|is this|am i|don't (need|want)|do not (need|want)|no need)\b")
_BILLING = re.compile(
    r"\b(bills?|billing|billed|invoices?|balances?|owe[sd]?|owing|payments?|pay|paying|paid|refund\w*|(over)?charged"
    r"|charges? on|statements?|receipts?|dispute|overdue|due|my account|late fee)\b"
)
_BOOKING = re.compile(
    r"\b(app?oin?t\w*|appts?|reschedul\w*|schedul(e|ed|ing)|rebook|cancel|availability|openings?|slots?|reserv\w*"
    r"|book(ed|ing)|(^|(?<=to )|(?<=you )|(?<=i )|(?<=please ))book|book (me|us|an?|it|my|that|for|in|him|her)"
    r"|(fit|squeeze|get|pencil|put) (me|us|him|her) "
    r"(in|down)|come in|be seen|check-?up|(see|visit|meet|go to|consult|find|finding|need) (\w+ ){0,2}(dr"
    r"|doctor|dentist"
    r"|therapist|stylist|hygienist|mechanic|salon|psych\w+|physician)|(make|like|want|need) (a|to) visit)\b"
)
_SUPPORT = re.compile(
    r"\b(message|call (me )?back|callback|complain\w*|problem|issue|support|feedback|let \w+ know|pass (on|along))\b"
)
_POLICY_QUESTION = re.compile(
    r"\b(polic(y|ies)|(do you|you guys) (take|accept|offer)|(forms?|kinds?|methods?) of payment|payment (plans?"
    r"|methods?|options?)|how much (is|does|for|are|would) (a|an|it)\b)"
)


def is_emergency(text: str, phrases: Iterable[str] = ()) -> bool:
    said = _NO_EMERGENCY.sub("", plain(text))
    return bool(_EMERGENCY.search(said)) or any(has_phrase(text, phrase) for phrase in phrases)


def wants_person(text: str) -> bool:
    said = plain(text)
    return bool(_PERSON.search(said)) and not _NOT_A_PERSON.search(said)


def route(text: str, *, services: Iterable[str] = (), emergencies: Iterable[str] = ()) -> Route:
    if is_emergency(text, emergencies):
        return "emergency"
    if wants_person(text):
        return "person"
    said = plain(text)
    if re.search(r"\b(leave|take|send|pass on) (\w+ ){0,2}message\b", said):
        return "support"
    # Bill is also a name.
    said = re.sub(r"\b(name is|name's|this is|i'm|i am|it's|with|for|mr) bill\b", "", said)
    booking, billing = _BOOKING.search(said), _BILLING.search(re.sub(r"\bdue (for|to)\b", "", said))
    if _POLICY_QUESTION.search(said) and not re.search(r"\b(book|my)\b", said):
        return "none"
    if billing and not (booking and booking.start() < billing.start()):
        return "billing"
    if booking or any(has_phrase(said, service) for service in services):
        return "scheduling"
    if _SUPPORT.search(said):
        return "support"
    when = parse_when(text, date(2000, 1, 1))
    asks_for_a_time = re.search(r"\b(available|free|anything|something|works?|about|try|make it|like|see|go)\b", said)
    return "scheduling" if (when.day or when.at) and asks_for_a_time and "open" not in said else "none"

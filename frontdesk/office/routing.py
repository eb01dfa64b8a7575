"""Who should take a caller's request. Emergencies and asking for a person come first, by rule."""

import re
from collections.abc import Iterable
from datetime import date
from typing import Literal

from frontdesk.office.text import has_phrase, plain, with_apostrophes
from frontdesk.office.when import parse_when

Route = Literal["scheduling", "billing", "support", "person", "emergency", "none"]

_EMERGENCY = re.compile(
    r"\b(emergency(?! (contact|phone|number|line|brake|fee|appointments|services|hours))"
    r"|(?:(?<=call )|(?<=dial )|(?<=calling )|(?<=called )|^(?=911$))911|ambulance|(can't|cannot|can not|not|trouble"
    r"|difficulty|hard to|struggling to|stopped) (breath\w*|swallow\w*)|chest pains?|heart attack|having a stroke"
    r"|unconscious|passed out|overdos\w*|seizure|choking|suicid\w*|kill myself|on fire|gas leak|smell gas"
    r"|bleeding (a lot|badly|heavily|everywhere|really|so much|and|non-?stop)|(stop|heavy|severe|lot of) (the )?"
    r"(bleeding|blood)|(severe|unbearable|excruciating) pain|anaphyla\w*|allergic reaction)\b"
)
_NO_EMERGENCY = re.compile(
    r"\b(not|no|isn't|nothing|non|in case of|if (i have|it's|there's))[ -](\w+ ){0,2}emergency"
    r"|\bhad (\w+ ){1,4}(last (year|month)|(\w+ ){1,3}(years?|months?) ago|in the past|as a (child|kid))\b"
)
# A "no" that opens a turn is an answer, not a denial: "no, smoke is coming out".
_DENIED = re.compile(
    r"(?<=\w )(?<!oh )(?<!no )(?<!um )(?<!uh )(?<!wait )(?<!actually )no (smoke|gas|sparks|flooding|chest pains?)"
    r"( or \w+)?|\b(don't|can't|do not) (smell|see) (any )?(smoke|gas|sparks)( or \w+)?"
    r"|\bgas(?= (dryer|oven|stove|range|cooker|boiler|furnace|grill)\b(?!.*\b(leak|smell|hiss)))(?<!smell gas)"
)
_PEOPLE = r"(human|person|operator|representative|receptionist|manager|agent|someone|somebody|staff|owner|supervisor)"
_PERSON = re.compile(
    rf"\b((speak|talk|speaking|talking|chat) (to|with)|(put me through|connect me|transfer me) (to|with)|get me"
    rf"|give me) (\w+ ){{0,3}}{_PEOPLE}\b(?! (in|from|about) (the |my |a )?(bill|schedul|support|appointment))"
    r"|\b(want|need|like) an? (real |live |actual )?(human|person|operator|representative)\b"
    rf"|^(an? |the )?(real |live |actual )?{_PEOPLE}( being)?( please| now)?$|\b(real|live|actual) (person|human)\b"
    r"|\b(speak|talk) (to|with) (dr \w+|doctor \w+|the (front desk|doctor|dentist|nurse|office))\b"
    r"|^(can you |please )?(transfer me|put me through)( please)?$|\bis there (a human|someone i can (talk|speak))"
)
_NOT_A_PERSON = re.compile(r"\b(are you|is this|am i|don't (need|want)|do not (need|want)|no need)\b")
_NO_MACHINE = re.compile(
    r"\b(don't|not) (\w+ ){0,3}((talk|speak)\w* (to|with)|want) an? (machine|robot|bot|computer|ai)\b"
)
_BILLING = re.compile(
    r"\b(bills?|billing|billed|invoices?|balances?|owe[sd]?|owing|payments?|pay|paying|paid|refund\w*|(over)?charged"
    r"|charges? on|statements?|receipts?|dispute|overdue|due|my account|late fee|card number removed)\b"
)
_BOOKING = re.compile(
    r"\b(app?oin?t\w*|appts?|reschedul\w*|schedul(e|ed|ing)|rebook|cancel|availability|openings?|slots?|reserv\w*"
    r"|book(ed|ing)|(^|(?<=to )|(?<=you )|(?<=i )|(?<=please ))book|book (me|us|an?|it|my|that|for|in|him|her)"
    r"|(fit|squeeze|get|pencil|put) (me|us|him|her) "
    r"(in|down)|come in|be seen|check-?up|(see|visit|meet|go to|consult|find|finding|need) (\w+ ){0,2}(dr"
    r"|doctor|dentist"
    r"|therapist|stylist|hygienist|mechanic|salon|psych\w+|physician)|(make|like|want|need) (a|to) visit"
    r"|(can't|cannot) make (it|my)|see me"
    r"|(someone|somebody) (to )?come (out|over|round)|\w*(?<!head)aches?|hurts|hurting|(in|of) pain|"
    r"a new (patient|client)$|chipped|(move|push) (it|that))\b"
)
_SUPPORT = re.compile(
    r"\b(message|call (me )?back|callback|(call|ring|phone) me (about|when|later|today|tomorrow)|give me a (call|ring)"
    r"|complain\w*|problem|issue|support|feedback|let \w+ know|pass (on|along))\b"
)
_FOR_THE_STAFF = re.compile(
    r"\b(leave|take|send|pass on) (\w+ ){0,2}(message|note)\b|\b(running|going to be|i'll be) (\w+ ){0,4}late\b"
    r"|\btell (dr|doctor|the|him|her|them) |\blet (dr |doctor |the )?(?!me\b|you\b)\w+ know\b"
)
_POLICY_QUESTION = re.compile(
    r"\b(polic(y|ies)|(do you|you guys) (take|accept|offer)|(forms?|kinds?|methods?) of payment|payment (plans?"
    r"|methods?|options?)|how much (is|does|for|are|would) (a|an|it)\b)"
)


def is_emergency(text: str, phrases: Iterable[str] = ()) -> bool:
    said = _DENIED.sub("", _NO_EMERGENCY.sub("", plain(with_apostrophes(text))))
    # The business's phrase counts with a word or two inside it: "knocked his tooth out".
    own = (r" (?:(?!not )\S+ ){0,2}".join(map(re.escape, plain(phrase).split())) for phrase in phrases)
    return bool(_EMERGENCY.search(said)) or any(re.search(rf"\b{pattern}\b", said) for pattern in own if pattern)


def wants_person(text: str) -> bool:
    said = plain(with_apostrophes(text))
    return bool(_NO_MACHINE.search(said) or (_PERSON.search(said) and not _NOT_A_PERSON.search(said)))


def route(text: str, *, services: Iterable[str] = (), emergencies: Iterable[str] = ()) -> Route:
    if is_emergency(text, emergencies):
        return "emergency"
    return "person" if wants_person(text) else desk_for(text, services)


def desk_for(text: str, services: Iterable[str] = ()) -> Route:
    """The route apart from emergencies and asking for a person."""
    said = plain(with_apostrophes(text))
    if _FOR_THE_STAFF.search(said):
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

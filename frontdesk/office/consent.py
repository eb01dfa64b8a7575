"""Whether an answer to a read-back agrees to it. In doubt it does not: asking again is cheap."""

import re
from dataclasses import replace
from datetime import date

from frontdesk.office.text import fold, plain, with_apostrophes
from frontdesk.office.when import When, names_only_a_weekday, parse_when

_HARMLESS = re.compile(
    r"\b(no problems?|not a problem|no worries|why not|can't wait|no changes?|nothing (to change|else)|or not"
    r"|that's all|not bad|(?<=yeah )no(?= that's (fine|good|great|perfect|right)))\b"
)
_REFUSAL = re.compile(
    r"\b(no|nope|nah|not|never|negative|wrong|incorrect|wait|hold|hang on|stop|neither|none"
    r"|cancel (it|that|this|the|my)|(keep|leave) it|actually|instead|rather|prefer"
    r"|chang\w*|switch|different|another|mistake|meant|except|unless|only if|as long as|maybe|perhaps|unsure"
    r"|let me (think|check|see)|(a|one) (second|moment|minute|sec)|earlier|later|sorry|pardon|repeat|again|forget"
    r"|never ?mind|make (it|that)|should be (at|on|for|with)|spell\w*|(do|does|did|is|was|wo|ca|would"
    r"|could|ai|are)n'?t|cannot"
    r"|(how|what) about|my (\w+ )?(name|number)|(yes|yeah) right)\b"
)
_AGREEMENT = re.compile(
    r"\b(yes|yeah|yea|yep|yup|ya|yah|aye|sure|ok|okay|alright|correct|right|exactly|perfect(ly)?|great|good|fine"
    r"|absolutely|definitely|certainly|indeed|confirm(ed)?|agreed?|affirmative|excellent|wonderful|lovely|awesome"
    r"|fantastic|terrific|approved?|super|brilliant|ideal|cool|nice|works?|suits?|go ahead|go for it"
    r"|do it|please do|book it|of course|go on|sounds like a plan|i'll take (it|that)|do that|see you then"
    r"|(that's|that is|you got|you've got|you have) it|that'll do|that will do|what i (want|need|said)\w*|spot on)\b"
)
_QUESTION = re.compile(
    r"\b(what|what's|whats|where|where's|which|who|how|when|why|(can|could|would|will|may|do|does|is|are) "
    r"(you|i|we|they|he|she|it|there|that|this|the))\b"
)
# Asking for something after "yes" is fine; asking for something else in its place is not.
_ASKS_FOR_INFORMATION = re.compile(
    r"\b(address|where|locat\w*|phone|number|cost|price|how (much|long)|park\w*|know|tell me|rating|insurance)\b"
)


# Words that say yes to one kind of change and no to any other.
_ACTIONS = {
    "cancel": r"cancel (it|that|this|(the|my) (?=appointment|booking))",
    "move": r"(move|change|switch|reschedule) (it|that)(?! (to|for|back|again))",
    "message": r"(pass|send) (it|that)( on| along)?",
    "text": r"(send|text) (it|that|them|me)",
    "payment_link": r"(send|email) (it|that|(me )?the link)",
}


def _said(text: str, action: str) -> str:
    said = plain(with_apostrophes(text))
    return re.sub(rf"\b{_ACTIONS[action]}\b", "do it ", said) if action in _ACTIONS else said


def refuses(text: str, *, action: str = "") -> bool:
    return bool(_REFUSAL.search(_HARMLESS.sub("", _said(text, action))))


def agrees(text: str, *, today: date | None = None, proposed: When | None = None, action: str = "") -> bool:
    """A day or time in the answer must be the `proposed` one: "yes, Friday" does not accept Tuesday."""
    # "That's all" spoils no yes, but is not one.
    said = _HARMLESS.sub("sure", re.sub(r"\b(that's all|nothing else)\b", "", _said(text, action)))
    agreement = _AGREEMENT.search(said)
    if not agreement or refuses(said):
        return False
    question = _QUESTION.search(said)
    if question and question.start() < agreement.start() and not re.match(r"(that|this|it)\b", said):
        return False
    if re.search(r"\b(good (morning|afternoon|evening)|right (now|away))\b", said[agreement.start() :][:16]):
        return False
    after = said[agreement.end() :]
    if re.search(r"\b(but|however|though|although)\b", after) and not _ASKS_FOR_INFORMATION.search(after):
        return False
    if re.search(r"\b(with|see) (dr|doctor|someone|somebody)\b|\bmove (it|that) to\b|\d{3}", after.replace(":", " ")):
        return False
    when = parse_when(fold(text), today or date(2000, 1, 1))
    expected = proposed or When()
    if expected.day and when.day and when.day.weekday() == expected.day.weekday() and names_only_a_weekday(text):
        when = replace(when, day=expected.day)
    other_part = when.between and not (expected.at and when.between[0] <= expected.at <= when.between[1])
    return not (other_part or when.impossible) and when.day in (None, expected.day) and when.at in (None, expected.at)

"""Whether an answer to a read-back agrees to it. In doubt it does not: asking again is cheap."""

import re
from dataclasses import replace
from datetime import date

from frontdesk.office.days import WEEKDAYS
from frontdesk.office.text import fold, plain, with_apostrophes, with_digits, words
from frontdesk.office.when import When, names_only_a_weekday, parse_when

_HARMLESS = re.compile(
    r"\b(no problems?|not a problem|no worries|why not|can't wait|no changes?|nothing (to change|else)|or not"
    r"|i don't see why not|couldn't be better|that's all|not bad"
    r"|(?<=yeah )no(?= that's (fine|good|great|perfect|right)))\b"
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
# A yes that puts the decision off, makes it depend on something, corrects a detail or is meant for someone else.
_RESERVATION = re.compile(
    r"\b((i|we)('ll| will| need to| have to| should| want to)( have to| just)? (think|call|ring|get back|try|check|ask"
    r"|see(?! you)|look|let you know|talk)|let me(?! know)|if(?! you (could|can|would|please)| possible)|depend\w*"
    r"|provided|assuming|(after|before|once|until) (i|we|you|my)|first$|too \w+(?<! please)(?<! thanks)|elsewhere"
    r"|(an)?other|with (an?|2|two) [a-z]s?|for my(?! (records|reference|schedule))|correct (the|my)|would be \d"
    r"|hello|are you there|hear me|on the phone|i'm (good|fine|okay|ok|all right)(?! with))\b"
)
_AGREEMENT = re.compile(
    r"\b(yes|yeah|yea|yep|yup|ya|yah|aye|sure|ok|okay|alright|correct|right|exactly|perfect(ly)?|great|good|fine"
    r"|absolutely|definitely|certainly|indeed|confirm(ed)?|agreed?|affirmative|excellent|wonderful|lovely|awesome"
    r"|fantastic|terrific|approv(e|ed|al)|proceed|grand|okey dokey|i guess so|happy with (that|it)"
    r"|super|brilliant|ideal|cool|nice|works?|suits?|go ahead|go for it"
    r"|do it|please do|book it|of course|go on|sounds like a plan|i'll take (it|that)|do that|see you"
    r"|(that's|that is|you got|you've got|you have) it|that'll do|that will do|what i (want|need|said)\w*|spot on)\b"
)
# People open any sentence with these, so with nothing firmer they agree only if the rest is known to be harmless.
_OPENER = re.compile(r"\b(ok|okay|alright|all right|right|sure|good|great|fine|perfect|cool|nice|lovely)\b")
_VERDICT = re.compile(r"\b(is|that's|thats|it's|be|sounds?|looks?|seems?|you're)( \w+)? " + _OPENER.pattern)
_PLEASANTRIES = set(
    "all am and appointment as at be by bye cheers do for go goodbye have i i'll is it just let's lot me much oh on"
    " please pm set sir ma'am so thank thanks that the then there thing this to uh um very well will with you".split()
)
# Where the answer ends and a further request begins.
_FURTHER = re.compile(
    r"\b(what|what's|whats|where|where's|which|who|how|when|why|also|by the way|(give|tell|get|send) me|let me know"
    r"|i (need|want|would like)|i'd like|(can|could|would|will|may|do|does|is|are|have) (you|i|we|they|he|she|there"
    r"|the)|is (it|this) a)\b"
)
_ABOUT_THE_TERMS = re.compile(r"\b(so (what|when|how|who)|(what|which) (time|day|date)|when|how much|cost|price|fee)\b")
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


def _holds_back(said: str, read_back: str) -> bool:
    further = _FURTHER.search(said, 1)
    answer = with_digits(said[: further.start()] if further else said).replace("1st", "first").strip()
    if _RESERVATION.search(answer):
        return True
    if _VERDICT.search(said) or _AGREEMENT.search(_OPENER.sub("", said)):
        return False
    known = _PLEASANTRIES | {*words(with_digits(read_back)), *WEEKDAYS, "today", "tomorrow"}
    return bool({*_OPENER.sub("", answer).split()} - known or _ABOUT_THE_TERMS.search(said))


def agrees(
    text: str, *, today: date | None = None, proposed: When | None = None, action: str = "", read_back: str = ""
) -> bool:
    """A day or time in the answer must be the `proposed` one: "yes, Friday" does not accept Tuesday."""
    # "That's all" spoils no yes, but is not one.
    said = _HARMLESS.sub("sure", re.sub(r"\b(that's all|nothing else)\b", "", _said(text, action)))
    agreement = _AGREEMENT.search(said)
    if not agreement or refuses(said) or _holds_back(said, read_back):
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

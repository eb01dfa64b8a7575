"""A caller saying that they do not want to be recorded, or texted."""

import re

from frontdesk.office.text import plain

_RECORD = r"(?:record(?:ed|ing)?|tap(?:e|ed|ing))"
_DECLINES_RECORDING = re.compile(
    r"\b(?!.*\b(?:my|the|a) record\b)"
    r"(?:(?:don't|do not|rather not|prefer not|rather you didn't|rather it wasn't|rather this wasn't|not okay with"
    r"|not comfortable|object to|refuse|decline|opt out of|stop|pause"
    r"|turn off|switch off|delete|without|no(?= \w+ing\b))"
    r"(?: (?:to|be|being|want|wish|like|consent|agree|with|you|this|the|that|my|call|it|any|of))* "
    rf"{_RECORD}(?: (?:me|this|the|my|call|it))*|(?:turn|switch) (?:the |that )?recording off|off the record)\b"
)
_NO_MORE_TEXTS = re.compile(
    r"(?<!don't )\b(?:stop (?:texting|sending me texts|the texts)|never text|no more text|(?:opt(?: me)? out of"
    r"|unsubscribe(?: me)? from) (?:the |your )?text|(?:don't|do not) (?:ever text me|text me (?:again|any ?more)))"
)
_POLITE = re.compile(r"\b(?:please|i|i'd|i'm|would|can|could|you|no|oh|um|uh|actually|thanks?|sorry|wait|hi|hello)\b")
_BARE_ANSWER = re.compile(r"(?:no |oh )?(?:i'd|i would) rather (?:it (?:wasn't|weren't|was not)|you didn't)")


def declines_recording(text: str) -> bool:
    said = plain(text)
    return bool(_BARE_ANSWER.fullmatch(said) or _DECLINES_RECORDING.search(said))


def only_declines_recording(text: str) -> bool:
    """There is nothing else in the words to answer."""
    said = plain(text)
    rest = _POLITE.sub("", _DECLINES_RECORDING.sub("", _BARE_ANSWER.sub("", said)))
    return declines_recording(text) and len(rest.split()) < 2


def declines_texts(text: str) -> bool:
    """For good, as against "no, don't text it"."""
    return bool(_NO_MORE_TEXTS.search(plain(text)))

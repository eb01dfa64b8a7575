"""How long a silence ends the caller's turn, given what they were asked and what they have said."""

from frontdesk.office.birth_dates import birth_dates
from frontdesk.office.consent import agrees
from frontdesk.office.text import with_digits
from frontdesk.session.lexicon import Lexicon

USUAL = 0.5
UNFINISHED = 1.0
DICTATION = 1.4
YES = 0.35


def pause_after(words: str, asked: str, lexicon: Lexicon) -> float:
    digits = sum(character.isdigit() for character in with_digits(words))
    if (asked == "phone" and 0 < digits < 10) or (asked == "born" and digits and not birth_dates([words])):
        return DICTATION
    if asked in ("message", "detail", "spelling") or lexicon.sounds_unfinished(words):
        return UNFINISHED
    return YES if asked == "confirm" and len(words.split()) > 1 and agrees(words) else USUAL

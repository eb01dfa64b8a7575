"""Card numbers are removed from a caller's words before anything else sees them."""

import re

from frontdesk.office.birth_dates import birth_dates
from frontdesk.office.days import MONTH
from frontdesk.office.text import with_digits

MASK = "[card number removed]"

_DIGIT_WORD = (
    r"(?:zero|oh|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
    r"|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety|double|triple)"
)
_PIECE = rf"(?:\d|\b{_DIGIT_WORD}\b)"
_RUN = re.compile(rf"(?<![+\d]){_PIECE}(?:[\s,.–-]{{0,3}}{_PIECE})+", re.IGNORECASE)
_TALK_OF_A_CARD = re.compile(r"\b(card|visa|master ?card|amex|cvv|cvc|security code)\b", re.IGNORECASE)


_NUMBER_TO_COME = re.compile(rf"{_TALK_OF_A_CARD.pattern}( number( is)?| is)[\s,.:…-]*$", re.IGNORECASE)


def card_goes_on(masked: str) -> bool:
    """Whether the next turn may hold part of a card number."""
    return MASK in masked or bool(_NUMBER_TO_COME.search(masked))


def _passes_luhn(digits: str) -> bool:
    doubled = (sum(divmod(int(d) * (1 + i % 2), 10)) for i, d in enumerate(reversed(digits)))
    return sum(doubled) % 10 == 0


def mask_cards(text: str, *, continuing: bool = False) -> str:
    """`continuing` is for the turn after a masked one, in which the rest of the number may come."""
    talk = _TALK_OF_A_CARD.search(text)
    # Someone who offers a card is asked for their date of birth next, and that must get through.
    dated = continuing and bool(re.search(rf"\b{MONTH}|\d/\d\d?/", text.lower()) and birth_dates([text]))

    def mask(match: re.Match[str]) -> str:
        digits = re.sub(r"\D", "", with_digits(match[0]))
        after_talk = talk is not None and 0 <= match.start() - talk.end() < 25
        is_phone = len(digits) in (10, 11) and not after_talk
        # A recogniser drops or mishears digits, so a run of a card's length counts without its checksum.
        is_card = len(digits) >= 15 and not re.search(r"\b(19|20)\d\d[,.] ", match[0])
        if is_card or (len(digits) >= 13 and _passes_luhn(digits)):
            return MASK
        in_the_date = dated and re.fullmatch(r"\d{0,2}(19|20)\d\d", digits)
        return (
            MASK if (after_talk or (continuing and not in_the_date)) and len(digits) >= 3 and not is_phone else match[0]
        )

    return _RUN.sub(mask, text)

"""Telephone numbers, as E.164."""

import re

import phonenumbers

from frontdesk.office.text import with_digits
from frontdesk.office.yaml_source import Node

_RUN_OF_DIGITS = re.compile(r"(?:\+|plus )?\(?\d(?:[\s().,-]{0,3}\d){6,}")


def e164(text: str | None, region: str) -> str | None:
    """None for anything that cannot be dialled, such as "anonymous"."""
    if not text or re.search(r"[a-zA-Z]{3}", text := re.sub(r"^(?:tel|sip):|@.*", "", text)):
        return None
    try:
        number = phonenumbers.parse(text, region)
    except phonenumbers.NumberParseException:
        return None
    if phonenumbers.is_possible_number_with_reason(number) != phonenumbers.ValidationResult.IS_POSSIBLE:
        return None
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)


def find_phone(text: str, region: str) -> tuple[str | None, str]:
    """The last number in a caller's words, and the words without it."""
    text = with_digits(text)
    for match in reversed(list(_RUN_OF_DIGITS.finditer(text))):
        # The run may begin with the end of something else: "at 10, 202 555 0123".
        starts = [0, *(gap.end() for gap in re.finditer(r"[,.] ", match[0]))]
        for start in starts:
            if number := e164(match[0][start:].replace("plus ", "+").replace(",", " "), region):
                return number, text[: match.start() + start] + " " + text[match.end() :]
    return None, text


def number_at(node: Node, country: str) -> str:
    if re.search(r"\d\W*(x|ext\w*|#)\W*\d", node.text(), re.I):
        raise node.error(f"'{node.text()}' has an extension, which cannot be dialled. Give a direct number.")
    if number := e164(node.text(), country):
        return number
    raise node.error(f"'{node.text()}' is not a phone number. Write it with its country code, like +1 202 555 0123.")

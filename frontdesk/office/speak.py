"""Values as a voice should say them: unambiguous, with every digit kept."""

from collections.abc import Sequence
from datetime import date, datetime, time

import phonenumbers
from num2words import num2words

_CURRENCIES = {"GBP": ("pound", "penny", "pence"), "EUR": ("euro", "cent", "cents")}
DOLLARS = ("USD", "CAD", "AUD", "NZD")
CURRENCIES = (*DOLLARS, *_CURRENCIES)


def number(value: int) -> str:
    return str(num2words(value)).replace(",", "").replace(" and ", " ")


def counted(count: int, noun: str) -> str:
    return f"{number(count)} {noun}{'' if count == 1 else 's'}"


def money(cents: int, currency: str = "USD") -> str:
    unit, coin, coins = _CURRENCIES.get(currency, ("dollar", "cent", "cents"))
    whole, part = divmod(abs(cents), 100)
    pieces = [counted(whole, unit)] if whole or not part else []
    if part:
        pieces.append(f"{number(part)} {coin if part == 1 else coins}")
    return ("minus " if cents < 0 else "") + " and ".join(pieces)


def code(text: str) -> str:
    """A reference such as "A-0042", a character at a time."""
    return " ".join(number(int(c)) if c.isdecimal() else c.upper() for c in text if c.isalnum())


def phone(e164: str) -> str:
    try:
        written = phonenumbers.format_number(phonenumbers.parse(e164), phonenumbers.PhoneNumberFormat.NATIONAL)
    except phonenumbers.NumberParseException:
        written = e164
    return ", ".join(code(group) for group in written.replace("-", " ").split())


def day(value: date) -> str:
    return f"{value:%A, %B} {num2words(value.day, to='ordinal_num')}"


def full_date(value: date) -> str:
    return f"{value:%B} {num2words(value.day, to='ordinal_num')}, {value.year}"


def clock(value: time) -> str:
    minutes = f":{value.minute:02}" if value.minute else ""
    return f"{value.hour % 12 or 12}{minutes} {'AM' if value.hour < 12 else 'PM'}"


def moment(value: datetime) -> str:
    return f"{day(value)} at {clock(value.time())}"


def listing(items: Sequence[str], joint: str = "and") -> str:
    if len(items) <= 2:
        return f" {joint} ".join(items)
    return f"{', '.join(items[:-1])}, {joint} {items[-1]}"


def a(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"

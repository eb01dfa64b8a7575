"""The day and time that a caller's words mean. The last one said wins, unless it is being ruled out."""

import calendar
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, time, timedelta

from frontdesk.office.text import with_digits

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
MONTH = r"(?:" + "|".join(MONTHS) + r"|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\b\.?"
_WEEKDAY = r"(?:" + "|".join(WEEKDAYS) + r"|mon|tues?|weds?|thur?s?|fri)s?\b"
_NTH = r"(?:st|nd|rd|th)"
_PARTS = {
    "morning": (time(0), time(12)),
    "lunchtime": (time(11, 30), time(14)),
    "afternoon": (time(12), time(17)),
    "evening": (time(16, 30), time.max),
    "tonight": (time(16, 30), time.max),
    "after work": (time(16, 30), time.max),
    "after lunch": (time(13), time(17)),
}
_RULED_OUT_BEFORE = re.compile(
    r"\b(?:not|instead of|rather than|except|can'?t (?:do|make)(?: it)?|busy)(?: (?:on|at|the|in|for))* $"
)
_RULED_OUT_AFTER = re.compile(r" (?:doesn't|does not|won't|will not|isn't|is not|is no good|is too|is bad)\b")


@dataclass(frozen=True)
class When:
    day: date | None = None
    last_day: date | None = None  # with `day`, a range such as "next week"
    at: time | None = None
    between: tuple[time, time] | None = None  # with `at` for "after four": four itself, else later
    half_guessed: bool = False  # neither AM nor PM was said
    earliest: bool = False
    impossible: bool = False  # such as February 30th

    def __bool__(self) -> bool:
        return bool(self.day or self.at or self.between or self.earliest or self.impossible)

    def corrected(self, new: "When") -> "When":
        """What is left when the caller changes only the day or only the time."""
        if new.earliest and not (new.day or new.between):
            return new
        merged = replace(self, earliest=new.earliest)
        if new.day:
            merged = replace(merged, day=new.day, last_day=new.last_day)
        if new.at or new.between or new.earliest:
            merged = replace(merged, at=new.at, between=new.between, half_guessed=new.half_guessed)
        return merged


def month_number(name: str) -> int:
    return next(i for i, month in enumerate(MONTHS, 1) if month.startswith(name[:3]))


def parse_when(text: str, today: date, *, day_first: bool = False, expect_time: bool = False) -> When:
    """`expect_time` reads a bare number as an hour, as it is after "what time?"."""
    text = re.sub(r"(?<![a-z])([ap])\.? ?m\b\.?", r"\1m", with_digits(text))
    text = re.sub(r"(?<=\d)t(?=\d\d:)", " at ", text)
    text = re.sub(r"\bgood (morning|afternoon|evening)|\b(a|1) 2nd\b|\b1st (time|name|visit)|\bmay i\b", " ", text)
    when = When(earliest=bool(re.search(_EARLIEST, text)))
    found: list[tuple[int, int, date, date | None]] = []
    rest = text
    for pattern in _DAY_PATTERNS:
        for match in pattern.finditer(rest):
            rest = rest[: match.start()] + "_" * len(match[0]) + rest[match.end() :]
            try:
                first, last = _read_day(match, today, day_first)
            except (ValueError, OverflowError):
                return When(impossible=True)
            if not _ruled_out(text, match):
                found.append((0 if last else 1, match.start(), first, last))
    if found:
        _, _, first, last = max(found, key=lambda candidate: candidate[:2])
        week = next((start for exact, _, start, _ in found if not exact), None)
        if week and first < week and re.search(_WEEKDAY, text):
            first += timedelta(days=7)
        when = replace(when, day=first, last_day=last)
    return _with_time(when, rest, text, expect_time)


_EARLIEST = (
    r"\b(earliest|soonest|asap|as soon as|(1st|next) (available|opening|free|slot|thing)|any ?(time|day)|whenever"
    r"|doesn't matter|(what|anything) (do you have|have you got|is (free|open|available))|what times)\b"
)
_AND_WEEKDAY = rf"(?:(?:(?:next|this) )?{_WEEKDAY},? (?:the )?)?"
_YEAR = r"(?:,? (?P<year>20\d\d)\b)?"
_NOT_A_TIME = r"(?![:.]\d| ?[ap]m| o.?clock)"
_DAY_PATTERNS = [
    re.compile(r"\b" + pattern)
    for pattern in (
        r"(?P<year>\d{4})-(?P<mm>\d\d?)-(?P<day>\d\d?)\b",
        rf"{_AND_WEEKDAY}(?P<day>\d\d?){_NTH} (?:day )?(?:of )?(?P<month>{MONTH}){_YEAR}",
        rf"{_AND_WEEKDAY}(?P<month>{MONTH}),? (?:the )?(?P<day>\d\d?){_NTH}?\b{_NOT_A_TIME}{_YEAR}",
        rf"{_AND_WEEKDAY}(?<![:.])(?P<day>\d\d?) (?:of )?(?P<month>{MONTH}){_YEAR}",
        rf"{_AND_WEEKDAY}(?P<a>\d\d?)/(?P<b>\d\d?)(?:/(?P<year>\d\d|20\d\d))?\b",
        rf"{_AND_WEEKDAY}(?P<day>\d\d?){_NTH}\b(?! (?:1\b|available|option|choice|opening|slot|free|thing|appointment"
        r"|street|avenue|floor|please do))(?: of (?P<which>this|next|the) month)?(?:,? " + _WEEKDAY + ")?",
        r"(?P<word>day after tomorrow|tomorrow|today|tonight|this (?:morning|afternoon|evening))\b",
        r"(?:in (?P<count>\d\d?|a) (?P<unit>day|week)s?|(?P<count2>\d\d?|a) weeks? from (?:now|_+))",
        rf"(?:(?P<next>next) (?:week,? (?:on )?)?)?(?P<weekday>{_WEEKDAY})(?:,? (?:of )?(?P<week>next|this) week)?",
        r"(?P<span>next week|this week|next month|weekend)\b",
    )
]


def _read_day(match: re.Match[str], today: date, day_first: bool) -> tuple[date, date | None]:
    said = {key: value for key, value in match.groupdict().items() if value}
    monday = today - timedelta(days=today.weekday())
    next_month = (today.replace(day=1) + timedelta(days=32)).replace(day=1)
    if word := said.get("word"):
        return today + timedelta(days={"tomorrow": 1, "day after tomorrow": 2}.get(word, 0)), None
    if count := said.get("count") or said.get("count2"):
        days = (1 if count == "a" else int(count)) * (1 if said.get("unit") == "day" else 7)
        return today + timedelta(days=days), None
    if weekday := said.get("weekday"):
        index = next(i for i, name in enumerate(WEEKDAYS) if name.startswith(weekday[:3]))
        if "next" in said or said.get("week") == "next":
            return monday + timedelta(days=7 + index), None
        ahead = (index - today.weekday()) % 7
        this = "week" in said or match.string[: match.start()].endswith("this ")
        return today + timedelta(days=ahead if ahead or this else 7), None
    if span := said.get("span"):
        if span == "next month":
            return next_month, next_month.replace(day=calendar.monthrange(next_month.year, next_month.month)[1])
        first, last = {"next week": (7, 13), "this week": (0, 6), "weekend": (5, 6)}[span]
        return max(today, monday + timedelta(days=first)), monday + timedelta(days=last)
    if "a" in said:
        a, b = int(said["a"]), int(said["b"])
        day, month = (a, b) if (day_first and b <= 12) or a > 12 else (b, a)
    elif "mm" in said or "month" in said:
        day, month = int(said["day"]), int(said["mm"]) if "mm" in said else month_number(said["month"])
    else:
        day = int(said["day"])
        passed = day < today.day or day > calendar.monthrange(today.year, today.month)[1]
        return (next_month if passed or said.get("which") == "next" else today).replace(day=day), None
    if "year" in said:
        return date(2000 + int(said["year"]) % 100, month, day), None
    return date(today.year + ((month, day) < (today.month, today.day)), month, day), None


def _ruled_out(text: str, match: re.Match[str]) -> bool:
    return bool(_RULED_OUT_BEFORE.search(text[: match.start()]) or _RULED_OUT_AFTER.match(text, match.end()))


_HALF = r"(?: ?(?P<half>[ap]m)\b| (?:in the|at) (?P<part>morning|afternoon|evening|night))"
_TIME = re.compile(
    r"(?<![\d$:.])(?:\b(?P<lead>at|around|about|for|make it|make that|try|say|do|to|after|before|by|morning|afternoon"
    r"|evening|_+,?) )?\b"
    r"(?:(?P<offset>half|quarter|5|10|20|25)(?: minutes)? (?P<way>past|after|to|till|before) |(?P<british>half) )?"
    r"(?:(?P<noon>noon|midday)|(?P<hour>\d\d?)(?:[:. -]?(?P<minute>[0-5]\d))?(?::00)?(?!\d|st|nd|rd|th))"
    rf"(?P<oclock> ?o.? ?clock|ish)?{_HALF}?"
)
_NOT_HOURS = re.compile(
    r" ?(?:-? ?years?|months?|weeks?|days?|hours?|minutes?|people|kids|children|dollars|more|of|and a|other|\d)"
)


def _times(rest: str, text: str, expect_time: bool) -> Iterator[tuple[time, bool, str]]:
    for match in _TIME.finditer(rest):
        said = {key: value for key, value in match.groupdict().items() if value}
        hour, minute = int(said.get("hour", 12)), int(said.get("minute", 0))
        sure = said.keys() & {"half", "part", "oclock", "noon", "offset", "british"} or ":" in match[0]
        if not sure:
            pronoun = hour == 1 and "minute" not in said and said.get("lead") not in ("at", "around", "afternoon")
            alone = rest.strip(" .?!") == match[0]
            if (pronoun and not alone) or _NOT_HOURS.match(rest, match.end()):
                continue
            if not ("lead" in said or expect_time or "minute" in said):
                continue
        if hour > 23 or _ruled_out(text, match):
            continue
        parts = re.findall(r"\b(morning|afternoon|evening|tonight)\b", text)
        part = said.get("half") or said.get("part") or (said.get("lead") if said.get("lead") in _PARTS else None)
        part = part or (parts[-1] if parts else None)
        on_24_hour_clock = hour > 12 or said.get("hour", "").startswith("0")
        if not on_24_hour_clock and "noon" not in said:
            morning = part in ("am", "morning") if part else 8 <= hour <= 11
            hour = hour % 12 + (0 if morning and not (hour == 12 and part == "morning") else 12)
        offset = said.get("offset") or said.get("british") or "0"
        shift = {"half": 30, "quarter": 15}.get(offset) or int(offset)
        total = hour * 60 + minute + (-shift if said.get("way") in ("to", "till", "before") else shift)
        yield time(total // 60 % 24, total % 60), not (part or on_24_hour_clock), said.get("lead", "")


def _with_time(when: When, rest: str, text: str, expect_time: bool) -> When:
    if span := re.search(r"\bbetween (.+?) and (.+)", rest):
        ends = [next(_times(side, side, True), None) for side in span.groups()]
        if ends[0] and ends[1]:
            return replace(when, between=(ends[0][0], ends[1][0]))
    if times := list(_times(rest, text, expect_time)):
        at, guessed, lead = times[-1]
        if lead == "after":
            return replace(when, at=at, between=(at, time.max))
        if lead in ("before", "by"):
            return replace(when, at=at, between=(time(0), at))
        return replace(when, at=at, half_guessed=guessed)
    parts = [m for m in re.finditer(r"\b(" + "|".join(_PARTS) + r")s?\b", text) if not _ruled_out(text, m)]
    return replace(when, between=_PARTS[parts[-1][1]]) if parts else when

"""Times that a caller gives relative to those just spoken of: "an hour later", "the day after", "same time"."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from frontdesk.office.days import WEEKDAY
from frontdesk.office.when import When

_AMOUNT = r"(half an?|an?|\d+) (minute|hour|day|week)s?"
_BY_AMOUNT = re.compile(
    rf"\b{_AMOUNT} (?:later|earlier|sooner)|\b(?:back|forward|up|later|earlier) (?:by )?{_AMOUNT}\b"
)
_NEXT_DAY = r"\b(the day after(?! tomorrow)|(next|following) day)\b"
_NEXT_WEEK = rf"\b((week|{WEEKDAY}) after(?! next| the| \d| work| school| lunch)|following (week|{WEEKDAY}))\b"
_OTHER_DAY = r"\b((another|different|other) days?|not (on )?that day|neither|none of)\b"
_SAME = r"\b(same (time|day)|that day)\b"
RELATIVE = re.compile(
    "|".join(
        (
            _BY_AMOUNT.pattern,
            _NEXT_DAY,
            _NEXT_WEEK,
            _OTHER_DAY,
            _SAME,
            r"\b(later|earlier|sooner|day before|too (early|late))\b",
        )
    )
)


def _any_day_after(start: datetime, wanted: When) -> When:
    return replace(wanted, day=start.date() + timedelta(days=1), last_day=date.max)


def shifted(said: str, new: When, wanted: When, shown: Sequence[datetime]) -> When | None:
    """`said` has its numbers as digits, `new` is what it says outright, and `wanted` is the search so far."""
    first, last = shown[0], shown[-1]
    if match := _BY_AMOUNT.search(said):
        count, unit = (group for group in match.groups() if group)
        amount = 0.5 if count.startswith("half") else min(int(count), 999) if count.isdigit() else 1
        sign = -1 if re.match(r"forward|up|.*(earlier|sooner)", match[0]) else 1
        start = first + sign * timedelta(**{f"{unit}s": amount})
        return When(day=start.date(), at=start.time())
    if re.search(r"\bsame time\b", said):
        new = replace(new, at=new.at or first.time())
        if new.last_day and new.day and (new.last_day - new.day).days == 6:
            return When(day=new.day + timedelta(days=first.weekday()), at=new.at)
    for pattern, days in ((_NEXT_DAY, 1), (r"\bthe day before\b", -1), (_NEXT_WEEK, 7)):
        if re.search(pattern, said):
            day = first.date() + timedelta(days=days)
            day += timedelta(days=new.day.weekday() - day.weekday() if new.day and days == 7 else 0)
            return wanted.corrected(replace(new, day=day, last_day=None))
    if not new and re.search(_OTHER_DAY, said):
        return _any_day_after(first, wanted)
    if new.day in (None, first.date()) and not (new.at or new.between):
        if re.search(r"\b(later|else|other|too early)\b", said):
            return When(day=last.date(), between=((last + timedelta(minutes=30)).time(), time.max))
        if re.search(r"\b(earlier|too late)\b", said):
            return When(day=first.date(), between=(time(0), first.time()))
        if re.search(r"\bsooner\b", said):
            return When(earliest=True)
    if re.search(_SAME, said):
        return wanted.corrected(new if new.day else replace(new, day=wanted.day or first.date()))
    return None


def without_those_refused(said: str, wanted: When, shown: Sequence[datetime]) -> When | None:
    """For "I can't do nine or eleven", about the times just offered."""
    if not re.search(r"\b(not?|can'?t|cannot|doesn't|won't|isn't|too)\b", said):
        return None
    said = re.sub(r"\b(the|that|this|last|middle|\d+(st|nd|rd|th)) \d+\b", "", said)  # "the first one"
    hours = {int(hour) for hour in re.findall(r"(?<![\d:])(\d\d?)(?::\d\d)?(?:[ap]m)?\b", said)}
    refused = [start for start in shown if (start.hour % 12 or 12) in hours]
    left = [start for start in shown if start not in refused]
    if not refused:
        return None
    if not left:
        return _any_day_after(shown[0], wanted)
    if len(left) == 1:
        return When(day=left[0].date(), at=left[0].time())
    later = next((start for start in left if start > refused[-1]), None)
    return When(day=left[0].date(), between=(later.time(), time.max) if later else (time(0), refused[0].time()))

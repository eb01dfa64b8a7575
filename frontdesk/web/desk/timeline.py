"""A call's events laid out as a picture: rows like the lines of a score, with places as percentages of a row."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from frontdesk.office.call_events import Event, reply_gaps

MAX_ROWS = 8
SLOW = 2.0
VERDICTS = {"interruption": "cut in", "backchannel": "backchannel"}
_AGENTS = ("receptionist", "scheduling", "billing", "support")


@dataclass(frozen=True)
class Mark:
    kind: str
    style: str
    label: str
    title: str
    at: float
    event: int | None
    left: float
    width: float


@dataclass
class Stretch:
    start: int
    seconds: int
    marks: list[Mark] = field(default_factory=list)


def _look(event: Event) -> tuple[str, str, str, str] | None:
    """Its kind of mark, its style, its label and its title."""
    if event["kind"] == "said" and event["who"] == "caller":
        return "caller", "", event["text"], f"Caller: {event['text']}"
    if event["kind"] == "said":
        style = event["who"] if event["who"] in _AGENTS else "other"
        return "agent", style, event["text"], f"{event['who'].capitalize()}: {event['text']}"
    if event["kind"] == "handoff":
        return "handoff", "", event["to"], f"Handoff to {event['to']}"
    if event["kind"] == "break":
        return "tool", "failed", "break", "Break: another worker took the call over"
    if event["kind"] == "tool":
        return "tool", "failed" * event["failed"], event["name"].replace("_", " "), f"Tool: {event['name']}"
    if event["kind"] == "overlap" and event["verdict"] in VERDICTS:
        return event["verdict"], "", "", f"{VERDICTS[event['verdict']].capitalize()}: {event['text']}"
    return None


def timeline(events: Sequence[Event]) -> list[Stretch]:
    spans = [
        (event["start"], event.get("end") or event["start"], look, index)
        for index, event in enumerate(events)
        if (look := _look(event))
    ]
    gaps = [
        (
            start,
            end,
            ("gap", "slow" * (end - start > SLOW), f"{end - start:.1f} s", f"Reply gap: {end - start:.1f} s"),
            None,
        )
        for start, end in reply_gaps(events)
    ]
    if not spans:
        return []
    length = max(end for _, end, _, _ in spans) + 0.01
    seconds = max(20, 10 * math.ceil(length / MAX_ROWS / 10))
    rows = [Stretch(start, seconds) for start in range(0, max(1, math.ceil(length)), seconds)]
    for start, end, look, index in (*gaps, *spans):
        first, last = (max(0, int(at // seconds)) for at in (start, end))
        for row in rows[first : last + 1]:
            left, right = (min(100, max(0, (at - row.start) / seconds * 100)) for at in (start, end))
            row.marks.append(Mark(*look, start, index, round(left, 2), round(max(right - left, 0.6), 2)))
    return rows

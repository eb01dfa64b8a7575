"""A recorded call as a scenario: the caller's words with their timing, and what came of them as the expectations."""

from collections.abc import Sequence
from typing import Any

import yaml
from sqlalchemy import Row

from frontdesk.office.business import Business
from frontdesk.office.call_events import Event, of_kind
from frontdesk.session.lines import Line

_HEADING = """\
# Play it with: frontdesk simulate FILE
# It holds a real caller's details, so change them before you share it.
# `expect` is what happened. Make it what should have happened, and it is a test.
# The store starts with only the sample data, and the built-in dialogue answers unless you script `model`.
"""


def _cue(turn: Event, previous: Event | None, agent_lines: Sequence[Event]) -> str | None:
    """None for a turn that waited for the agent to finish."""
    since = previous["start"] if previous else 0
    replies = [line for line in agent_lines if since <= line["start"] <= turn["start"]]
    talked_over = any(line["start"] < turn["start"] < line["end"] for line in agent_lines)
    if replies and not talked_over:
        return None
    if replies:
        return f"agent_speech + {turn['start'] - replies[0]['start']:.1f}"
    ended = previous["end"] if previous else 0
    return (
        None if not talked_over and turn["start"] - ended > 3 else f"previous_end + {max(0, turn['start'] - ended):.1f}"
    )


def scenario_for(call: Row[Any], business: Business) -> str:
    said = of_kind(call.events, "said")
    agent_lines = [line for line in said if line["who"] != "caller"]
    murmurs = [sound for sound in of_kind(call.events, "overlap") if sound["verdict"] == "backchannel"]
    turns = sorted([*(line for line in said if line["who"] == "caller"), *murmurs], key=lambda turn: turn["start"])
    steps = []
    for previous, turn in zip([None, *turns], turns, strict=False):
        cue = _cue(turn, previous, agent_lines)
        steps.append(
            {"type" if turn["end"] - turn["start"] < 0.01 else "say": turn["text"]} | ({"at": cue} if cue else {})
        )
    results = (Line.parse(tool["result"]) for tool in of_kind(call.events, "tool"))
    expect = {
        "agent": next((handoff["to"] for handoff in reversed(of_kind(call.events, "handoff"))), "receptionist"),
        "said": list(dict.fromkeys(line.text for line in results if line and line.outcome)),
    }
    scenario = {
        "now": call.started.astimezone(business.zone).isoformat(timespec="seconds"),
        **({"caller_id": call.caller_id} if call.caller_id else {}),
        "caller": steps,
        "expect": {name: value for name, value in expect.items() if value},
    }
    return _HEADING + yaml.safe_dump(scenario, sort_keys=False, allow_unicode=True, width=1000)

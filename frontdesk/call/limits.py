"""Ends a call that is going nowhere: silence, sound with no request in it, or sheer length."""

import asyncio
import contextlib
import time
from collections.abc import Callable
from dataclasses import dataclass

from frontdesk.call.caller import CallerSide
from frontdesk.call.state import Call
from frontdesk.session.conductor import Conductor
from frontdesk.session.ledger import Ledger
from frontdesk.session.lines import Line
from frontdesk.tasks.replies import Say

TICK = 0.5
FAREWELL_PATIENCE = 15.0
LONGEST_MESSAGE = 360.0


@dataclass(frozen=True)
class Limits:
    silence: float = 12  # until the check-in, and as long again until the end
    hold: float = 90  # in its place, after "hold on"
    no_progress: float = 120
    call: float = 45 * 60


async def watch(
    limits: Limits,
    call: Call,
    caller: CallerSide,
    conductor: Conductor,
    ledger: Ledger,
    can_only_type: Callable[[], bool] = lambda: False,
) -> None:
    began = quiet_since = call.progress_at = time.time()
    checked_in_after = warned_at = -1.0
    while True:
        await asyncio.sleep(TICK)
        now, say = time.time(), call.language.say
        if conductor.caller_away or (call.phone_line and call.phone_line.busy):
            quiet_since = call.progress_at = now
            continue
        if conductor.agent_busy or ledger.running:
            quiet_since = now
        active_at = max(caller.last_turn_at, caller.typing_at)
        quiet = now - max(quiet_since, active_at)
        asked_to_hold = call.language.asks_to_hold(caller.last_words)
        # Not every page says that its caller is typing, and a long answer takes a minute to type.
        holding = asked_to_hold or caller.last_turn_typed or can_only_type()
        progress_at = max(call.progress_at, caller.last_turn_at if asked_to_hold else 0, caller.typing_at)
        if now - began > limits.call:
            return await _end(call, conductor, "too long", say("ends_too_long"))
        if conductor.agent_busy and not conductor.caller_talking:
            continue  # this reply may be progress
        began_in_time = caller.talking_since and caller.talking_since - progress_at < limits.no_progress / 2
        heard_out_for = LONGEST_MESSAGE if caller.question.asks == "message" else limits.no_progress * 0.75
        if began_in_time and now - (caller.talking_since or now) < heard_out_for:
            continue
        stalled = now - progress_at - limits.hold * holding
        warned = warned_at > progress_at
        if stalled > limits.no_progress and warned and now - warned_at > limits.no_progress / 4 and not ledger.running:
            return await _end(call, conductor, "no progress", say("ends_no_progress"))
        if stalled > limits.no_progress / 2 and not warned:
            warned_at = now
            await conductor.insist(say("anyone_there"))
        elif checked_in_after == active_at:
            if quiet > limits.silence and not conductor.caller_talking:
                return await _end(call, conductor, "silence", say("ends_silence"))
        elif quiet > (limits.hold if holding else limits.silence) and not conductor.caller_talking:
            checked_in_after = active_at
            ledger.owe(Line("", say("still_there")))


def last_words(call: Call) -> str:
    """For a call that has used up its tool calls."""
    call.ask_for_call_back("too long", call.to_the_staff(Say("staff_too_long")))
    call.hang_up("too long")
    return " ".join(map(call.language.say, ("ends_too_many_turns", "call_again")))


async def _end(call: Call, conductor: Conductor, reason: str, why: str) -> None:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(FAREWELL_PATIENCE):
            await conductor.insist(f"{why} {call.language.say('call_again')}")
    conductor.end(reason)

"""Runs an event through the agenda: carries out the effects that it needs, and puts the reply into words."""

import asyncio
import copy
import logging
import time
from dataclasses import replace
from typing import Any

from frontdesk.call.effects import carry_out
from frontdesk.call.own_steps import Proposal, as_reply
from frontdesk.call.state import Call
from frontdesk.call.under_way import OwnChange, Step
from frontdesk.connectors.failure import CannotRead, cause_of
from frontdesk.session.lines import Line
from frontdesk.store.effects import effect_key
from frontdesk.tasks import steps
from frontdesk.tasks.connected import Own
from frontdesk.tasks.effects import Change, Effect, Unavailable
from frontdesk.tasks.events import GO_ON, Event
from frontdesk.tasks.replies import Reply, Then, offer_message, say, verbatim
from frontdesk.tasks.world import Needs

logger = logging.getLogger(__name__)

LONGEST_WAIT = 19.0  # for the effects of one step, which must not keep the caller from leaving a message


async def handle(call: Call, event: Event | Own) -> Line:
    """Hold `call.drafting`. If the event ends a task, the next one's question comes in the same line."""
    return await with_what_waits(call, *await _step(call, event, first=True))


async def with_what_waits(call: Call, reply: Reply, line: Line) -> Line:
    while steps.goes_on(call.agenda, reply):
        reply, more = await _step(call, GO_ON, first=False)
        line = line if reply.over and not reply.said else joined(line.text, more)
    return line


def joined(ending: str, more: Line) -> Line:
    """How a task ended must be heard, and is said again if need be. What need not be goes with the question."""
    if not ending:
        return more
    if more.outcome or not more.question:
        return more.after(ending).but(outcome=True)
    return more.but(text=ending, question=f"{more.text} {more.question}".strip(), outcome=True)


async def _step(call: Call, event: Event | Own, *, first: bool) -> tuple[Reply, Line]:
    results: list[tuple[Effect[Any], Any]] = []
    world, deadline, crash = (
        replace(call.world(), results=results),
        asyncio.get_running_loop().time() + LONGEST_WAIT,
        None,
    )
    try:
        while True:
            agenda = copy.deepcopy(call.agenda)
            try:
                reply = steps.step(agenda, copy.deepcopy(event), world)
                break
            except Needs as need:
                effect = need.effect
            if isinstance(effect, Change):
                call.committing_since = time.time()
                if not isinstance(event, Own) and not any(isinstance(made, Change) for made, _ in results):
                    call.begin(Step(copy.deepcopy(call.agenda), event, call.scene))
            try:
                async with asyncio.timeout_at(deadline):
                    results.append((effect, await carry_out(effect, call)))
            except CannotRead as trouble:
                results.append((effect, Unavailable(verbatim(str(trouble)))))
            except Exception as error:
                crash = error
                results.append((effect, Unavailable(say("went_wrong"))))
    finally:
        call.committing_since = None
    call.agenda = agenda
    if crash and first and not reply.note:
        raise crash  # the session says that something went wrong, and the record shows a failed tool
    if crash:
        logger.warning("a step failed after an outcome: %s", cause_of(crash))
    call.outcomes += [reply.note] if reply.note else []
    if reply.then and reply.then.action in ("run closure", "commit closure"):
        return await _run_closure(call, reply)
    if reply.then:
        _arrange(call, reply.then)
    return reply, call.line(reply)


def _arrange(call: Call, then: Then) -> None:
    async def transfer() -> Line | None:
        assert call.phone_line
        call.agenda.caller.rang_staff = True
        target = next(one for one in call.business.transfers if one.name == then.target)
        if await call.phone_line.transfer(target, call.to_the_staff(*then.briefing)):
            call.outcomes.append("transferred")
            call.end_reason = "transferred"
            return None
        if then.stand_ins and not call.end_reason:
            onward = replace(then, target=then.stand_ins[0], stand_ins=then.stand_ins[1:])
            return arranged(call, call.agenda.put(Reply((say("trying_the_next"),), then=onward), call.world()))
        return call.line(call.agenda.put(offer_message(say("nobody_reached"), outcome=True), call.world()))

    if then.action == "hand over":
        call.handing_to = then.target
    elif then.action == "hang up":
        call.hang_up("goodbye")
    else:
        call.afterwards, call.arranged = transfer, then


def arranged(call: Call, reply: Reply) -> Line:
    """For the reply of `call.at_once`."""
    if reply.then:
        _arrange(call, reply.then)
    return call.line(reply)


async def _run_closure(call: Call, reply: Reply) -> tuple[Reply, Line]:
    """Outside the step, since an integrator's code may do anything to the call, and may propose a change."""
    task, count = call.agenda.tasks[0], call.agenda.count
    assert isinstance(task, Own)
    try:
        if task.once_verified:
            call.begin(OwnChange("", task.tool))
            await call.secure()
            line = await task.once_verified.held()
        else:
            line = await _commit(call, call.proposal)
    except CannotRead as trouble:
        line = call.line(offer_message(verbatim(str(trouble)), outcome=True))
    except BaseException:
        task.state = "failed"
        raise
    if call.agenda.count == count:
        own = call.agenda.settle(as_reply(line), call.world())
        task.once_verified = None
        task.reply, line = own, line.but(tool=own.question.tool) if own.question and own.question.tool else line
    else:
        own, call.agenda.tasks = call.agenda.reply, [one for one in call.agenda.tasks if one.number != task.number]
    return own, line.after(call.language.say.all(reply.said, call.business))


async def _commit(call: Call, proposal: Proposal | None) -> Line:
    assert proposal
    proposal.agreed, call.committing_since = True, time.time()
    key = effect_key(call.id, proposal.kind, proposal.arguments, proposal.number)
    call.begin(OwnChange(key, proposal.kind))
    try:
        await call.secure()
        line = await proposal.commit(key)
    finally:
        call.committing_since = None
    proposal.outcome = line if line.outcome else None
    return line.but(outcome=True)  # they must hear that it was refused, too

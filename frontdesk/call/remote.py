"""A change in another system is recorded before it is sent, and so happens once."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from frontdesk.call.state import Call
from frontdesk.call.under_way import OwnChange
from frontdesk.connectors.failure import cause_of
from frontdesk.office.text import plain
from frontdesk.store import remote_writes
from frontdesk.store.deferred import RemoteOutcome
from frontdesk.store.effects import Effect, effect_key
from frontdesk.store.live_calls import TakenOver
from frontdesk.tasks.effects import Written

logger = logging.getLogger(__name__)

PATIENCE, CHECK_PATIENCE = 8.0, 3.0


class NotDone(Exception):
    """Raise it when the other system has certainly changed nothing. Its text, if any, is said to the caller."""


@dataclass(frozen=True)
class Write:
    call: Call
    key: str  # the same for every try of this one change; pass it on as an idempotency key


Attempt = Callable[[Write], Awaitable[str | None]]  # gives what to tell the caller


async def _outcome(write: Write, send: Attempt, check: Attempt | None) -> Written:
    try:
        said = await asyncio.wait_for(send(write), PATIENCE)
        return Written("done", said or "")
    except NotDone as refusal:
        return Written("refused", str(refusal))
    except Exception as error:
        logger.warning("a remote write is in doubt: %s", cause_of(error))
    return await _checked(write, check)


async def _checked(write: Write, check: Attempt | None) -> Written:
    try:
        if check and (said := await asyncio.wait_for(check(write), CHECK_PATIENCE)):
            return Written("done", said)
    except Exception as error:
        logger.warning("a remote write could not be checked: %s", cause_of(error))
    return Written("unconfirmed", "")


async def write_with_a_record(
    call: Call, tool: str, arguments: Mapping[str, Any], send: Attempt, check: Attempt | None, key: str
) -> Written:
    def effect(connection: Connection) -> Effect:
        return Effect(connection, call.business, key, call.id, call.now())

    run, meaning = (
        partial(call.store.database.run, lock=call.business.id),
        effect_key(call.business.id, tool, folded(arguments), 0),
    )
    phone = call.phone or call.caller_id or (call.customer.phone if call.customer else None)
    request = remote_writes.Request(
        arguments=dict(arguments), name=call.name, phone=phone, caller_id=call.caller_id, customer_id=call.customer_id
    )
    if call.retaking and (result := await outcome_of_an_earlier_try(call, key, check)):
        return result
    call.begin(OwnChange(key, tool))
    if earlier := await run(lambda connection: remote_writes.begin(effect(connection), tool, meaning, request)):
        return Written("done before", earlier.said or "") if earlier.status == "done" else Written("still unconfirmed")
    if not await call.is_ours():
        raise TakenOver
    return await _recorded(call, key, await _outcome(Write(call, key), send, check))


async def outcome_of_an_earlier_try(call: Call, key: str, check: Attempt | None = None) -> Written | None:
    """By a worker that has died. None if it sent nothing."""
    if (write := await call.store.database.run(partial(remote_writes.with_key, key=key))) is None:
        return None
    if write.status == "sending":
        return await _recorded(call, key, await _checked(Write(call, key), check))
    return Written(write.status, write.said or "")


async def _recorded(call: Call, key: str, result: Written) -> Written:
    outcome = RemoteOutcome(result.status, result.said)
    try:
        await call.store.change(lambda c, _: outcome.store(Effect(c, call.business, key, call.id, call.now())))
    except SQLAlchemyError:
        await call.spool(key, outcome)
    return result


def folded(arguments: Mapping[str, Any]) -> dict[str, str]:
    return {name: plain(value) if isinstance(value, str) else str(value) for name, value in arguments.items()}

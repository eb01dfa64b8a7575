"""Clears up after a dead worker whose calls nobody can go on with.

Those are calls that it had not yet answered, typed chats, and the calls of an earlier release.
"""

import asyncio
import logging
import time
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

import aiohttp
from livekit import api
from sqlalchemy import Row

from frontdesk import settings
from frontdesk.office.business import Business
from frontdesk.serving import call_backs
from frontdesk.serving.takeovers import Takeovers
from frontdesk.store import arrivals, calls
from frontdesk.store.premises import Premises

logger = logging.getLogger(__name__)

POLL = 1.0
SILENT_FOR = timedelta(seconds=10)  # a live call marks its record every two seconds
TIME_TO_ANSWER = 4.0
SLOW_ROUND = 1.5


async def close_dropped_calls(premises: Premises, livekit: settings.LiveKit) -> None:
    """Those that another worker can go on with are offered to one first."""
    await asyncio.gather(Takeovers(premises, livekit).run(), _sweep(premises, livekit))


async def _sweep(premises: Premises, livekit: settings.LiveKit) -> None:
    suspected: dict[str, float] = {}
    while True:
        await asyncio.sleep(POLL)
        try:
            businesses = {business.id: business for business in await asyncio.to_thread(premises.businesses.all)}
            began, since = time.monotonic(), datetime.now(UTC) - SILENT_FOR
            silent = await premises.database.run(partial(calls.silent_since, businesses=list(businesses), moment=since))
            # A call can mark its record only while the database takes writes, so only such time counts against it.
            for business in {call.business for call in silent}:
                await premises.database.run(lambda _: None, lock=business)
            prompt = time.monotonic() - began < SLOW_ROUND
            suspected = {call.id: suspected.get(call.id, began) for call in silent if prompt}
            for call in silent:
                if began - suspected.get(call.id, began) > TIME_TO_ANSWER:
                    await _close(premises, livekit, businesses[call.business], call)
            for arrival in await premises.database.run(partial(arrivals.unanswered, before=since)):
                if await _rescue_if_deserted(premises, livekit, arrival):
                    await premises.database.run(partial(arrivals.forget, call_id=arrival.call_id))
        except Exception as error:
            logger.warning("could not look for dropped calls (%s)", type(error).__name__)
            suspected = {}


async def _rescue_if_deserted(premises: Premises, livekit: settings.LiveKit, arrival: Row[Any]) -> bool:
    """Whether this arrival is dealt with. Not while an agent is there, as when the line is slow to connect."""
    try:
        async with call_backs.server_of(livekit) as server:
            present = await call_backs.present_in(server, arrival.room)
            if any(map(call_backs.is_an_agent, present)):
                return False
            if present:
                await _offer_again_or_end(premises, server, arrival)
    except (api.TwirpError, aiohttp.ClientError, TimeoutError) as error:
        return getattr(error, "status", None) == 404
    return True


async def _offer_again_or_end(premises: Premises, server: api.LiveKitAPI, arrival: Row[Any]) -> None:
    """It is offered again only once, since it may be the call that kills its workers."""
    room, dispatches = arrival.room, await server.agent_dispatch.list_dispatch(arrival.room)
    if not await premises.database.run(partial(arrivals.renew, call_id=arrival.call_id, now=datetime.now(UTC))):
        return
    match dispatches:
        case [first] if any(job.id == arrival.call_id for job in first.state.jobs):
            logger.warning("offering again a call whose worker died before answering it")
            again = api.CreateAgentDispatchRequest(room=room, agent_name=first.agent_name, metadata=first.metadata)
            await server.agent_dispatch.create_dispatch(again)
        case _:
            logger.warning("ending a call that no worker has answered")
            await server.room.delete_room(api.DeleteRoomRequest(room=room))


async def _close(premises: Premises, livekit: settings.LiveKit, business: Business, call: Row[Any]) -> None:
    if call.room:
        async with call_backs.server_of(livekit) as server:
            if any(map(call_backs.is_an_agent, await call_backs.present_in(server, call.room))):
                return  # LiveKit removes a dead one within 20 s
            await call_backs.hang_up(server, call.id, call.room)
    close = partial(call_backs.close_as_dropped, business=business, call_id=call.id)
    await premises.database.run(close, lock=business.id)

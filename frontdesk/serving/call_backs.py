"""Ends a call that no worker has: the caller is taken off the silent line, and staff are asked to ring them."""

import contextlib
import logging
from collections.abc import Sequence
from datetime import UTC, datetime

import aiohttp
from livekit import api
from sqlalchemy import Connection

from frontdesk import metrics, settings
from frontdesk.office.business import Business
from frontdesk.store import calls, languages, messages
from frontdesk.store.effects import Effect, effect_key
from frontdesk.telephony.transfers import BRIEFING_ROOMS

logger = logging.getLogger(__name__)


def server_of(livekit: settings.LiveKit) -> api.LiveKitAPI:
    return api.LiveKitAPI(livekit.url, livekit.key, livekit.secret, timeout=aiohttp.ClientTimeout(5))


async def present_in(server: api.LiveKitAPI, room: str) -> Sequence[api.ParticipantInfo]:
    try:
        return list((await server.room.list_participants(api.ListParticipantsRequest(room=room))).participants)
    except api.TwirpError as error:
        if error.status != 404:
            raise
        return []


def is_an_agent(participant: api.ParticipantInfo) -> bool:
    return participant.kind == api.ParticipantInfo.Kind.AGENT


def close_as_dropped(connection: Connection, business: Business, call_id: str) -> None:
    """Needs the business's lock."""
    now, call = datetime.now(UTC), calls.one(connection, business.id, call_id)
    if call and calls.mark_dropped(connection, business, call_id, now) and call.room:
        message = messages.call_back("The call was cut off on our side.", call.name, call.phone or call.caller_id)
        as_met = languages.as_met(connection, business, call_id)
        messages.leave(Effect(connection, as_met, effect_key(call_id, "dropped", {}, 0), call_id, now), message)
        metrics.ENDINGS.labels("dropped").inc()
        logger.warning("call %s was dropped by its worker", call_id)


async def hang_up(server: api.LiveKitAPI, call_id: str, room: str) -> None:
    for name in (room, BRIEFING_ROOMS + call_id):
        with contextlib.suppress(api.TwirpError, aiohttp.ClientError):
            await server.room.delete_room(api.DeleteRoomRequest(room=name))

"""A caller's ticket: one new room, a microphone and text, and two minutes in which to use it."""

import json
import secrets
from datetime import timedelta

from livekit import api

from frontdesk import settings

LIFETIME = timedelta(minutes=2)


def with_dispatch(token: api.AccessToken, metadata: str) -> api.AccessToken:
    """A worker with a name comes only to rooms that ask for it."""
    if agent_name := settings.text("LIVEKIT_AGENT_NAME"):
        dispatch = api.RoomAgentDispatch(agent_name=agent_name, metadata=metadata)
        return token.with_room_config(api.RoomConfiguration(agents=[dispatch]))
    return token


def caller_token(livekit: settings.LiveKit, business_id: str | None) -> str:
    metadata = json.dumps({"business": business_id})
    grants = api.VideoGrants(room_join=True, room=f"call-{secrets.token_hex(8)}", can_publish_sources=["microphone"])
    token = api.AccessToken(livekit.key, livekit.secret).with_identity(f"caller-{secrets.token_hex(4)}")
    return with_dispatch(token.with_grants(grants).with_ttl(LIFETIME).with_metadata(metadata), metadata).to_jwt()

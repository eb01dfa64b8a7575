"""A caller's ticket: one new room, a microphone and text, and two minutes in which to use it."""

import json
import secrets
from datetime import timedelta

from livekit import api

from frontdesk import settings

LIFETIME = timedelta(minutes=2)


def caller_access(livekit: settings.LiveKit, business_id: str | None) -> api.AccessToken:
    metadata = json.dumps({"business": business_id})
    grants = api.VideoGrants(room_join=True, room=f"call-{secrets.token_hex(8)}", can_publish_sources=["microphone"])
    token = api.AccessToken(livekit.key, livekit.secret).with_identity(f"caller-{secrets.token_hex(4)}")
    token = token.with_grants(grants).with_ttl(LIFETIME).with_metadata(metadata)
    if agent_name := settings.text("LIVEKIT_AGENT_NAME"):
        dispatch = api.RoomAgentDispatch(agent_name=agent_name, metadata=metadata)
        token = token.with_room_config(api.RoomConfiguration(agents=[dispatch]))
    return token


def caller_token(livekit: settings.LiveKit, business_id: str | None) -> str:
    return caller_access(livekit, business_id).to_jwt()

"""A caller's ticket: one new room, a microphone and text, and two minutes in which to use it.

The call page also gets a secret, which buys another ticket to the same seat for as long as the call lasts.
"""

import hmac
import json
import secrets
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Self

from livekit import api

from frontdesk import settings

LIFETIME = timedelta(minutes=2)
RETURN_LIFETIME = timedelta(seconds=30)
MAY_RETURN = "frontdesk.may_return"  # a participant's attribute
HUNG_UP = "frontdesk.hung_up"  # a room's metadata, once such a caller has left on purpose
# LiveKit closes a room 20 s after the last person has left, agent or no agent. This outlasts the worker's wait.
DEPARTURE_SECONDS = 120
_NOBODY = "frontdesk-no-such-agent"


@dataclass(frozen=True)
class Seat:
    """One caller's place in one room."""

    business_id: str | None
    room: str = field(default_factory=lambda: f"call-{secrets.token_hex(8)}")
    identity: str = field(default_factory=lambda: f"caller-{secrets.token_hex(4)}")

    @property
    def metadata(self) -> str:
        return json.dumps({"business": self.business_id})

    def secret(self, livekit: settings.LiveKit) -> str:
        """Signed, so that any web process can check it and none stores it."""
        signed = json.dumps(["return", self.business_id, self.room, self.identity]).encode()
        return f"{self.room}.{self.identity}.{hmac.new(livekit.secret.encode(), signed, 'sha256').hexdigest()}"

    @classmethod
    def opened_by(cls, secret: str, livekit: settings.LiveKit, business_id: str | None) -> Self | None:
        if not secret.isascii() or secret.count(".") != 2:
            return None
        seat = cls(business_id, *secret.split(".")[:2])
        return seat if hmac.compare_digest(secret, seat.secret(livekit)) else None


def with_dispatch(token: api.AccessToken, metadata: str) -> api.AccessToken:
    """A worker with a name comes only to rooms that ask for it."""
    agents = _agents(metadata)
    return token.with_room_config(api.RoomConfiguration(agents=agents)) if agents else token


def _agents(metadata: str) -> list[api.RoomAgentDispatch]:
    name = settings.text("LIVEKIT_AGENT_NAME")
    return [api.RoomAgentDispatch(agent_name=name, metadata=metadata)] if name else []


def _ticket(livekit: settings.LiveKit, seat: Seat, lifetime: timedelta) -> api.AccessToken:
    grants = api.VideoGrants(room_join=True, room=seat.room, can_publish_sources=["microphone"])
    token = api.AccessToken(livekit.key, livekit.secret).with_identity(seat.identity)
    return token.with_grants(grants).with_ttl(lifetime).with_metadata(seat.metadata)


def caller_token(livekit: settings.LiveKit, business_id: str | None) -> str:
    """For a client whose call ends when it disconnects."""
    seat = Seat(business_id)
    return with_dispatch(_ticket(livekit, seat, LIFETIME), seat.metadata).to_jwt()


def first_token(livekit: settings.LiveKit, seat: Seat) -> str:
    """For a client that may drop out and return."""
    room = api.RoomConfiguration(agents=_agents(seat.metadata), departure_timeout=DEPARTURE_SECONDS)
    return _ticket(livekit, seat, LIFETIME).with_attributes({MAY_RETURN: "true"}).with_room_config(room).to_jwt()


def return_token(livekit: settings.LiveKit, seat: Seat) -> str:
    """Joining makes a room if the call has ended in the meantime. No worker is sent to that one."""
    room = api.RoomConfiguration(agents=[api.RoomAgentDispatch(agent_name=_NOBODY)])
    return _ticket(livekit, seat, RETURN_LIFETIME).with_attributes({MAY_RETURN: "true"}).with_room_config(room).to_jwt()

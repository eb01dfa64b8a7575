"""A stand-in for LiveKit's SIP bridge, for rehearsing phone calls without a trunk.

Its calls join the real server as SIP participants and pass sound through 8 kHz mu-law. It answers the transfer and
dial-out routes itself, so a worker finds it through FRONTDESK_SIP_API_URL.
"""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from typing import Literal

from aiohttp import web
from livekit import api, rtc

from frontdesk import settings
from frontdesk.sim.room_caller import RoomCaller
from frontdesk.tokens import with_dispatch

Refusal = Literal["busy", "rejects", "rings-out", "reports-failure"]
Staff = Callable[["PhoneCall"], Awaitable[None]]
# The SIP status, and the Twirp code and HTTP status that LiveKit gives for it.
_FAILURES = {
    "busy": (486, "Busy Here", "resource_exhausted", 429),
    "rejects": (603, "Decline", "permission_denied", 403),
    "reports-failure": (480, "Temporarily Unavailable", "unavailable", 503),
    "rings-out": (408, "Request Timeout", "deadline_exceeded", 408),
}
_KEYS = "0123456789*#"


class PhoneCall(RoomCaller):
    """One leg. Like the bridge, it answers only once it has a track, and hears nothing before."""

    def __init__(
        self, livekit: settings.LiveKit, room: str, identity: str, attributes: dict[str, str], delay: float = 0
    ):
        grants = api.VideoGrants(room_join=True, room=room, can_update_own_metadata=True)
        token = (
            api.AccessToken(livekit.key, livekit.secret).with_identity(identity).with_kind("sip").with_grants(grants)
        )
        token = token.with_attributes({"sip.callID": f"SCL_{secrets.token_hex(6)}", **attributes})
        inbound = attributes["sip.callStatus"] == "ringing"
        super().__init__(livekit.url, (with_dispatch(token, "") if inbound else token).to_jwt(), narrowband=True)
        self.room_name, self.identity, self._delay = room, identity, delay
        self.transferred_to: str | None = None
        self.connected = False

    async def _listen(self, track: rtc.Track) -> None:
        listening = asyncio.ensure_future(super()._listen(track))
        try:
            await asyncio.sleep(self._delay)
            self.connected = True
            await self.room.local_participant.set_attributes({"sip.callStatus": "active"})
            await listening
        finally:
            listening.cancel()

    async def press(self, keys: str) -> float:
        for key in keys:
            await self.room.local_participant.publish_dtmf(code=_KEYS.index(key), digit=key)
            await asyncio.sleep(0.15)
        return self.now

    async def hang_up(self) -> None:
        self.hung_up.set()
        await self.room.disconnect()


def _error(code: str, status: int, message: str, **meta: str) -> web.Response:
    return web.json_response({"code": code, "msg": message, "meta": meta}, status=status)


class Bridge:
    """`far_end` is what happens at a number that is rung: a refusal, or a script for whoever picks up."""

    def __init__(self, livekit: settings.LiveKit, far_end: Refusal | Staff) -> None:
        self._livekit, self.far_end = livekit, far_end
        self._calls: list[PhoneCall] = []
        self._transfers: dict[PhoneCall, tuple[str, asyncio.Task[web.Response | None]]] = {}
        self.only_sip = False  # as some carriers demand of a transfer's target
        self.ring_out: set[str] = set()  # numbers that nobody answers, whatever `far_end` is
        self.rung: list[str] = []
        self.staff_legs: list[PhoneCall] = []
        self.scripts: list[asyncio.Task[None]] = []
        self.app = web.Application()
        self.app.router.add_post("/twirp/livekit.SIP/TransferSIPParticipant", self._transfer)
        self.app.router.add_post("/twirp/livekit.SIP/CreateSIPParticipant", self._dial_out)
        self.app.on_cleanup.append(self._hang_up_staff)

    def dial_in(self, caller_id: str | None, dialled: str, *, media_after: float = 0) -> PhoneCall:
        attributes = {"sip.callStatus": "ringing", "sip.trunkPhoneNumber": dialled, "sip.trunkID": "ST_rehearsal"}
        attributes |= {"sip.ruleID": "SDR_rehearsal", **({"sip.phoneNumber": caller_id} if caller_id else {})}
        room = f"phone-_{caller_id or ''}_{secrets.token_hex(6)}"
        self._calls.append(PhoneCall(self._livekit, room, f"sip_{caller_id or 'anonymous'}", attributes, media_after))
        return self._calls[-1]

    def _may_call(self, request: web.Request) -> bool:
        token = request.headers.get("Authorization", "").removeprefix("Bearer ")
        try:
            grants = api.TokenVerifier(self._livekit.key, self._livekit.secret).verify(token).sip
        except Exception:
            return False
        return bool(grants and grants.call)

    async def _ring(self, number: str, seconds: float) -> web.Response | None:
        self.rung.append(number)
        far_end = "rings-out" if number in self.ring_out else self.far_end
        await asyncio.sleep(seconds if far_end == "rings-out" else 1)
        if callable(far_end):
            return None
        sip_code, sip_status, code, status = _FAILURES[far_end]
        return _error(code, status, f"sip status: {sip_code}", sip_status_code=str(sip_code), sip_status=sip_status)

    async def _transfer(self, request: web.Request) -> web.Response:
        if not self._may_call(request):
            return _error("unauthenticated", 401, "permissions denied")
        asked = api.TransferSIPParticipantRequest.FromString(await request.read())
        here = (c for c in self._calls if (c.room_name, c.identity) == (asked.room_name, asked.participant_identity))
        if (call := next(here, None)) is None or call.hung_up.is_set():
            return _error("not_found", 404, "participant does not exist")
        if not asked.transfer_to.startswith(("sip:", "sips:") if self.only_sip else ("tel:", "sip:", "sips:")):
            return _error("invalid_argument", 400, "transfer_to must be a valid SIP or TEL URI")
        if call not in self._transfers or self._transfers[call][1].done():
            ringing = self._ring(asked.transfer_to.partition(":")[2], asked.ringing_timeout.seconds)
            self._transfers[call] = asked.transfer_to, asyncio.create_task(ringing)
        target, under_way = self._transfers[call]
        if target != asked.transfer_to:
            return _error("invalid_argument", 400, "call already being transferred elsewhere")
        if (failure := await asyncio.shield(under_way)) is not None:
            if self.far_end == "reports-failure":  # the request succeeds, and its reply says that the transfer did not
                outcome = api.TransferSIPParticipantResponse(status=api.SIPTransferStatus.STS_TRANSFER_FAILED)
                return web.Response(body=outcome.SerializeToString(), content_type="application/protobuf")
            return web.Response(body=failure.body, status=failure.status, content_type="application/json")
        call.transferred_to = target.partition(":")[2]
        self.scripts.append(asyncio.create_task(call.hang_up()))
        return web.Response(content_type="application/protobuf")

    async def _dial_out(self, request: web.Request) -> web.Response:
        if not self._may_call(request):
            return _error("unauthenticated", 401, "permissions denied")
        asked = api.CreateSIPParticipantRequest.FromString(await request.read())
        if not (asked.sip_trunk_id and asked.sip_call_to and asked.room_name):
            return _error("invalid_argument", 400, "missing sip trunk id, callee number or room name")
        attributes = {
            "sip.callStatus": "dialing",
            "sip.phoneNumber": asked.sip_call_to,
            "sip.trunkID": asked.sip_trunk_id,
        }
        leg = PhoneCall(self._livekit, asked.room_name, asked.participant_identity, attributes, delay=1)
        # The ringing counts from the request, as the worker's limit does, however long the leg takes to join.
        ringing = asyncio.create_task(self._ring(asked.sip_call_to, asked.ringing_timeout.seconds))
        self.staff_legs.append(await leg.__aenter__())
        failure = await ringing
        if failure is not None:
            await leg.hang_up()
            return failure
        assert callable(self.far_end)
        self.scripts.append(asyncio.ensure_future(self.far_end(leg)))
        info = api.SIPParticipantInfo(participant_identity=leg.identity, room_name=asked.room_name)
        return web.Response(body=info.SerializeToString(), content_type="application/protobuf")

    async def _hang_up_staff(self, _: web.Application) -> None:
        for script in self.scripts:
            script.cancel()
        for leg in self.staff_legs:
            await leg.__aexit__()

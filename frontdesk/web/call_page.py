"""The public page from which anyone can call, and its routes: a ticket, a way back into the call, and the end of it."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from aiohttp import ClientError, ClientTimeout, web
from livekit import api

from frontdesk import settings
from frontdesk.language import code_of
from frontdesk.language.choosing import name_of
from frontdesk.language.written import page_in, service_in
from frontdesk.office.business import Business
from frontdesk.store.premises import Premises
from frontdesk.tokens import HUNG_UP, Seat, caller_token, first_token, return_token
from frontdesk.web import client_library
from frontdesk.web.browser_language import VARY, browser_language
from frontdesk.web.pages import page
from frontdesk.web.rate_limit import RateLimit, client_address

logger = logging.getLogger(__name__)

NO_STORE = {"Cache-Control": "no-store"}
RETURNS_A_MINUTE = 120  # for an address; a page tries every two seconds


def _wording(business: Business, code: str) -> dict[str, Any]:
    """The example is in a language that the business answers in, whatever the page's is."""
    offered = code in map(code_of, business.languages)
    spoken, wording = code if offered else code_of(business.own_language), page_in(code)
    words = {
        key: wording(key, business=business, language=name_of(spoken, code))
        for key in wording.lines
        if key != "example"
    }
    service = service_in(spoken, business, business.services[0].name) if business.services else None
    example = service and page_in(spoken)("example", service=service)
    return {"business": business, "language": code, "spoken": spoken, "words": words, "example": example}


class CallPage:
    def __init__(self, premises: Premises, livekit: settings.LiveKit, library: Path | None) -> None:
        self._premises, self._livekit, self._library = premises, livekit, library
        self._server_url = settings.text("FRONTDESK_PUBLIC_LIVEKIT_URL", livekit.url)
        self._proxies = settings.number("FRONTDESK_PROXIES", 0)
        per_minute = settings.number("FRONTDESK_CALLS_A_MINUTE", 10, 1)
        self._each, self._everyone = RateLimit(per_minute, 60), RateLimit(per_minute * 12, 60)
        self._returns = RateLimit(RETURNS_A_MINUTE, 60)

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/", self._page),
            web.get("/livekit.js", self._script),
            web.post("/api/token", self._token),
            web.post("/api/return", self._return),
            web.post("/api/hang-up", self._hang_up),
        ]

    async def _business(self, request: web.Request) -> Business | None:
        businesses = await asyncio.to_thread(self._premises.businesses.all)
        return next((b for b in businesses if request.query.get("business") in (None, b.id)), None)

    async def _page(self, request: web.Request) -> web.Response:
        if (business := await self._business(request)) is None:
            raise web.HTTPNotFound(text=page_in(browser_language(request))("no_such_business"), headers=VARY)
        server, script = urlsplit(self._server_url), "/livekit.js" if self._library else client_library.CDN_URL
        tls = "s" if server.scheme in ("wss", "https") else ""
        # LiveKit Cloud sends a client on to a regional host.
        hosts = [server.netloc, *["*.livekit.cloud"] * server.netloc.endswith(".livekit.cloud")]
        connect = " ".join(f"{scheme}{tls}://{host}" for host in hosts for scheme in ("ws", "http"))
        policy = f"script-src 'self' {'' if self._library else script}; connect-src 'self' {connect}; worker-src blob:"
        code = browser_language(request, business.own_language)
        wording = _wording(business, code)
        response = page("call.html", policy, script=script, integrity=client_library.INTEGRITY, **wording)
        response.headers.update({**VARY, "Content-Language": code})
        return response

    async def _script(self, _: web.Request) -> web.FileResponse:
        if self._library is None:
            raise web.HTTPNotFound
        return web.FileResponse(self._library)

    async def _token(self, request: web.Request) -> web.Response:
        wording = page_in(browser_language(request))
        if not (self._each.allows(client_address(request, self._proxies)) and self._everyone.allows("")):
            refusal = {"error": wording("too_many_calls")}
            return web.json_response(refusal, status=429, headers={"Retry-After": "60", **VARY})
        if (business := await self._business(request)) is None:
            return web.json_response({"error": wording("no_such_business")}, status=404, headers=VARY)
        if "may_return" not in request.query:
            return self._ticket(caller_token(self._livekit, business.id))
        seat = Seat(business.id)
        return self._ticket(first_token(self._livekit, seat), secret=seat.secret(self._livekit))

    def _ticket(self, token: str, **more: str) -> web.Response:
        return web.json_response({"server_url": self._server_url, "participant_token": token, **more}, headers=NO_STORE)

    async def _return(self, request: web.Request) -> web.Response:
        seat = await self._seat(request)
        async with self._rooms() as rooms:
            room = await _room_in_use(rooms, seat)
        return self._ticket(return_token(self._livekit, seat), room_sid=room.sid)

    async def _hang_up(self, request: web.Request) -> web.Response:
        """Leaving the room does not say it, since a reload does that too."""
        seat = await self._seat(request)
        async with self._rooms() as rooms:
            await _room_in_use(rooms, seat)
            await rooms.update_room_metadata(api.UpdateRoomMetadataRequest(room=seat.room, metadata=HUNG_UP))
        return web.Response(status=204)

    async def _seat(self, request: web.Request) -> Seat:
        """A wrong secret gets the same answer as an ended call, so it shows nothing of any room."""
        if not self._returns.allows(client_address(request, self._proxies)):
            raise web.HTTPTooManyRequests(headers={"Retry-After": "60"})
        business, secret = await self._business(request), (await request.read()).decode(errors="replace")
        if business is None or (seat := Seat.opened_by(secret, self._livekit, business.id)) is None:
            raise web.HTTPGone
        return seat

    @contextlib.asynccontextmanager
    async def _rooms(self) -> AsyncIterator[api.room_service.RoomService]:
        livekit = self._livekit
        try:
            async with api.LiveKitAPI(livekit.url, livekit.key, livekit.secret, timeout=ClientTimeout(5)) as server:
                yield server.room
        except (api.TwirpError, ClientError, TimeoutError) as error:
            logger.warning("could not ask LiveKit about a call (%s)", type(error).__name__)
            raise web.HTTPServiceUnavailable from None


async def _room_in_use(rooms: api.room_service.RoomService, seat: Seat) -> api.Room:
    found = (await rooms.list_rooms(api.ListRoomsRequest(names=[seat.room]))).rooms
    if not found or found[0].metadata == HUNG_UP:
        raise web.HTTPGone
    return found[0]

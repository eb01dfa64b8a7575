import time

import aiohttp
import jwt
import pytest

from frontdesk.serving import away
from frontdesk.store.premises import Premises
from frontdesk.tokens import MAY_RETURN, Seat
from frontdesk.web import client_library
from frontdesk.web.app import build_app, serving
from tests.support.desk import LIVEKIT
from tests.support.office import SPECIALISTS


@pytest.fixture
async def site(monkeypatch, tmp_path):
    """With no npm and an empty cache."""
    monkeypatch.setenv("FRONTDESK_CACHE", str(tmp_path))
    monkeypatch.setenv("PATH", "")
    app = await build_app(Premises(SPECIALISTS), LIVEKIT)
    async with serving(app, "127.0.0.1", 0) as port, aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http:
        yield http


async def test_each_token_is_short_lived_and_for_one_new_room(site):
    tickets = [await (await site.post("/api/token")).json() for _ in range(2)]
    first, second = (jwt.decode(ticket["participant_token"], LIVEKIT.secret, ["HS256"]) for ticket in tickets)
    assert tickets[0]["server_url"] == LIVEKIT.url
    assert first["video"]["room"] != second["video"]["room"]
    assert first["exp"] - time.time() <= 120
    assert not {"roomAdmin", "roomCreate", "roomList", "agent"} & {key for key, on in first["video"].items() if on}


async def test_only_a_client_that_asks_may_return_and_its_room_outlasts_the_wait(site):
    plain, page = [await (await site.post(f"/api/token{query}")).json() for query in ("", "?may_return=1")]
    claims = [jwt.decode(ticket["participant_token"], LIVEKIT.secret, ["HS256"]) for ticket in (plain, page)]
    assert ("secret" in plain, [MAY_RETURN in one.get("attributes", {}) for one in claims]) == (False, [False, True])
    assert claims[1]["roomConfig"]["departureTimeout"] > away.HOLD
    assert Seat.opened_by(page["secret"], LIVEKIT, "another-business") is None


async def test_the_token_route_is_rate_limited_whatever_address_a_client_claims(site):
    replies = [await site.post("/api/token", headers={"X-Forwarded-For": f"client-{n}"}) for n in range(11)]
    assert [reply.status for reply in replies] == [200] * 10 + [429]
    assert replies[-1].headers["Retry-After"] == "60"


async def test_without_npm_the_library_comes_from_a_pinned_address_with_its_hash(site):
    reply = await site.get("/")
    assert f'src="{client_library.CDN_URL}" integrity="{client_library.INTEGRITY}"' in await reply.text()
    assert client_library.CDN_URL in reply.headers["Content-Security-Policy"]

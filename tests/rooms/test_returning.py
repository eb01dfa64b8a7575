"""The call page in Chromium returns to its call, on a real server. Speech is a stand-in's."""

import asyncio
import contextlib
import os
import re
import signal
import threading
from types import SimpleNamespace

import pytest
from livekit import api, rtc
from playwright.async_api import expect

from frontdesk.serving import away
from frontdesk.sim.room_caller import RoomCaller
from frontdesk.store.premises import Premises
from frontdesk.tokens import Seat, caller_token, first_token, return_token
from frontdesk.web.app import build_app, serving
from tests.support.browser import chromium, with_a_voice
from tests.support.office import SPECIALISTS
from tests.support.openai import KEY, OpenAIStandIn
from tests.support.programs import eventually, exported, spoken, worker

pytestmark = pytest.mark.slow
expect.set_options(timeout=60_000)

BACK = "but you're back now"
REQUEST = "I'm Dana Smith, 202 555 0123, the earliest cleaning please"


@contextlib.asynccontextmanager
async def site(livekit):
    async with (
        serving(await build_app(Premises(SPECIALISTS), livekit), "127.0.0.1", 0) as port,
        api.LiveKitAPI(livekit.url, livekit.key, livekit.secret) as server,
        chromium() as browser,
    ):

        async def rooms():
            return [room.name for room in (await server.room.list_rooms(api.ListRoomsRequest())).rooms]

        errors = []
        browser.on("weberror", lambda event: errors.append(event.error))
        yield SimpleNamespace(url=f"http://127.0.0.1:{port}/", server=server, browser=browser, rooms=rooms)
        assert errors == []


async def press_call(site, page):
    """Gives the call's secret."""
    await page.goto(site.url)
    async with page.expect_response("**/api/token*") as reply:
        await page.get_by_role("button", name="Call").dblclick()
    return (await (await reply.value).json())["secret"]


async def send(page, text):
    await page.get_by_role("textbox").fill(text)
    await page.keyboard.press("Enter")


def said(page, text):
    return page.locator(".said:not(.caller)", has_text=text)


def ended_calls():
    return [call for call in exported("calls") if call["end_reason"]]


async def network_process(browser):
    """It holds all of Chromium's sockets, media included. When it is frozen, nothing tells either end."""
    session = await browser.browser.new_browser_cdp_session()
    processes = (await session.send("SystemInfo.getProcessInfo"))["processInfo"]
    return next(one["id"] for one in processes if "network" in one["type"])


async def reload_at_the_read_back(site, page):
    await send(page, REQUEST)
    await expect(said(page, "Dana").first).to_be_visible()
    await page.get_by_role("button", name="Mute").click()
    await expect(page.get_by_role("button", name="Unmute")).to_be_visible()
    await page.reload()
    await expect(said(page, BACK).first).to_be_visible()
    await expect(page.get_by_role("log")).to_contain_text(REQUEST)
    await expect(page.locator(".said").last).to_contain_text("Shall I book it?")
    await expect(page.get_by_role("status")).to_contain_text("Your microphone is off")
    await page.get_by_role("button", name="Unmute").click()


async def try_to_get_in(site, page, secret):
    async with page.expect_popup() as opened:  # it gets a copy of the tab's storage, as a duplicated tab does
        await page.evaluate("window.open(location.href)")
    twin = await opened.value
    await twin.wait_for_load_state()
    await expect(twin.get_by_role("status")).to_have_text("An AI assistant answers.")
    await twin.close()
    stranger = await site.browser.browser.new_context()
    own = (await (await stranger.request.post(f"{site.url}api/token?may_return=1")).json())["secret"]
    seat, signature = secret.rpartition(".")[0], own.rpartition(".")[2]
    for guess in ("", seat, f"{seat}.", f"{seat}.{signature}", f"{seat}.é", own):
        for route in ("return", "hang-up"):
            assert (await stranger.request.post(f"{site.url}api/{route}", data=guess)).status == 410
    await stranger.close()


async def lose_the_network_after_a_spoken_yes(site, page, speech, say):
    network, lost = await network_process(site.browser), threading.Event()

    def hear(*_):
        if not lost.is_set():
            os.kill(network, signal.SIGSTOP)
            lost.set()
        return "Yes, please."

    speech.hear, returns = hear, await said(page, BACK).count()
    await page.get_by_role("textbox").fill("Where can I park?")
    try:
        await say("Yes, please.")
        await eventually(lost.is_set)
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("alert")).to_contain_text(re.compile("may not have arrived|was not sent"))
        await expect(page.get_by_role("textbox")).to_have_value("Where can I park?")
        await expect(page.get_by_role("status")).to_contain_text("Trying again for a minute")
    finally:
        os.kill(network, signal.SIGCONT)
    # If the old connection wakes for a moment, the question does arrive, and cuts in on the welcome.
    await expect(said(page, BACK).nth(returns).or_(said(page, "free parking")).first).to_be_visible()
    await expect(page.locator(".said").last).to_contain_text("anything else")
    await expect(said(page, "You're booked for a cleaning").last).to_be_visible()


async def test_a_call_outlasts_a_reload_and_a_lost_network_and_only_its_own_tab_gets_back_in(livekit):
    speech = OpenAIStandIn(None, lambda *_: "")
    spoken("Yes, please.")  # the voice loads before the call, and not in it
    async with (
        serving(speech.app, "127.0.0.1", 0) as port,
        worker(
            livekit,
            OPENAI_API_KEY=KEY,
            OPENAI_BASE_URL=f"http://127.0.0.1:{port}/v1",
            FRONTDESK_LLM="local",
            FRONTDESK_LOCAL_FALLBACK="off",
            FRONTDESK_SILENCE_SECONDS="100",  # a check-in would come between the read-back and its yes
            FRONTDESK_NO_PROGRESS_SECONDS="600",
        ),
        site(livekit) as here,
    ):
        # One who never returns is waited for meanwhile, and one who never said that they might is not.
        deserter = Seat(None)
        for token in (first_token(livekit, deserter), caller_token(livekit, None)):
            async with RoomCaller(livekit.url, token) as caller:
                await caller.next_sound(0)
        assert len(await eventually(ended_calls)) == 1
        assert deserter.room in await here.rooms()

        page = await here.browser.new_page()
        say = await with_a_voice(page)
        secret = await press_call(here, page)
        await expect(said(page, "How can I help?").first).to_be_visible()
        await reload_at_the_read_back(here, page)
        await try_to_get_in(here, page, secret)
        await lose_the_network_after_a_spoken_yes(here, page, speech, say)
        answers = await said(page, "free parking").count()
        await page.get_by_role("button", name="Send").click()
        await expect(said(page, "free parking").nth(answers)).to_be_visible()

        await page.get_by_role("button", name="Hang up").dblclick()
        await eventually(lambda: any(call["outcome"].startswith("booked") for call in ended_calls()))
        await page.reload()
        await expect(page.get_by_role("status")).to_have_text("An AI assistant answers.")
        assert (await page.request.post(f"{here.url}api/return", data=secret)).status == 410

        await eventually(lambda: len(ended_calls()) == 3, away.HOLD + 30)
    assert [call["end_reason"] for call in exported("calls")] == ["caller hung up"] * 3
    assert [row["status"] for row in exported("appointments")] == ["booked"]


@contextlib.asynccontextmanager
async def bare_agent(livekit, room_name, name):
    """Gives what is typed to it."""
    grants = api.VideoGrants(room_join=True, room=room_name)
    token = api.AccessToken(livekit.key, livekit.secret).with_identity(name).with_kind("agent").with_grants(grants)
    room, typed = rtc.Room(), asyncio.Queue()
    room.register_text_stream_handler("lk.chat", lambda reader, _: typed.put_nowait(reader))
    await room.connect(livekit.url, token.with_attributes({"lk.agent.state": "idle", "frontdesk.agent": name}).to_jwt())
    try:
        yield typed
    finally:
        await room.disconnect()


async def test_the_page_waits_for_another_agent_and_does_not_return_to_a_call_that_has_ended(livekit):
    async with site(livekit) as here:
        page = await here.browser.new_page()
        await page.clock.install()
        status = page.get_by_role("status")
        room = (await press_call(here, page)).partition(".")[0]
        await expect(page.get_by_role("button", name="Mute")).to_be_visible()
        async with bare_agent(livekit, room, "billing"):
            await expect(status).to_have_text("billing is idle")
        await expect(status).to_contain_text("Reconnecting to the assistant")
        await send(page, "Hello?")
        await expect(page.get_by_role("alert")).to_contain_text("That was not sent")
        async with bare_agent(livekit, room, "support"):
            await expect(status).to_have_text("support is idle")
            async with bare_agent(livekit, room, "scheduling") as typed:
                await expect(status).to_have_text("scheduling is idle")
                await page.get_by_role("button", name="Send").click()
                assert await (await asyncio.wait_for(typed.get(), 30)).read_all() == "Hello?"
        await expect(status).to_contain_text("Reconnecting to the assistant")
        await page.clock.run_for(46_000)
        await expect(page.get_by_role("alert")).to_contain_text("The connection was lost")

        room = (await press_call(here, page)).partition(".")[0]
        await expect(page.get_by_role("button", name="Mute")).to_be_visible()
        await page.goto("about:blank")
        await here.server.room.delete_room(api.DeleteRoomRequest(room=room))
        await page.goto(here.url)
        await expect(page.get_by_role("alert")).to_contain_text("That call has ended")
        assert room not in await here.rooms()

        # The call may also end between the page's asking and its joining. A dispatch with no name goes to any worker.
        async with RoomCaller(livekit.url, return_token(livekit, Seat(None, room))):
            [dispatch] = await here.server.agent_dispatch.list_dispatch(room)
        assert "no-such-agent" in dispatch.agent_name

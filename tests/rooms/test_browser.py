import contextlib
import re
import signal
from pathlib import Path

import pytest
from playwright.async_api import expect

from frontdesk.serving import livekit_server
from frontdesk.store.premises import Premises
from frontdesk.web.app import build_app, serving
from tests.support.browser import chromium, with_a_voice
from tests.support.desk import BUSINESS
from tests.support.office import SPECIALISTS
from tests.support.programs import demo, exported, may_be_misheard

pytestmark = pytest.mark.slow
expect.set_options(timeout=60_000)


@may_be_misheard
async def test_a_spoken_booking_from_the_call_page():
    turns = {
        "How can I help?": "My name is Dana Smith, and I'd like the earliest cleaning.",
        "to reach you?": "I don't have a phone.",
        "Shall I book it?": "Yes, please.",
    }
    async with demo() as process, chromium() as browser:
        page, errors = await browser.new_page(), []
        page.on("pageerror", errors.append)
        say = await with_a_voice(page)
        await page.goto(process.url)
        await page.get_by_role("button", name="Call").click()
        for question, answer in turns.items():
            await expect(page.get_by_role("log")).to_contain_text(question)
            await expect(page.get_by_role("status")).to_contain_text("is listening")
            await say(answer)
        await expect(page.get_by_role("log")).to_contain_text("You're booked for a cleaning")
        await expect(page.get_by_role("status")).to_contain_text("scheduling is")
        assert await page.locator(".said.caller", has_text="earliest cleaning").count() == 1
        await page.get_by_role("button", name="Mute").click()
        await expect(page.get_by_role("button", name="Unmute")).to_be_visible()
        await expect(page.get_by_role("status")).to_contain_text("Your microphone is off")
        await page.get_by_role("button", name="Hang up").click()
        await expect(page.get_by_role("status")).to_have_text("Call ended.")
    assert (errors, [row["status"] for row in exported("appointments")]) == ([], ["booked"])


async def test_a_refused_microphone_is_explained_and_the_keyboard_alone_holds_a_call_on_a_phone():
    async with demo() as process, chromium(microphone=False) as browser:
        page = await browser.new_page()
        await page.set_viewport_size({"width": 360, "height": 640})
        await page.goto(process.url)
        await page.keyboard.press("Tab")
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("alert")).to_contain_text("The microphone is blocked")
        await expect(page.get_by_role("log")).to_contain_text("How can I help?")
        await page.get_by_role("textbox").fill("Where can I park? <b id=bold>")
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("log")).to_contain_text("free parking")
        assert await page.locator("#bold").count() == 0
        assert await page.evaluate("document.documentElement.scrollWidth") <= 360
        await page.get_by_role("textbox").fill("Goodbye")
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("status")).to_have_text("Call ended.")


async def test_slow_typing_on_the_call_page_is_not_silence():
    async with demo(FRONTDESK_SILENCE_SECONDS="5", FRONTDESK_HOLD_SECONDS="5") as process, chromium() as browser:
        page = await browser.new_page()
        await with_a_voice(page)
        await page.goto(process.url)
        await page.get_by_role("button", name="Call").click()
        await expect(page.get_by_role("log")).to_contain_text("How can I help?")
        await page.get_by_role("textbox").press_sequentially(
            "Hello there, could you tell me where I can park?", delay=333
        )
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("log")).to_contain_text("free parking")
        assert "still there" not in await page.get_by_role("log").inner_text()


async def test_staff_watch_a_call_arrive_play_it_from_its_timeline_and_move_its_appointment():
    Path("business.yaml").write_text(BUSINESS.format(name="North") + "recording: yes\n")
    async with (
        demo(FRONTDESK_BUSINESS="business.yaml") as process,
        chromium() as browser,
    ):
        desk, page, errors = await browser.new_page(), await browser.new_page(), []
        desk.on("pageerror", errors.append)
        desk.on("console", lambda message: errors.append(message.text) if message.type == "error" else None)
        await desk.goto(re.search(r"http\S+/desk/link\S+", Path("stderr.log").read_text())[0])
        await expect(desk.locator("#live")).to_contain_text("Nobody is on the line")

        await page.goto(process.url)
        await page.get_by_role("button", name="Call").click()
        await expect(desk.locator("#live")).to_contain_text("In progress")
        for heard, answer in [
            ("How can I help?", "I'm Dana Smith, 202 555 0123, a cleaning tomorrow at ten"),
            ("Shall I book it?", "Yes"),
            ("You're booked", "Goodbye"),
        ]:
            await expect(page.get_by_role("log")).to_contain_text(heard)
            await page.get_by_role("textbox").fill(answer)
            await page.keyboard.press("Enter")
        await expect(desk.locator("#ended")).to_contain_text("Booked")

        await desk.get_by_role("link", name="Dana Smith").click()
        await expect(desk.locator(".mark.handoff")).to_contain_text("to scheduling")
        # A line that is cut off, or that wraps to the next row, may leave a mark too narrow to click.
        marks = await desk.locator(".mark.agent", has_text="You're booked").all()
        widths = [(await mark.locator("rect").bounding_box())["width"] for mark in marks]
        booked = marks[widths.index(max(widths))]
        await booked.locator("rect").click(position={"x": 2, "y": 2})
        await expect(desk.locator(".picked")).to_contain_text("You're booked")
        began = float(await booked.get_attribute("data-at"))
        await expect(desk.locator(".playhead[visibility=visible]")).to_have_count(1)
        assert began - 0.3 < await desk.locator("audio").evaluate("audio => audio.currentTime") < began + 10

        await desk.set_viewport_size({"width": 360, "height": 640})
        await desk.get_by_role("link", name="Move or cancel").press("Enter")
        await desk.get_by_label("3:30\u00a0pm").press("Space")
        await desk.get_by_role("button", name="Move the appointment").press("Enter")
        await expect(desk.get_by_role("status")).to_contain_text("Moved: Cleaning for Dana Smith")
        for name in ("Today", "Calls", "Appointments", "Messages", "Trends"):
            await desk.get_by_role("navigation", name="Desk").get_by_role("link", name=name).click()
            await expect(desk.get_by_role("heading", level=1)).to_have_text(name)
            assert await desk.evaluate("document.documentElement.scrollWidth") <= 360
    assert (errors, [row["start"][11:16] for row in exported("appointments", FRONTDESK_BUSINESS="business.yaml")]) == (
        [],
        ["15:30"],
    )


@may_be_misheard
async def test_what_is_said_while_the_call_connects_is_heard():
    async with demo() as process, chromium() as browser:
        page = await browser.new_page()
        say = await with_a_voice(page)

        async def keep_the_worker_from_answering(route):
            response = await route.fetch()
            process.send_signal(signal.SIGSTOP)
            await route.fulfill(response=response)

        await page.route("**/api/token*", keep_the_worker_from_answering)
        await page.goto(process.url)
        await page.get_by_role("button", name="Call").click()
        try:
            await say("Hello, where can I park?")
        finally:
            process.send_signal(signal.SIGCONT)
        await expect(page.get_by_role("log")).to_contain_text("free parking")
        await expect(page.get_by_role("log")).to_contain_text("I'm an AI assistant")


async def test_the_call_page_says_when_the_server_goes_away_and_when_it_is_down():
    async with chromium() as browser, contextlib.AsyncExitStack() as server:
        livekit = await server.enter_async_context(livekit_server.local_server(livekit_server.find_or_install()))
        async with serving(await build_app(Premises(SPECIALISTS), livekit), "127.0.0.1", 0) as port:
            page = await browser.new_page()
            await page.goto(f"http://127.0.0.1:{port}/")
            await page.get_by_role("button", name="Call").click()
            await expect(page.get_by_role("button", name="Mute")).to_be_visible()
            await server.aclose()
            await expect(page.get_by_role("main")).to_contain_text(re.compile("connection (dropped|was lost)"))
            await page.reload()
            await expect(page.get_by_role("status")).to_contain_text("Trying again")
            await page.get_by_role("button", name="Hang up").click()
            await page.get_by_role("button", name="Call").click()
            await expect(page.get_by_role("alert")).to_contain_text("could not be connected")

import pytest
from playwright.async_api import expect

from tests.support.browser import chromium, microphone_file
from tests.support.programs import demo, exported

pytestmark = pytest.mark.slow
expect.set_options(timeout=60_000)


async def test_a_spoken_booking_from_the_call_page():
    turns = {
        8: "My name is Dana Smith, and I'd like the earliest cleaning.",
        22: "I don't have a phone.",
        36: "Yes, please.",
    }
    async with demo() as process, chromium(microphone_file(turns)) as browser:
        page, errors = await browser.new_page(), []
        page.on("pageerror", errors.append)
        await page.goto(process.url)
        await page.get_by_role("button", name="Call").click()
        await expect(page.get_by_role("log")).to_contain_text("You're booked for a cleaning")
        await expect(page.get_by_role("status")).to_contain_text("scheduling is")
        assert await page.locator(".said.caller", has_text="earliest cleaning").count() == 1
        await page.get_by_role("button", name="Mute").click()
        await expect(page.get_by_role("button", name="Unmute")).to_be_visible()
        await page.get_by_role("button", name="Hang up").click()
        await expect(page.get_by_role("status")).to_have_text("Call ended.")
    assert (errors, [row["status"] for row in exported("appointments")]) == ([], ["booked"])


async def test_a_refused_microphone_is_explained_and_the_keyboard_alone_holds_a_call_on_a_phone():
    async with demo() as process, chromium() as browser:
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

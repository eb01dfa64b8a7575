import html
import re
from datetime import UTC, datetime, timedelta

import pytest

from frontdesk.connectors.dispatcher import Dispatcher
from frontdesk.store import calls, outbox, recordings, search

BOOKING = ("I'm Ann Lee, a cleaning tomorrow at ten", "Yes")


def listed(page):
    return re.findall(r'href="/desk/calls/[\w-]+"><b><bdi>([^<]+)', page)


async def test_a_call_shows_while_it_lasts_and_times_are_the_business_s(desk):
    client = await desk.staff()
    assert "Nobody is on the line" in await client.read("")
    async with desk.office().ring(caller_id="+12025550123", now=datetime.now(UTC)) as call:
        await call.conversation.record.save()
        assert listed(await client.read("")) == ["(202) 555-0123"]
        assert "Nobody is on the line" not in await client.read("")
        for turn in BOOKING:
            await call.say(turn)
    assert "Nobody is on the line" in await client.read("")
    assert "10:00\u00a0am" in await client.read("/appointments", day=str(desk.tomorrow(9).date()))


async def test_calls_are_found_by_name_number_words_outcome_and_day(desk):
    await desk.call(*BOOKING)
    await desk.call("I'm José Díaz", "Can I leave a message?", "My crowns are loose", "Yes", caller_id="+12025550777")
    await desk.call("Where can I park?", caller_id=None, now=datetime.now(UTC) - timedelta(days=3))
    client, yesterday = await desk.staff(), str(desk.tomorrow(9).date() - timedelta(2))
    for query, names in [
        ({}, ["José Díaz", "Ann Lee", "Unknown caller"]),
        ({"q": "jose crown"}, ["José Díaz"]),
        ({"q": "jose cleaning"}, []),
        ({"q": "+1 (202) 555-0123"}, ["Ann Lee"]),
        ({"q": "0777"}, ["José Díaz"]),
        ({"q": "parking"}, ["Unknown caller"]),
        ({"q": "%' OR 'aa'='aa\0"}, []),
        ({"outcome": "staff"}, ["José Díaz"]),
        ({"outcome": "booked", "q": "lee"}, ["Ann Lee"]),
        ({"until": yesterday}, ["Unknown caller"]),
        ({"since": yesterday, "outcome": "settled"}, ["Ann Lee"]),
    ]:
        assert listed(await client.read("/calls", **query)) == names, query


@pytest.mark.parametrize("query", ["", "q=guest", "q=guest+odd"])
async def test_paging_shows_each_call_once_even_when_many_began_together(desk, monkeypatch, query):
    monkeypatch.setattr(search, "PAGE", 3)
    monkeypatch.setattr(search, "LOOKS_AT", 5)
    now, business = datetime.now(UTC), desk.office().business
    names = [f"Guest {'odd' if n % 2 else 'even'} {n}" for n in range(20)]
    with desk.premises.database.transaction() as connection:
        for n, name in enumerate(names):
            record = {
                "started": now - timedelta(hours=n // 4),
                "ended": now,
                "outcome": "booked",
                "summary": "odd" * (n > 12),
            }
            calls.save(connection, business, f"c{n:02}", record | {"name": name, "events": []})
    client, seen, link = await desk.staff(), [], [f"?{query}"]
    while link:
        page = await (await client.http.get(f"/desk/calls{html.unescape(link[0])}")).text()
        seen, link = seen + listed(page), re.findall(r'href="([^"]+)">Older calls', page)
    assert sorted(seen) == sorted(name for n, name in enumerate(names) if "odd" not in query or n % 2 or n > 12)


async def test_staff_approve_move_and_cancel_under_the_callers_rules(desk):
    await desk.call("I'm Bo Day, a filling tomorrow at two", "Yes")
    await desk.call(*BOOKING)
    client, office = await desk.staff(), desk.office()

    def filling():
        return next((row["status"], row["start"][11:16]) for row in office.stored() if row["id"] == 1)

    async def move(hour, key="k"):
        return (await client.post("/appointments/1/move", start=desk.tomorrow(hour).isoformat(), key=key)).status

    seen = re.search(r'name="start" value="([^"]+)"', await client.read(""))[1]
    assert (await move(15), filling()) == (200, ("requested", "15:00"))
    assert (await client.post("/appointments/1/approve", start=seen)).status == 409
    await client.post("/appointments/1/approve", start=desk.tomorrow(15).astimezone(UTC).isoformat())
    assert [await move(hour) for hour in (10, 20, 11, 11)] == [409, 409, 200, 200]
    assert filling() == ("booked", "11:00")
    assert [(await client.post("/appointments/1/cancel", key=key)).status for key in "aab"] == [200, 200, 409]
    with desk.premises.database.transaction() as connection:
        told = [item.kind for item in outbox.unsent(connection, "north") if item.payload["id"] == 1]
    assert told == [f"appointment.{what}" for what in ("requested", "moved", "booked", "moved", "cancelled")]


async def test_a_request_that_comes_up_again_can_be_approved_again(desk):
    client, ten = await desk.staff(), desk.tomorrow(10).astimezone(UTC).isoformat()
    async with desk.office().ring(caller_id="+12025550123", now=datetime.now(UTC)) as call:
        for turns in (["I'm Bo Day, a filling tomorrow at ten"], ["Move it to two pm", "Yes", "Move it to ten am"]):
            for turn in (*turns, "Yes"):
                await call.say(turn)
            await client.post("/appointments/1/approve", start=ten)
            assert [row["status"] for row in desk.office().stored()] == ["booked"]


async def test_blocked_time_is_not_offered_until_it_is_unblocked(desk):
    client, day = await desk.staff(), str(desk.tomorrow(9).date())
    await client.post("/blocks", day=day, start="09:30", end="12:00", reason="Training")
    assert "Training" in await client.read("/appointments", day=day)
    assert "isn't available" in (await desk.call(BOOKING[0]))[0]
    await client.post("/blocks/1/remove")
    assert "You're booked" in (await desk.call(*BOOKING))[1]
    assert "still stand" in await (await client.post("/blocks", day=day)).text()


async def test_bad_input_gets_a_page_that_says_why(desk):
    await desk.call(*BOOKING)
    client = await desk.staff()
    replies = [
        await client.http.get("/desk/appointments?day=9999-12-31"),
        await client.http.get("/desk/calls?before=0001-01-01T00:00%2B12:00"),
        await client.http.get("/desk/calls?since=soon"),
        await client.post("/blocks", day="2027-03-01", start="14:00", end="13:00"),
        await client.post("/blocks", day="2027-03-01", start="2pm"),
        await client.post("/blocks", day="2027-03-01", staff="Nobody"),
        await client.post("/appointments/1/move", start="noon"),
    ]
    assert [(reply.status, 'role="alert">' in await reply.text()) for reply in replies] == [(400, True)] * 7


async def test_a_message_is_called_back_and_marked_done_and_its_failed_mail_is_retried(desk):
    await desk.call("Can I leave a message?", "My crown is loose", "Ann Lee", "Yes")
    await Dispatcher(desk.premises).send_due()
    client = await desk.staff()
    page = await client.read("")
    assert all(
        part in page for part in ("My crown is loose", 'href="tel:+12025550123"', "FRONTDESK_SMTP_URL is not set")
    )
    await client.post("/messages/1", state="done")
    await client.post("/retry/1")
    assert ("Nothing is waiting" in await client.read(""), "done by ana" in await client.read("/messages")) == (
        True,
        True,
    )
    with desk.premises.database.transaction() as connection:
        assert outbox.claim(connection, ["north"], datetime.now(UTC)).attempts == 1


async def test_the_switch_sends_the_next_call_to_a_person_even_if_they_talk_over_the_greeting(desk):
    class Phone:
        busy, rung = False, ()

        async def transfer(self, target, briefing):
            self.rung += (target.number,)
            return False

    with open("businesses/north.yaml", "a") as file:
        file.write("transfers: {front: {number: +1 202 555 0100, hours: always}}\n")
    client = await desk.staff()
    for to, rung in (("people", ["+12025550100"]), ("assistant", [])):
        await client.post("/switch", to=to)
        for early in ("", BOOKING[0]):
            ringing, phone = desk.office().ring(now=datetime.now(UTC)), Phone()
            ringing.call.phone_line = phone
            await ringing.call.look_at_the_switch()
            ringing.early = early
            async with ringing:
                assert list(phone.rung) == rung
                assert ("leave a message" in ringing.greeting) == bool(rung)


async def test_trends_count_each_call_once_and_gather_what_could_not_be_answered(desk):
    client, nine = await desk.staff(), desk.tomorrow(9) - timedelta(days=2)
    assert "No calls have ended" in await client.read("/trends")
    await desk.call("Where can I park?", now=nine)
    assert "<b>1</b> call " in await client.read("/trends")
    await desk.call("Do you sell kites?", "Yes", "Kites please", "Ann Lee", "Yes", now=nine)
    async with desk.office().ring(now=nine + timedelta(hours=5)) as call:
        await call.say("do you sell a kite?")
    await call.conversation.record.save(final=True)
    page = " ".join((await client.read("/trends")).split())
    assert all(part in page for part in ("<b>3</b> calls", "<b>33%</b> settled", "9a: 2", "2p: 1", "Asked 2 times"))


async def test_a_mistyped_address_gets_a_page_with_the_way_back(desk):
    reply = await (await desk.staff()).http.get("/desk/apointments")
    page = await reply.text()
    assert reply.status == 404
    assert "no page at that address" in page
    assert 'href="/desk/appointments"' in page


async def test_a_recording_is_served_by_range(desk):
    with desk.premises.database.transaction() as connection:
        recordings.keep(connection, "north", "c", b"0123456789")
    client = await desk.staff()
    for wanted, status, body in [("2-4", 206, b"234"), ("-2", 206, b"89"), ("8-", 206, b"89"), ("10-", 416, b"")]:
        reply = await client.http.get("/desk/calls/c/recording.mp3", headers={"Range": f"bytes={wanted}"})
        assert (reply.status, await reply.read()) == (status, body)

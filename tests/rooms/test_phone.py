"""Phone calls on the real server, with the real local models and the stand-in for the SIP bridge.

One server and one worker, for two businesses, serve all of them.
"""

import asyncio
import contextlib
import json
import subprocess
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import count, pairwise

import numpy as np
import pytest
import pytest_asyncio
from livekit import api

from frontdesk import settings
from frontdesk.providers.whisper import load_whisper
from frontdesk.serving import away, livekit_server
from frontdesk.sim.bridge import Bridge
from frontdesk.sim.room_caller import RATE, RoomCaller
from frontdesk.store.database import Database
from frontdesk.store.schema import appointments
from frontdesk.tokens import Seat, caller_token, first_token, return_token
from frontdesk.web.app import serving
from tests.support.browser import chromium
from tests.support.desk import serving_desk
from tests.support.programs import eventually, exported, livekit_env, may_be_misheard, run, spoken, worker

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

COLD, WARM, STAFF = "+12025550100", "+12025550200", "+12025550177"
BY_ADDRESS, ADDRESS = "+12025550400", f"sip:{STAFF}@trunk.example.com"
RING = 4
BUSINESS = """
name: {name}
timezone: America/New_York
hours: always
numbers: "{number}"
services: {{cleaning: 30 min}}
transfers:
  front desk: {{number: "{staff}", warm: {warm}}}
"""
ON_CALL, ROTA = "+12025550500", ["+12025550181", "+12025550182", "+12025550183"]
WITH_A_ROTA = f"""
name: Night Plumbing
timezone: America/New_York
hours: always
numbers: "{ON_CALL}"
transfers:
  first: {{number: "{ROTA[0]}", warm: yes}}
  second: {{number: "{ROTA[1]}", warm: yes}}
  third: "{ROTA[2]}"
emergencies:
  flood: {{words: [flooding], say: Turn off the water., transfer: [first, second, third]}}
"""
_callers = (f"+1202555{n:04}" for n in count(1000))


@dataclass
class Exchange:
    livekit: settings.LiveKit
    env: dict
    port: int

    @contextlib.asynccontextmanager
    async def bridge(self, far_end="busy"):
        bridge = Bridge(self.livekit, far_end)
        async with serving(bridge.app, "127.0.0.1", self.port):
            yield bridge

    @contextlib.asynccontextmanager
    async def call(self, dialled=COLD, far_end="busy", caller_id="", **options):
        """Greeted already."""
        async with (
            self.bridge(far_end) as bridge,
            bridge.dial_in(next(_callers) if caller_id == "" else caller_id, dialled, **options) as call,
        ):
            call.bridge = bridge
            assert await call.reply(0)
            try:
                yield call
            finally:
                print(*call.captions.values(), sep="\n")  # shown if the test fails

    def stored(self, what, business="cold-dental"):
        return exported(what, business, **self.env)

    async def last_record(self, business="cold-dental"):
        return await eventually(lambda: (row := self.stored("calls", business)[-1])["ended"] and row)

    async def rooms(self):
        async with api.LiveKitAPI(self.livekit.url, self.livekit.key, self.livekit.secret) as server:
            return [room.name for room in (await server.room.list_rooms(api.ListRoomsRequest())).rooms]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def exchange(tmp_path_factory):
    folder, redis_port, port = tmp_path_factory.mktemp("phone"), livekit_server.free_port(), livekit_server.free_port()
    for name, number, warm in (("Cold Dental", COLD, "no"), ("Warm Dental", WARM, "yes")):
        (folder / f"{name}.yaml").write_text(BUSINESS.format(name=name, number=number, staff=STAFF, warm=warm))
    by_address = BUSINESS.format(name="Trunk Dental", number=BY_ADDRESS, staff=ADDRESS, warm="no")
    (folder / "Trunk Dental.yaml").write_text(by_address)
    (folder / "Night Plumbing.yaml").write_text(WITH_A_ROTA)
    redis = subprocess.Popen(
        ["redis-server", "--port", str(redis_port), "--bind", "127.0.0.1", "--save", ""], cwd=folder
    )
    try:
        await eventually(lambda: subprocess.run(["redis-cli", "-p", str(redis_port), "ping"]).returncode == 0)
        binary = livekit_server.find_or_install()
        async with livekit_server.local_server(binary, redis=f"127.0.0.1:{redis_port}") as livekit:
            env = livekit_env(livekit) | {
                "OPENAI_API_KEY": "",
                "FRONTDESK_BUSINESS": str(folder),
                "FRONTDESK_TTS_OPTIONS": '{"steady": true}',  # the tests listen to this voice
                "FRONTDESK_DATABASE_URL": f"sqlite:///{folder}/frontdesk.db",
                "FRONTDESK_SIP_API_URL": f"http://127.0.0.1:{port}",
                "FRONTDESK_RING_SECONDS": str(RING),
                "FRONTDESK_SILENCE_SECONDS": "10",
                "FRONTDESK_NO_PROGRESS_SECONDS": "50",
            }
            setup = ("sip", "setup", "--allow", "192.0.2.0/24", "--outbound", "carrier.example")
            assert (await asyncio.to_thread(run, *setup, **env)).stdout.count("(created)") == 3
            async with worker(livekit, log=folder / "worker.log", **env):
                yield Exchange(livekit, env, port)
    finally:
        redis.kill()
        redis.wait()


def said(call):
    return " ".join(caption.text for caption in call.captions.values() if caption.who != "caller")


async def heard(call, start=0, end=None):
    """What reached that person's ear, by Whisper, in stretches short enough for it, cut between words."""
    audio = np.ascontiguousarray(call.recording()[int(start * RATE) : end and int(end * RATE), 1])
    pieces, quarter = [], RATE // 4
    while len(audio) > 25 * RATE:
        levels = np.abs(audio[: 25 * RATE].astype(float)).reshape(-1, quarter).mean(axis=1)
        cut = (70 + levels[70:].argmin()) * quarter + quarter // 2
        pieces.append(audio[:cut])
        audio = audio[cut:]
    pieces.append(audio)
    return " ".join([(await asyncio.to_thread(load_whisper().transcribe, piece))[0] for piece in pieces]).lower()


async def until_heard(leg, words, since=0):
    """For staff, who get no captions. It listens back each time that the line falls quiet."""
    listened_to = since
    async with asyncio.timeout(60):
        while True:
            await eventually(lambda after=listened_to: leg.sounds and leg.now - 0.7 > leg.sounds[-1][1] > after, 60)
            listened_to = leg.sounds[-1][1]
            if words in await heard(leg, since):
                return


async def until_said(call, words, seconds=40):
    await eventually(lambda: words in said(call), seconds)


async def test_setting_up_again_changes_nothing_and_an_open_trunk_is_refused(exchange):
    def setup(*options, **env):
        return run("sip", "setup", *options, **exchange.env | env)

    same = await asyncio.to_thread(setup, "--allow", "192.0.2.0/24", "--outbound", "carrier.example")
    changed = await asyncio.to_thread(setup, "--username", "carrier", FRONTDESK_SIP_PASSWORD="a-password")
    again = await asyncio.to_thread(setup, "--username", "carrier", FRONTDESK_SIP_PASSWORD="a-password")
    refused = await asyncio.to_thread(setup)
    assert [result.stdout.count("(unchanged)") for result in (same, changed, again)] == [3, 1, 2]
    assert (refused.returncode, "open trunk" in refused.stderr) == (2, True)


@may_be_misheard
async def test_a_booking_by_voice_with_late_media_and_late_caller_id_and_then_the_whole_farewell(exchange):
    with Database(exchange.env["FRONTDESK_DATABASE_URL"]).transaction() as connection:
        connection.execute(appointments.delete())  # or a second try would find the time taken
    async with exchange.call(caller_id=None, media_after=1.5) as call:
        greeted = call.now
        await call.room.local_participant.set_attributes({"sip.phoneNumber": "12025550999"})
        await call.reply(await call.say(spoken("My name is Mary Smith. I'd like an appointment tomorrow at ten.")))
        assert "the number you're calling from" in said(call)
        await call.reply(await call.say(spoken("Yes, please.")))
        goodbye = await call.say(spoken("That's all, goodbye."))
        await asyncio.wait_for(call.hung_up.wait(), 15)
        assert (await heard(call, 0, greeted)).startswith("thanks for calling cold dental")
        assert (await heard(call, goodbye)).replace(" ", "").endswith("goodbye.")
    [booked] = exchange.stored("appointments")
    assert (booked["phone"], booked["start"][11:16]) == ("+12025550999", "10:00")
    assert timedelta(hours=8) < datetime.fromisoformat(booked["start"]) - datetime.now(UTC) < timedelta(hours=36)
    assert exchange.stored("appointments", "warm-dental") == []


@may_be_misheard
async def test_a_withheld_number_is_asked_for_and_keys_give_it_and_agree(exchange):
    earlier = len(exchange.stored("messages"))
    async with exchange.call(caller_id="anonymous") as call:
        await call.reply(await call.say(spoken("My name is Mary Smith. Please call me back.")))
        assert said(call).endswith("What's the best phone number to reach you?")
        await call.reply(await call.press("2025550888#"))
        await call.reply(await call.press("1"))
    assert [message["phone"] for message in exchange.stored("messages")[earlier:]] == ["+12025550888"]


@may_be_misheard
async def test_an_unknown_number_is_refused_politely(exchange):
    async with exchange.call("+12025550300") as call:
        await asyncio.wait_for(call.hung_up.wait(), 10)
        assert "not in service" in await heard(call)


async def test_zero_transfers_and_a_call_that_comes_straight_back_does_not_loop(exchange):
    caller_id = next(_callers)
    async with exchange.call(caller_id=caller_id, far_end=_declines) as call:
        await call.press("0")
        await asyncio.wait_for(call.hung_up.wait(), 15)
    assert (call.transferred_to, (await exchange.last_record())["end_reason"]) == (STAFF, "transferred")
    async with exchange.call(caller_id=caller_id, far_end=_declines) as back:
        await back.press("0")
        await until_said(back, "leave a message?")
    assert back.bridge.rung == []


async def test_the_desk_s_switch_rings_the_staff_phone(exchange, monkeypatch):
    for name in ("FRONTDESK_BUSINESS", "FRONTDESK_DATABASE_URL"):
        monkeypatch.setenv(name, exchange.env[name])
    async with serving_desk() as desk:
        try:
            async with chromium() as browser:
                page = await browser.new_page()
                await page.goto(f"{desk.url}/desk/link?key={desk.secret(business='cold-dental')}")
                await page.get_by_role("button", name="Send all calls to people").dblclick()
                await page.get_by_text("New calls go to people.").wait_for()
            async with exchange.bridge(_declines) as bridge, bridge.dial_in(next(_callers), COLD) as call:
                await asyncio.wait_for(call.hung_up.wait(), 60)
        finally:
            await (await desk.staff("cold-dental")).post("/switch", to="assistant")
    assert call.transferred_to == STAFF


async def test_a_carrier_that_wants_a_sip_address_gets_the_one_in_the_business_file(exchange):
    async with exchange.call(BY_ADDRESS, _declines) as call:
        call.bridge.only_sip = True
        await call.press("0")
        await asyncio.wait_for(call.hung_up.wait(), 15)
    assert call.transferred_to == ADDRESS.removeprefix("sip:")


@pytest.mark.parametrize(
    ("dialled", "far_end"),
    [
        *((COLD, far_end) for far_end in ("busy", "rejects", "reports-failure")),
        # The whole ring leaves the worker little of the limit for anything else.
        *(pytest.param(dialled, "rings-out", marks=pytest.mark.alone) for dialled in (COLD, WARM)),
    ],
)
async def test_after_a_failed_transfer_the_agent_is_back_within_the_ring_limit(exchange, dialled, far_end):
    async with exchange.call(dialled, far_end) as call:
        pressed = await call.press("0")
        await until_said(call, "leave a message?")
        hold, back = list(call.captions.values())[-2:]
        assert (call.bridge.rung, back.at - hold.at < 2.5 + RING + 3) == ([STAFF], True)
        sounds = [span for span in call.sounds if span[0] > pressed]
        assert max((b[0] - a[1] for a, b in pairwise(sounds)), default=0) < 3
        assert [room for room in await exchange.rooms() if "briefing" in room] == []


@may_be_misheard
async def test_in_a_warm_transfer_each_side_hears_only_what_is_meant_for_it(exchange):
    joined = asyncio.Event()

    async def staff(leg):
        await leg.say(spoken("Yes, hello?"))
        await until_heard(leg, "say no")
        await leg.say(spoken("Yes, put them through."))
        await until_heard(leg, "connecting you", leg.now)
        await leg.say(spoken("Good morning, this is the manager."))
        joined.set()

    async with exchange.call(WARM, staff) as call:
        await call.say(spoken("This is Mary Smith. Can I speak to a person?"))
        await eventually(lambda: call.bridge.scripts)
        await call.say(spoken("What a terrible place this is."))
        await asyncio.wait_for(joined.wait(), 45)
        [leg] = call.bridge.staff_legs
        callers_turn = leg.now
        await call.say(spoken("I lost my umbrella on the way to the office."))
        await leg.reply(callers_turn, quiet=1)
        await leg.hang_up()
        await asyncio.wait_for(call.hung_up.wait(), 5)
        by_caller, by_staff = await heard(call), await heard(leg, 0, callers_turn) + await heard(leg, callers_turn)
    assert [words in by_caller for words in ("manager", "on the line", "press", "put them")] == [
        True,
        False,
        False,
        False,
    ]
    assert [words in by_staff for words in ("smith", "on the line", "umbrella", "terrible")] == [
        True,
        True,
        True,
        False,
    ]
    record = await exchange.last_record("warm-dental")
    assert (record["outcome"], "umbrella" in json.dumps(record)) == ("transferred", False)


async def _voicemail(leg):
    await leg.say(spoken("Yes, hello, you've reached the front desk. Please leave a message after the tone."))


async def _declines(leg):
    await leg.next_sound(0)
    await leg.press("2")


async def _hangs_up(leg):
    await leg.next_sound(0)
    await leg.hang_up()


@pytest.mark.parametrize("staff", [_voicemail, _declines, _hangs_up])
async def test_a_warm_transfer_that_is_not_accepted_brings_the_agent_back(exchange, staff):
    async with exchange.call(WARM, staff) as call:
        await call.press("0")
        await until_said(call, "leave a message?")
        assert call.bridge.staff_legs[0].hung_up.is_set()


@may_be_misheard
async def test_a_rota_goes_past_a_phone_that_rings_out_and_a_person_who_declines(exchange):
    async with exchange.call(ON_CALL, _declines) as call:
        call.bridge.ring_out = {ROTA[0]}
        await call.say(spoken("My kitchen is flooding."))
        await asyncio.wait_for(call.hung_up.wait(), 90)
    assert call.bridge.rung == ROTA
    assert call.transferred_to == ROTA[2]
    assert said(call).count("the next person on call") == 2


@may_be_misheard
async def test_staff_are_told_when_the_caller_hangs_up_during_the_briefing(exchange):
    async with exchange.call(WARM, lambda leg: leg.next_sound(0)) as call:
        await call.press("0")
        await (await eventually(lambda: call.bridge.scripts))[0]
        await call.hang_up()
        [leg] = call.bridge.staff_legs
        await asyncio.wait_for(leg.hung_up.wait(), 10)
        assert "hung up" in await heard(leg)
    assert (await exchange.last_record("warm-dental"))["end_reason"] == "caller hung up"


@may_be_misheard
async def test_a_browser_caller_is_put_through_by_key(exchange):
    async def staff(leg):
        await leg.next_sound(0)
        await until_heard(leg, "connecting you", await leg.press("1"))
        began = caller.now
        await leg.say(spoken("Good morning, this is the manager."))
        await until_heard(caller, "manager", began)  # a lull may be only a late part of the sentence
        return began

    token = caller_token(exchange.livekit, "cold-dental")
    async with exchange.bridge(staff) as bridge, RoomCaller(exchange.livekit.url, token) as caller:
        await caller.reply(0)
        await caller.room.local_participant.send_text("A person, please", topic="lk.chat")
        began = await (await eventually(lambda: bridge.scripts))[0]
        assert "manager" in await heard(caller, began)


async def test_a_browser_that_drops_out_while_with_staff_returns_to_them(exchange):
    async def staff(leg):
        await leg.next_sound(0)
        await leg.reply(await leg.press("1"), quiet=2)
        return leg

    async def report_in(caller):
        while True:
            for agent in list(caller.room.remote_participants):
                here = {"destination_identity": agent, "method": away.HERE, "payload": away.HEARING}
                await caller.room.local_participant.perform_rpc(**here)
            await asyncio.sleep(1)

    seat, livekit, words = Seat("cold-dental"), exchange.livekit, spoken("Sorry about that, are you still there?")
    async with exchange.bridge(staff) as bridge:
        async with RoomCaller(livekit.url, first_token(livekit, seat)) as caller:
            await caller.reply(0)
            await caller.room.local_participant.send_text("A person, please", topic="lk.chat")
            leg = await (await eventually(lambda: bridge.scripts))[0]
            left = leg.now
        assert await leg.reply(left, quiet=2), "staff were not told"
        async with RoomCaller(livekit.url, return_token(livekit, seat)) as caller, asyncio.timeout(60):
            reporting, back = asyncio.create_task(report_in(caller)), leg.now
            while leg.sounds[-1][0] < back:
                await caller.say(words)
            reporting.cancel()
            assert not caller.captions
            await leg.room.disconnect()
            await caller.hung_up.wait()
    assert (await exchange.last_record())["end_reason"] == "transferred"


async def test_silence_gets_a_check_in_and_then_the_end(exchange):
    async with exchange.call() as call:
        await asyncio.wait_for(call.hung_up.wait(), 45)
    assert ("Are you still there?" in said(call), (await exchange.last_record())["end_reason"]) == (True, "silence")


async def test_endless_talk_gets_a_check_in_and_then_the_end(exchange):
    radio = spoken("and in other news the weather along the coast will stay mild for the rest of the week")
    async with exchange.call() as call:
        await asyncio.wait_for(call.say(np.tile(radio[: -RATE // 4], 25)), 90)
    assert ("Are you there?" in said(call), (await exchange.last_record())["end_reason"]) == (True, "no progress")


async def test_the_call_command_rehearses_a_transfer(exchange):
    command = ("call", "--phone", "--business", "cold-dental", "--caller-id", next(_callers), "--press", "0")
    result = await asyncio.to_thread(run, *command, "--staff", "busy", **exchange.env)
    assert "I couldn't reach anyone" in result.stdout, result.stdout + result.stderr

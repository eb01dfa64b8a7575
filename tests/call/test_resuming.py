"""A call goes on with another worker. The first runs on unheard, so whatever it still does would show."""

import asyncio
import json
import random
import re
from dataclasses import replace

import pytest
from livekit.agents import function_tool
from sqlalchemy import select
from sqlalchemy.exc import OperationalError

from agents.receptionist import Receptionist
from frontdesk.call import plain_data
from frontdesk.call.checkpoint import Checkpoint
from frontdesk.office.slots import Slot
from frontdesk.session.lines import Line
from frontdesk.sim.scenario import scripted
from frontdesk.store import live_calls, schema
from tests.call.test_recording import loudness
from tests.support.errands import BUSINESS, KINDS, Errand, write_samples
from tests.support.office import MONDAY_NINE, business_from, example
from tests.support.services import BackEnd
from tests.support.sim import BOOKED, in_virtual_time
from tests.support.successors import CALL_ID, PassedOn
from tools.identity import when_verified
from tools.remote import remote_write
from tools.steps import Context, step

BACK = "Sorry, I was cut off. I'm back, but missed anything you just said."
REQUEST, MORE = "I'm Dana Reyes, I need a cleaning on Thursday at ten", "Is there anything else I can help with?"


async def until(condition):
    while not condition():
        await asyncio.sleep(0.02)


def rows(call, table):
    with call.database.transaction() as connection:
        return connection.execute(select(table)).all()


@pytest.mark.parametrize("number", range(2 * len(KINDS)))
@in_virtual_time
async def test_killed_twice_at_any_moment_an_errand_is_finished_once(number, tmp_path):
    errand, chance = Errand(number, MONDAY_NINE.date()), random.Random(number)
    write_samples(tmp_path, [errand])
    async with PassedOn(business_from(BUSINESS), samples=tmp_path, caller_id=errand.phone) as call:

        async def kill_twice():
            for _ in range(2):
                await asyncio.sleep(chance.uniform(0.5, 17))
                await call.kill()

        killing, heard = asyncio.create_task(kill_twice()), await call.hear()
        while words := errand.reply_to(heard):
            heard = await call.say(words)
        await killing
    assert {row["name"] for row in (*call.stored(), *call.stored("messages"))} == {errand.name}
    stored, expected = errand.effects(call.stored(), call.stored("messages"))
    assert (stored, len(call.stored("calls")), rows(call, schema.live_calls)) == (expected, 1, [])


@in_virtual_time
async def test_crashes_count_against_a_call_only_until_it_has_had_a_new_turn_answered():
    def crashes():
        return rows(call, schema.live_calls)[0].crashes

    async with PassedOn(example()) as call:
        await call.hear()
        await call.kill()
        await call.hear()
        await call.speak(REQUEST)
        await until(lambda: "Dana Reyes" in json.dumps(rows(call, schema.live_calls)[0].state))
        await call.kill()
        assert ("Shall I book it?" in await call.hear(), crashes()) == (True, 2)
        assert (BOOKED in await call.say("Yes"), crashes()) == (True, 0)
        await call.kill()
        await call.hear()
        assert crashes() == 1


@in_virtual_time
async def test_a_change_that_was_committed_is_told_and_not_repeated_and_what_waited_comes_next():
    async with PassedOn(example()) as call:
        await call.hear()
        await call.say("I'm Dana Reyes, I need a cleaning and a whitening on Thursday at ten")
        await call.speak("Yes")
        await until(call.stored)
        await call.kill()
        heard = await call.hear()
        assert heard.startswith(f"{BACK} {BOOKED}") and "whitening" in heard
        assert "You're booked for a whitening" in await call.say("Yes")
    [record] = call.stored("calls")
    assert ([row["service"] for row in call.stored()], record["outcome"]) == (["cleaning", "whitening"], "booked")
    assert [line["text"] for line in record["transcript"] if line["who"] == "caller"][1:] == ["Yes", "Yes"]


@in_virtual_time
async def test_a_model_that_asks_again_for_a_change_that_is_still_untold_can_make_the_next():
    async with PassedOn(example()) as call:
        await call.hear()
        await call.say(REQUEST)
        await call.speak("Yes")
        await until(call.stored)
        call.script = [scripted(None, ("confirm", {}))]
        await call.kill()
        await asyncio.sleep(0.5)
        assert BOOKED in await call.say("Hello? I told you to go ahead and put me down")
        assert "Shall I book it?" in await call.say("I also need a whitening on Thursday at two")
        assert "You're booked for a whitening" in await call.say("Yes")
    assert [row["service"] for row in call.stored()] == ["cleaning", "whitening"]


@in_virtual_time
async def test_a_yes_that_was_not_acted_on_is_asked_for_again_and_the_old_worker_cannot_book():
    async with PassedOn(example()) as call:
        await call.hear()
        read_back = await call.say(REQUEST)
        async with call.call.drafting:
            await call.speak("Yes")
            await until(lambda: '"Yes"' in json.dumps(rows(call, schema.live_calls)[0].state))
            await call.kill()
        assert (await call.hear(), call.agent, call.stored()) == (f"{BACK} {read_back}", "scheduling", [])
        assert await call.say("No, make it eleven") == read_back.replace("10 AM", "11 AM")


@in_virtual_time
async def test_a_turn_that_was_heard_is_answered_once():
    async with PassedOn(example()) as call:
        await call.hear()
        await call.speak("Where can I park?")
        await until(lambda: "I park" in json.dumps(rows(call, schema.live_calls)[0].state))
        await call.kill()
        assert (await call.hear()).count("free parking") == 1
    [record] = call.stored("calls")
    assert [line["text"] for line in record["transcript"] if line["who"] == "caller"] == ["Where can I park?"]


@in_virtual_time
async def test_the_language_the_verification_and_a_refusal_of_recording_are_kept():
    async with PassedOn(replace(example(), languages=("en", "es"), recording=True)) as call:
        await call.hear()
        await call.say("Please don't record this call")
        await call.say("Hola, quisiera saber cuál es mi saldo, por favor")
        balance = await call.say("Maria Alvarez, 12 de marzo de 1984")
        await call.kill()
        assert (
            await call.hear()
            == "Perdón, se cortó la línea. Ya volví, pero si dijo algo, no lo oí. " + balance[balance.index("¿") :]
        )
        assert (await call.say("¿Cuál es mi saldo?")).startswith("Su saldo es") and call.agent == "billing"
    assert rows(call, schema.recordings) == []


@in_virtual_time
async def test_wrong_tries_at_verification_still_count():
    async with PassedOn(example()) as call:
        await call.hear()
        await call.say("What's my balance?")
        for _ in range(2):
            await call.say("Maria Alvarez, June 1st 1990")
        await call.kill()
        await call.hear()
        assert (await call.say("Maria Alvarez, June 2nd 1990")).endswith("Would you like to leave a message?")


@in_virtual_time
async def test_a_drain_waits_for_a_pause_and_the_recording_is_whole_and_in_step():
    async with PassedOn(replace(example(), recording=True)) as call:
        await call.hear()
        await call.speak("Where can I park?")
        await until(lambda: len(call.line.agent_audio) > 1)
        await call.drain()
        assert (await call.hear()).endswith(f"{MORE} {BACK} {MORE}")
        await call.say("What are your hours?")
    level, [record] = loudness(rows(call, schema.recordings)[0].audio), call.stored("calls")
    turns = [(line["start"], line["end"]) for line in record["transcript"] if line["who"] == "caller"]
    assert [(level(0, a, b) > 0.05, level(0, a - 0.9, a - 0.3) < 0.001) for a, b in turns] == [(True, True)] * 2


@pytest.mark.parametrize(
    ("check", "answered", "told", "messages"),
    [
        (False, True, "It is ready Friday.", []),
        (True, False, "It is ready Friday.", []),
        (False, False, "confirm", ["unconfirmed"]),
    ],
)
@in_virtual_time
async def test_a_remote_write_is_never_sent_again(check, answered, told, messages, monkeypatch):
    monkeypatch.setenv("SHOP_TOKEN", "token")
    async with BackEnd().running() as shop:
        tool = f"description: Refill, url: '{shop.url}/refills', secret: SHOP_TOKEN, arguments: [medicine]"
        tool += f", check: '{shop.url}/status'" * check + ", read_back: 'A refill.', say: 'It is ready {ready}.'"
        shop.delay = 0 if answered else 2
        async with PassedOn(business_from(f"{BUSINESS}tools:\n  refill: {{{tool}}}"), samples=None) as call:
            await call.hear()
            await call.say("I need a refill")
            await call.say("aspirin")
            await call.speak("Yes")
            await until(lambda: shop.writes and (not answered or rows(call, schema.remote_writes)[0].status == "done"))
            await call.kill()
            assert told in (await call.hear()).removeprefix(BACK)
    assert (len(shop.writes), [row["kind"] for row in call.stored("messages")]) == (1, messages)


@pytest.fixture
def sent(monkeypatch):
    writes = []

    @remote_write("I'll request a refill.")
    async def refill(write):
        """Request a refill."""
        writes.append(write.key)
        return "Your refill is requested."

    @function_tool
    async def open_the_gate():
        """Open the gate."""
        writes.append("gate")
        await asyncio.sleep(2)

    @function_tool
    @step
    async def open_my_locker(context: Context):
        """Open the caller's locker."""

        async def unlock():
            writes.append("locker")
            await asyncio.sleep(2)
            return Line("It is open.", outcome=True)

        return await when_verified(context.userdata, unlock)

    monkeypatch.setattr(Receptionist, "own_tools", (refill, open_the_gate, open_my_locker))
    return writes


@in_virtual_time
async def test_an_integrator_s_open_step_is_dropped_and_the_caller_told(sent):
    async with PassedOn(example(), script=[scripted(None, ("refill", {}))]) as call:
        await call.hear()
        assert (await call.say("I need a refill")).endswith("Shall I do that?")
        await call.kill()
        assert re.fullmatch(f"{BACK} I've lost the request .* How can I help\\?", await call.hear())
        await call.say("Yes")
    assert sent == []


@in_virtual_time
async def test_an_integrator_s_write_that_went_through_is_told(sent):
    async with PassedOn(example(), script=[scripted(None, ("refill", {}))]) as call:
        await call.hear()
        await call.say("I need a refill")
        await call.speak("Yes")
        await until(lambda: [row.status for row in rows(call, schema.remote_writes)] == ["done"])
        await call.kill()
        assert await call.hear() == f"{BACK} Your refill is requested. {MORE}"
    assert len(sent) == 1


@in_virtual_time
async def test_a_tool_of_unknown_effect_is_not_run_again_and_staff_are_asked_to_check(sent):
    async with PassedOn(example(), script=[scripted(None, ("open_the_gate", {}))]) as call:
        await call.hear()
        await call.speak("Let me in, please")
        await until(lambda: sent)
        await asyncio.sleep(0.05)
        await call.kill()
        assert "I can't tell if it worked" in await call.hear()
    assert (sent, ["open the gate" in row["text"] for row in call.stored("messages")]) == (["gate"], [True])


@in_virtual_time
async def test_nor_is_one_that_waited_for_the_caller_to_be_verified(sent):
    async with PassedOn(example(), script=[scripted(None, ("open_my_locker", {}))]) as call:
        await call.hear()
        await call.say("Open my locker, please")
        await call.speak("Maria Alvarez, March 12th 1984")
        await until(lambda: sent)
        await call.kill()
        heard = await call.hear()
    assert "I can't tell if it worked" in heard and "lost the request" not in heard
    assert (sent, ["open my locker" in row["text"] for row in call.stored("messages")]) == (["locker"], [True])


@in_virtual_time
async def test_a_tool_of_unknown_effect_starts_only_once_a_successor_would_know_of_it(sent):
    async with PassedOn(example(), script=[scripted(None, ("open_the_gate", {}))]) as call:
        await call.hear()
        run = call.database.run

        async def slowly(work, **options):
            await asyncio.sleep(0.8)
            return await run(work, **options)

        call.database.run = slowly
        await call.speak("Let me in, please")
        await until(lambda: sent)
        assert "open_the_gate" in json.dumps(rows(call, schema.live_calls)[0].state)


@in_virtual_time
async def test_a_call_whose_last_record_is_spooled_counts_as_closed_so_that_its_line_is_dropped():
    async with PassedOn(example()) as call:
        await call.hear()

        async def down(work, **options):
            raise OperationalError("", None, Exception())

        call.call.store.database.run = down
    assert call.conversation.record.is_closed


@in_virtual_time
async def test_a_state_is_read_by_a_release_with_other_fields_and_builds_nothing_foreign():
    async with PassedOn(example()) as call:
        await call.hear()
        await call.say(REQUEST)
        with call.database.transaction() as connection:
            state = live_calls.one(connection, CALL_ID).state
        [fields] = state.values()
        fields["added_later"] = fields.pop("card_groups")
        assert Checkpoint.read(state).agenda == call.call.agenda
        assert isinstance(Checkpoint.read(state).agenda.offering.offer.change.slot, Slot)
    for foreign in ({"subprocess:Popen": {"args": "true"}}, {"frontdesk.call.state:Call": {}}, {}):
        assert Checkpoint.read(foreign) is None
    with pytest.raises(TypeError, match="not plain data"):
        plain_data.encode([print])

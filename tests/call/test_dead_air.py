from itertools import product

import pytest

from bench.faults import FAULTS, FaultyStage, measure
from frontdesk.call.dead_air import APOLOGY, stored_sound
from frontdesk.sim.scenario import Step, say
from tests.support.programs import eventually
from tests.support.sim import replies
from tests.support.typed import Office

pytestmark = [pytest.mark.slow, pytest.mark.patient]
EVERY_FAULT = [(part, kind) for part, kinds in FAULTS.items() for kind in kinds if kind != "429"]


@pytest.mark.parametrize(("part", "kind"), EVERY_FAULT)
def test_whatever_breaks_mid_booking_the_caller_hears_something_in_time(part, kind):
    result = measure(part, kind, "time", stock=False)
    assert (result["silence"] <= 3, result["answer"] <= 15) == (True, True), result
    assert result["offer"] if part in ("database", "calendar") else result["booked"] == 1


@pytest.mark.parametrize(
    ("parts", "kind"),
    [*product([["batch STT"], ["TTS"], ["batch STT", "LLM", "TTS"]], ["error", "hang"]), (["streaming STT"], "error")],
)
def test_with_no_provider_left_the_stored_apology_plays_and_staff_get_a_call_back(parts, kind):
    played = FaultyStage(parts, kind, 1, backed=False).simulate()
    start, end = played.agent_audio[-1]
    assert (end - start >= stored_sound(APOLOGY).duration - 0.1, start - played.steps[1][1] < 15) == (True, True)
    assert [(m["kind"], m["name"], m["phone"]) for m in played.messages] == [("callback", "Dana Reyes", "+12025550123")]
    assert played.end_reason == "providers down"


def test_a_lone_stream_that_goes_quiet_cannot_be_told_from_noise_so_the_caller_is_asked_again():
    played = FaultyStage(["streaming STT"], "hang", 1, backed=False).simulate()
    assert played.heard.count("Sorry, I didn't catch that.") == 2


def test_a_provider_that_recovers_is_used_again():
    question = say("Where can I park?")
    call = FaultyStage(["LLM"], "error", 0, mends_at=1, steps=(question, Step(wait=6), question))
    assert len(replies(call.simulate())) == 3
    assert [link.health.failures for link in call.model.links] == [0, 0]
    assert call.model.links[0].health.rests_until > 0


async def test_a_message_is_kept_and_retried_until_the_database_is_back(database):
    def rename(old, new):
        with database.transaction() as connection:
            connection.exec_driver_sql(f"ALTER TABLE {old} RENAME TO {new}")

    office = Office(database=database)
    rename("effects", "away")
    replies = await office.talk("I'm Dana Reyes, please call me back", "Yes", caller_id="+12025550123")
    assert "I can't save that just now" in replies[-1]
    assert office.stored("messages") == []
    rename("away", "effects")
    [message] = await eventually(lambda: office.stored("messages"))
    assert message["name"] == "Dana Reyes"

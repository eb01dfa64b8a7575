"""A caller drops out and returns, in virtual time."""

import asyncio

import pytest
from livekit.agents import llm

from frontdesk.call.absence import Absence
from frontdesk.sim.scenario import Step, say
from tests.support.sim import BOOKED, REQUEST, agent_sounds_during, replies, stage

BACK = "The connection dropped, but you're back now."
AWAY = 55  # past the limits on silence and on dead air


def with_a_drop(*before, at, then=(), unnoticed=0, **options):
    """Gives the call, and what the agent said from the return on."""
    drop = Step(wait=AWAY + 0.01, at=at)
    call = stage(*before, drop, *then, **options)
    perform, tasks = call.perform, []

    async def stay_away():
        absence, since = Absence(call.conversation), call.call.now().timestamp()
        await asyncio.sleep(unnoticed)
        absence.begin(since)
        await asyncio.sleep(AWAY - unnoticed)
        await absence.end()

    call.perform = lambda step: (perform(step), step is drop and tasks.append(asyncio.create_task(stay_away())))
    played = call.simulate()
    tasks[0].result()
    left = played.steps[len(before)][0]
    assert played.failures == []
    assert not agent_sounds_during(played, left + unnoticed + 0.05, left + AWAY)
    return played, [
        line["text"] for line in played.transcript if line["who"] != "caller" and line["start"] > left + AWAY
    ]


@pytest.mark.parametrize("unnoticed", [0, 4, 11])
def test_a_read_back_that_was_cut_off_is_given_whole_and_booked_once(unnoticed):
    played, said = with_a_drop(REQUEST, at=("agent_speech", 1), unnoticed=unnoticed, then=[say("Yes")])
    assert said[0] == BACK
    assert said[1].endswith("Shall I book it?")
    assert said[1].count("Thursday, March 4th") == 1
    assert said[2].startswith(BOOKED)
    assert len(played.appointments) == 1


def test_a_yes_does_not_agree_to_a_read_back_that_was_said_to_nobody():
    early = Step(type="Yes", at=("previous_end", 0.2))
    played, said = with_a_drop(REQUEST, at=("agent_speech", 1), unnoticed=11, then=[early])
    assert played.appointments == []
    assert said[-1].endswith("Shall I book it?")


@pytest.mark.parametrize(
    ("at", "unnoticed"), [(("tool_started", 0), 0), (("agent_speech", 0.5), 0), (("tool_started", 0), 11)]
)
def test_a_booking_that_they_missed_is_told_once(at, unnoticed):
    played, said = with_a_drop(REQUEST, say("Yes"), at=at, unnoticed=unnoticed)
    assert (said[0], " ".join(said).count(BOOKED), " ".join(said).count("?")) == (BACK, 1, 1)
    assert sum(BOOKED in text for _, text in replies(played)) == len(played.appointments) == 1


@pytest.mark.parametrize("at", [("previous_end", 0.9), ("agent_speech", 1), None])
def test_a_models_own_words_are_said_again_if_missed_and_its_question_in_any_case(at):
    words, question = "I am glad that you asked, and happy to help.", "Is it for yourself?"
    model = (llm.ChoiceDelta(content=f"{words} {question}"),)
    _, said = with_a_drop(say("I was wondering about something rather unusual"), at=at, model=model)
    assert said == [BACK, f"{words} {question}" if at else question]


def test_a_greeting_that_was_cut_off_still_gives_the_notice():
    _, said = with_a_drop(at=("agent_speech", 0.5))
    assert " ".join(said).count("I'm an AI assistant") == 1
    assert said[-1].endswith("How can I help?")

"""What makes replies come sooner, and what keeps that polite. The times here are virtual."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from livekit.agents import llm

from frontdesk.providers.clauses import Clauses
from frontdesk.providers.openai_client import described_once
from frontdesk.sim.clock import run_in_virtual_time
from frontdesk.sim.scenario import Delays, say
from tests.support.sim import REQUEST, agent_sounds_during, play, stage
from tools.booking import book_appointment

INSTANT = Delays(model=0, voice=0, writing=0)


def pieces(*chunks):
    async def cut():
        stream = Clauses().stream()
        for chunk in chunks:
            stream.push_text(chunk)
        stream.end_input()
        return [piece.token async for piece in stream]

    return run_in_virtual_time(cut(), starting_at=0)


def test_the_first_clause_of_a_trickle_goes_ahead_and_a_whole_line_stays_in_sentences():
    text = "Lots of people find that music helps, so bring some. We charge $1,005, sadly, with Dr. Okafor."
    second = "We charge $1,005, sadly, with Dr. Okafor."
    trickled = [piece.strip() for piece in pieces(*re.findall(r"\s*\S+", text))]
    assert trickled == ["Lots of people find that music helps,", "so bring some.", second]
    assert [piece.strip() for piece in pieces(text)] == [text.removesuffix(f" {second}"), second]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(
        st.sampled_from(["Yes.", " ", "\n\n", " Dr. Lée", ",", " 3.5", "?", " well, it is so", " 你好。", "  A"]),
        max_size=30,
    )
)
def test_no_word_is_lost_or_repeated_in_the_cutting(chunks):
    assert "".join("".join(pieces(*chunks)).split()) == "".join("".join(chunks).split())


def test_a_tool_is_described_as_the_plugin_would_but_only_once():
    described = described_once(book_appointment)
    for_openai = [llm.ToolContext([tool]).parse_function_tools("openai") for tool in (described, book_appointment)]
    assert (for_openai[0], described_once(book_appointment) is described) == (for_openai[1], True)


@pytest.mark.parametrize("streaming", [True, False])
@pytest.mark.parametrize("pause", [0.3, 0.55, 0.8])
def test_even_an_instant_reply_neither_speaks_nor_books_in_a_pause_inside_a_sentence(streaming, pause):
    steps = (say("Where can I park?"), say("I mean with a van", ("previous_end", pause)), REQUEST)
    played = play(
        *steps,
        say("Yes please"),
        say("but make it Friday", ("previous_end", pause)),
        delays=INSTANT,
        streaming=streaming,
    )
    assert [agent_sounds_during(played, played.steps[n][1], played.steps[n + 1][1]) for n in (0, 3)] == [False, False]
    assert played.appointments == []


@pytest.mark.parametrize(
    ("answer", "by_rule"),
    [
        ("How about Thursday at 10 a.m.?", True),
        ("March 4th at ten would be good", True),
        ("Not Thursday at ten", False),
        ("Thursday or Friday", False),
        ("Thursday at ten, for my son", False),
        ("Okay, yes", False),
    ],
)
def test_a_plain_day_or_time_does_not_wait_for_the_model(answer, by_rule):
    played = stage(say("I'm Dana Reyes, I need a cleaning"), say(answer), delays=Delays(model=1.2)).simulate()
    gap = played.transcript[-1]["start"] - played.steps[-1][1]
    assert (gap < 1.2) == by_rule
    assert not by_rule or "Thursday, March 4th at 10 AM" in played.transcript[-1]["text"]

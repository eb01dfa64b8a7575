"""A few points of the sweep in `bench/promises.py`, and for each fault of the stock session a point that shows it."""

import pytest

from bench.promises import BARE_SESSION, REAL_BOOKING, play
from bench.shapes import HANDOFFS, TOOLS

pytestmark = [pytest.mark.slow, pytest.mark.patient]
ON_BOTH = pytest.mark.parametrize("app", [False, BARE_SESSION], ids=["frontdesk", "bare session"])


@pytest.mark.parametrize("shape", HANDOFFS)
@pytest.mark.parametrize(("how", "offset"), [("streaming", 0), ("batch", 1.3), ("typed", 0.4)])
@ON_BOTH
def test_words_in_a_handoff_reach_the_right_agent_once(shape, how, offset, app):
    assert play(shape, offset, how=how, stock=app)[0] == set()


@pytest.mark.parametrize("case", [*TOOLS, REAL_BOOKING])
@pytest.mark.parametrize(("how", "offset"), [("streaming", 0.05), ("batch", 1.5)])
@ON_BOTH
def test_an_interrupted_tool_has_one_effect_and_one_result_which_is_told(case, how, offset, app):
    assert play(case, offset, how=how, stock=app)[0] == set()


@pytest.mark.parametrize(
    ("case", "how", "offset", "fault"),
    [
        ("beside a slower tool", "streaming", 1, "double effect"),
        ("a quick tool", "streaming", 0.05, "untold"),
        (REAL_BOOKING, "streaming", 0.5, "untold"),
        ("beside a handoff", "streaming", 2, "not one result"),
        ("tool returns an agent and text", "streaming", 1, "lost"),
        ("say, then update_agent", "batch", 1, "lost"),
        ("preamble, then an agent", "streaming", 1, "wrong agent"),
        ("beside a background tool", "streaming", 1, "lost"),
        ("slow on_exit", "streaming", 0, "lost"),
        ("leaving a task", "streaming", 0, "lost"),
        ("own stt_node", "batch", 0, "cut"),
        ("chained", "typed", 0, "repeated"),
        ("slow on_exit", "typed", 0, "wrong agent"),
    ],
)
def test_a_stock_session_fails_where_ours_does_not(case, how, offset, fault):
    assert fault in play(case, offset, how=how, stock=True)[0]
    assert play(case, offset, how=how)[0] == set()


@pytest.mark.parametrize("case", ["a quick tool", "a tool of 3 s"])
def test_the_sdk_itself_keeps_the_result_of_an_interrupted_tool(case):
    faults, _ = play(case, 0.05, stock=True)
    assert not faults & {"double effect", "not one result"}

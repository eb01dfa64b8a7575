"""Random mixes of speech, typing, tools, handoffs and hang-ups against the promises."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.promises import final_results
from bench.shapes import HANDOFFS, OUTCOME, TOOLS
from frontdesk.sim.scenario import Delays, Step, say
from tests.support.sim import results_of, stage, turns

pytestmark = [pytest.mark.slow, pytest.mark.patient]
seconds = st.integers(0, 300).map(lambda hundredths: hundredths / 100)


@settings(max_examples=60, derandomize=True, database=None, deadline=None)
@given(
    shape=st.sampled_from(list(HANDOFFS)),
    booking_takes=st.sampled_from([None, *sorted({case.booking_takes for case in TOOLS.values()})]),
    probes=st.lists(st.tuples(st.booleans(), seconds, st.integers(1, 4)), min_size=1, max_size=4),
    hang_up_after=st.none() | seconds,
    streaming=st.booleans(),
    model_delay=st.sampled_from([0.05, 0.3, 0.9]),
)
def test_the_promises_hold(shape, booking_takes, probes, hang_up_after, streaming, model_delay):
    case = replace(HANDOFFS[shape], booking_takes=booking_takes, hooks=[])
    case.calls += ("book",) * (booking_takes is not None)
    texts = [" ".join(f"p{i}w{j}" for j in range(length)) for i, (_, _, length) in enumerate(probes)]
    steps = [say("go")]
    for text, (typed, gap, _) in zip(texts, probes, strict=True):
        at = ("previous_end", gap + (0.7 if len(steps) == 1 else 0.05))
        steps.append(Step(type=text, at=at) if typed else say(text, at))
    if hang_up_after is not None:
        steps.append(Step(hang_up=True, at=("previous_end", hang_up_after)))
    call = stage(*steps, team=case.team(), streaming=streaming, delays=Delays(model=model_delay))
    played = call.simulate()

    assert played.failures == []
    taken = " ".join(turns(played)).split()
    assert sorted(taken) == sorted(" ".join(["go", *texts]).split())
    # Text typed in a short pause of a spoken turn follows that turn, so order holds within each channel.
    for channel in (True, False):
        sent = " ".join(text for text, probe in zip(texts, probes, strict=True) if probe[0] is channel).split()
        assert [word for word in taken if word in sent] == sent
    hooked = " ".join(text for _, text in case.hooks).split()
    assert len(hooked) == len(set(hooked))
    assert case.bookings <= 1
    history = call.conversation.session.history
    asked = [item.call_id for item in history.items if item.type == "function_call" and item.name == "book"]
    assert [result.call_id for result in results_of(history, "book")] == asked
    assert final_results(history, "book", "booked") == len(asked) == case.bookings
    if hang_up_after is None:
        assert (OUTCOME in played.heard) == bool(case.bookings)
        assert played.transcript[-1]["who"] != "caller"

from dataclasses import replace

import pytest

from bench.shapes import OUTCOME, TOOLS
from frontdesk.session.replies import NO_REPLY
from frontdesk.sim.scenario import Delays, Step, say, scripted
from tests.support.sim import BOOKED, REQUEST, play, replies, results_of, stage, tools_called, turns


def test_cutting_in_on_the_outcome_gives_one_booking_whose_details_are_heard():
    played = play(REQUEST, say("Yes"), say("Did that go through?", ("agent_speech", 0.05)))
    assert len(played.appointments) == 1
    assert played.heard.count(BOOKED) == 1


def test_a_slow_store_and_a_repeated_yes_give_one_effect():
    call = stage(REQUEST, say("Yes"), say("Yes, do it", ("tool_started", 3)), delays=Delays(writing=8))
    played = call.simulate()
    assert tools_called(played).count("confirm") == 2
    assert (len(played.appointments), played.heard.count(BOOKED)) == (1, 1)
    assert all("You're booked" in result.output for result in results_of(call.conversation.session.history, "confirm"))


def test_a_tool_with_no_guard_of_its_own_runs_once_if_the_model_repeats_it_and_again_if_asked_later():
    case = replace(TOOLS["a tool of 3 s"], calls=("book", "book"), hooks=[])
    played = play(say("go"), say("go"), team=case.team())
    assert (tools_called(played), case.bookings, played.heard.count(OUTCOME)) == (["book"] * 4, 2, 2)


def test_booking_cancelling_and_booking_again_is_three_effects():
    yes = say("Yes")
    played = play(REQUEST, yes, say("Please cancel my appointment"), yes, REQUEST, yes)
    assert [row["status"] for row in played.appointments] == ["cancelled", "booked"]


def test_a_hang_up_during_the_commit_leaves_the_result_in_the_record():
    call = stage(REQUEST, say("Yes"), Step(hang_up=True, at=("tool_started", 0.5)), delays=Delays(writing=8))
    played = call.simulate()
    [result] = results_of(call.conversation.session.history, "confirm")
    assert (len(played.appointments), "You're booked" in result.output) == (1, True)
    assert BOOKED not in " ".join(text for _, text in replies(played))


def test_yes_and_then_no_wait_before_the_tool_starts_books_nothing():
    played = play(REQUEST, say("Yes, that is all correct"), say("no, wait", ("previous_end", 0.8)))
    assert (" ".join(turns(played)[1:]), played.appointments) == ("Yes, that is all correct no, wait", [])


@pytest.mark.parametrize("final", ["", "no"])
def test_an_interim_yes_is_not_consent(final):
    played = play(REQUEST, Step(say=((0, 0.3, final),), interim="yes"))
    assert played.appointments == []
    assert replies(played)[-1][1].endswith("Shall I book it?" if final == "" else "What should I change?")


def test_every_request_pairs_its_tool_messages_when_the_caller_talks_through_a_slow_lookup_and_a_handoff():
    call = stage(
        REQUEST,
        say("Hello?", ("handoff", 2)),
        say("What about my bill?", ("previous_end", 3)),
        delays=Delays(reading=10),
    )
    assert call.simulate().agent == "billing"
    for request in call.model.requests:
        tool_items = [item for item in request.items if item.type.startswith("function_call")]
        assert [item.type for item in tool_items] == ["function_call", "function_call_output"] * (len(tool_items) // 2)
        assert [item.call_id for item in tool_items[::2]] == [item.call_id for item in tool_items[1::2]]


def test_a_write_that_fails_is_owned_up_to():
    played = play(REQUEST, say("Yes"), failing_writes=2)
    assert (played.appointments, "something went wrong" in played.heard) == ([], True)


def test_an_empty_reply_is_retried():
    assert "parking" in play(say("Where can I park?"), model=(scripted(" \n"),)).heard


def test_two_empty_replies_end_in_asking_again():
    assert replies(play(say("Where can I park?"), model=(scripted(""), scripted(" "))))[-1][1] == NO_REPLY


def test_a_model_that_never_stops_calling_tools_ends_in_an_apology():
    case = TOOLS["a quick tool"]
    script = tuple(scripted(None, ("book", {"again": i})) for i in range(12))
    assert replies(play(say("hello"), team=case.team(), model=script))[-1][1] == NO_REPLY

"""The private SDK names that `frontdesk/session/sdk.py` relies on. A failure here means that the SDK moved one."""

import inspect

import pytest
from livekit.agents import Agent, AgentSession, function_tool
from livekit.agents.voice.agent_activity import AgentActivity

from frontdesk.session import sdk


@pytest.mark.parametrize(
    ("method", "parameters"),
    [
        ("_update_activity", {"agent", "previous_activity", "new_activity", "wait_on_enter"}),
        ("_teardown_activity", {"reason", "drain"}),
        ("_conversation_item_added", {"message"}),
        ("_update_user_state", {"state"}),
    ],
)
def test_the_session_still_has(method, parameters):
    assert parameters <= set(inspect.signature(getattr(AgentSession, method)).parameters)


async def test_the_activity_still_shows_whether_it_is_entering_or_paused():
    session = AgentSession(vad=None, turn_handling={"turn_detection": "manual"})
    activity = AgentActivity(Agent(instructions=""), session)
    assert (session._activity, activity._on_enter_task, activity.scheduling_paused) == (None, None, True)


def test_an_agents_context_can_still_be_written():
    agent = Agent(instructions="")
    sdk.context_of(agent).add_message(role="user", content="hello")
    assert [message.text_content for message in agent.chat_ctx.messages()] == ["hello"]


async def test_a_tool_can_still_be_given_another_body():
    class Counter(Agent):
        @function_tool
        async def count(self, up_to: int):
            """Counts."""

    async def body(up_to):
        return up_to + 1

    twin = sdk.with_body(Counter(instructions="").tools[0], body)
    assert (twin.id, list(inspect.signature(twin).parameters), await twin(up_to=1)) == ("count", ["up_to"], 2)

"""What `frontdesk/session/sdk.py` takes from the SDK's insides. A failure here means that the SDK has moved it."""

import ast
import asyncio
import importlib
import inspect
import re

import pytest
from livekit.agents import Agent, AgentSession, function_tool, llm

from frontdesk.sim.scenario import scripted
from tests.support.app import Greeter, calls, model
from tests.support.programs import ROOT

SESSION = "livekit.agents:AgentSession"
ACTIVITY = "livekit.agents.voice.agent_activity:AgentActivity"
# Each private name, with where it is defined and the parameters that we pass to it.
PRIVATE = {
    "_activity": [SESSION],
    "_agent": [SESSION],
    "_conversation_item_added": [SESSION, "message"],
    "_forward_audio_task": [SESSION],
    "_global_run_state": [SESSION],
    "_room_io": [SESSION],
    "_teardown_activity": [SESSION, "reason", "drain"],
    "_update_activity": [SESSION, "agent", "previous_activity", "new_activity", "wait_on_enter"],
    "_update_user_state": [SESSION, "state"],
    "_user_input_transcribed": [SESSION, "ev"],
    "_interruption_detection_enabled": [ACTIVITY],
    "_interruption_detector": [ACTIVITY],
    "_on_enter_task": [ACTIVITY],
    "_rt_chat_ctx_lock": [ACTIVITY],
    "_turn_detection": [ACTIVITY],
    "_SpeechHandleContextVar": ["livekit.agents.voice.agent_activity"],
    "_chat_ctx": ["livekit.agents:Agent"],
    "_tools": ["livekit.agents:Agent"],
    "_get_activity_task_info": ["livekit.agents.voice.agent", "task"],
    "_pass_through_activity_task_info": ["livekit.agents.voice.agent", "task"],
    "_item_added": ["livekit.agents.voice:SpeechHandle", "items"],
    "_mark_done": ["livekit.agents.voice:SpeechHandle", "error"],
    "_watch_handle": ["livekit.agents:RunResult", "handle"],
    "_handoff_required": ["livekit.agents:FunctionToolsExecutedEvent"],
    "_func": ["livekit.agents.llm:FunctionTool"],
    "_instance": ["livekit.agents.llm:FunctionTool"],
    "_text_input_cb": ["livekit.agents.voice.room_io:RoomIO"],
    "_pre_connect_audio": ["livekit.agents.voice.room_io"],
    "_AgentSpeechStartedSentinel": ["livekit.agents.inference.interruption"],
    "_OverlapSpeechStartedSentinel": ["livekit.agents.inference.interruption", "speech_duration", "started_at"],
    "_OverlapSpeechEndedSentinel": ["livekit.agents.inference.interruption", "ended_at", "agent_ended"],
    "_connecting": ["livekit.agents:AgentServer"],
    "_ffi_client": ["livekit.rtc"],
    "_ffi_handle": ["livekit.rtc:AudioStream"],
    "_ffi_lib": ["livekit.rtc._ffi_client:FfiClient"],
    "_ffi_queue": ["livekit.rtc:Room"],
    "_lock": ["livekit.rtc._ffi_client:FfiQueue"],
    "_subscribers": ["livekit.rtc._ffi_client:FfiQueue"],
}


def private_names(path):
    """Those that a file reads from something else or overrides, and does not set up itself."""
    tree, used, own = ast.parse(path.read_text()), set(), set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            sets_its_own = isinstance(node.ctx, ast.Store) and getattr(node.value, "id", "") == "self"
            (own if sets_its_own else used).add(node.attr)
        elif isinstance(node, ast.ImportFrom) and node.module.startswith("livekit"):
            used |= {*node.module.split("."), *(alias.name for alias in node.names)}
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            (used if path.name == "sdk.py" else own).add(node.name)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            own.add(node.id)
    return {name for name in used - own if re.match("_[^_]", name)}


def test_this_list_is_complete_and_no_other_module_of_the_session_reaches_into_the_sdk():
    folder = ROOT / "frontdesk/session"
    assert private_names(folder / "sdk.py") == set(PRIVATE)
    ours = "".join(path.read_text() for path in folder.glob("*.py"))
    elsewhere = {name for path in folder.glob("*.py") if path.name != "sdk.py" for name in private_names(path)}
    # `_input_ch` is what the SDK gives every subclass of a stream.
    assert {name for name in elsewhere if not re.search(rf"def {name}\b|self\.{name}\b[^=\n]*= ", ours)} == {
        "_input_ch"
    }


@pytest.mark.parametrize("name", PRIVATE)
def test_the_sdk_still_has(name):
    place, *parameters = PRIVATE[name]
    module, _, kind = place.partition(":")
    owner = getattr(importlib.import_module(module), kind) if kind else importlib.import_module(module)
    classes = [one for one in getattr(owner, "__mro__", ()) if one.__module__.startswith("livekit")]
    set_by_it = any(re.search(rf"self\.{name}(:| =)|^ +{name}: ", inspect.getsource(one), re.M) for one in classes)
    assert set_by_it or hasattr(owner, name), f"{place} no longer has {name}"
    if parameters:
        assert set(parameters) <= set(inspect.signature(getattr(owner, name)).parameters), f"{name} takes others"


@pytest.fixture
async def stock():
    async with AgentSession(
        llm=model(calls("count"), scripted("Three.")), vad=None, turn_handling={"turn_detection": None}
    ) as session:
        yield session


class Counter(Greeter):
    @function_tool
    async def count(self):
        """Counts."""
        return "three"


async def test_a_handoff_is_announced_when_its_agent_is_active_and_before_it_starts(stock):
    seen = []
    stock.on("conversation_item_added", lambda _: seen.append((stock._activity.agent, stock._activity._started)))
    await stock.start(agent := Counter())
    assert seen == [(agent, False)]


async def test_a_speech_is_announced_before_it_reads_its_outputs(stock):
    from frontdesk.session.outlet import Script

    script = Script()
    stock.on("speech_created", lambda _: setattr(stock.output, "transcription", script))
    await stock.start(Counter())
    await stock.say("Hello.")
    assert script.text == "Hello."


async def test_the_tools_that_run_are_those_left_in_the_list_that_llm_node_was_given(stock):
    from frontdesk.session import sdk

    async def other():
        return "four"

    class Swaps(Counter):
        def llm_node(self, chat_ctx, tools, model_settings):
            tools[0] = sdk.with_body(tools[0], other)
            return Agent.default.llm_node(self, chat_ctx, tools, model_settings)

    await stock.start(Swaps())
    (await stock.run(user_input="go")).expect.contains_function_call_output(output="four")


async def test_a_result_is_written_in_the_same_turn_of_the_loop_in_which_it_is_announced(stock):
    seen = []

    def look():
        seen.append(any(item.type == "function_call_output" for item in stock.history.items))

    stock.on("function_tools_executed", lambda _: asyncio.get_running_loop().call_soon(look))
    await stock.start(Counter())
    await stock.run(user_input="go")
    assert seen == [True]


async def test_a_spoken_message_is_announced_as_the_object_that_is_kept(stock):
    def edit(event):
        if isinstance(event.item, llm.ChatMessage):
            event.item.content = ["Edited."]

    stock.on("conversation_item_added", edit)
    await stock.start(agent := Counter())
    await stock.say("Hello.")
    assert [context.messages()[-1].text_content for context in (stock.history, agent.chat_ctx)] == ["Edited."] * 2

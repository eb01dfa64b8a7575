"""Every private name of livekit-agents and livekit that we use, and what we assume of their order of events.

`tests/session/test_sdk.py` has a test for each name and for each of these:

- An agent's `AgentHandoff` item is announced when it is the active agent, and before it starts.
- `speech_created` comes before the speech reads its outputs or its tools.
- The tool list that `llm_node` is given is read back, and its tools are the ones that run.
- The SDK writes its own copy of a tool's result just after it announces it.
- A spoken message is announced as the very object that the history and the agent keep.
"""

import asyncio
import copy
import logging
import os
from collections.abc import Awaitable, Callable, Coroutine
from functools import cache
from typing import Any, TypeVar

from livekit import rtc
from livekit.agents import (
    Agent,
    AgentServer,
    AgentSession,
    AgentTask,
    FunctionToolsExecutedEvent,
    UserInputTranscribedEvent,
    llm,
    room_io,
    utils,
)
from livekit.agents.inference import interruption
from livekit.agents.voice import SpeechHandle
from livekit.agents.voice.agent import _get_activity_task_info, _pass_through_activity_task_info
from livekit.agents.voice.agent_activity import _SpeechHandleContextVar
from livekit.agents.voice.room_io._pre_connect_audio import PreConnectAudioHandler as PreConnectAudioHandler
from livekit.rtc._ffi_client import FfiClient, FfiHandle, ffi_event_callback

logger = logging.getLogger(__name__)

T = TypeVar("T")
CallableTool = llm.FunctionTool[..., Any] | llm.RawFunctionTool[..., Any]

AgentSpeechStarted = interruption._AgentSpeechStartedSentinel
OverlapStarted = interruption._OverlapSpeechStartedSentinel
OverlapEnded = interruption._OverlapSpeechEndedSentinel


class WiredSession(AgentSession[T]):
    """A session whose audio, changes of agent and closing pass through the wiring."""

    listen_to: Callable[[], Awaitable[None]]  # reads `input.audio`; started again whenever that is replaced
    on_switched: Callable[[], None]
    before_close: Callable[[], Awaitable[None]]
    after_close: Callable[[], Awaitable[None]]
    _switches = 0
    _run_kept_open: object = None

    @property
    def active_agent(self) -> Agent:
        """Unlike `current_agent`, the old agent for as long as it is still leaving."""
        return self._activity.agent if self._activity else self.current_agent

    @property
    def has_agent(self) -> bool:
        return self._agent is not None

    @property
    def active_model(self) -> object:
        own = self.active_agent.llm
        return own if utils.is_given(own) else self.llm

    @property
    def speech_to_speech(self) -> bool:
        """The active agent's model hears the caller's audio itself."""
        return self.has_agent and isinstance(self.active_model, llm.RealtimeModel)

    @property
    def switching(self) -> bool:
        if self._switches or self._activity is None or self._activity.scheduling_paused:
            return True
        return isinstance(task := self._activity.agent, AgentTask) and task.done()

    @property
    def in_task(self) -> bool:
        return isinstance(self.active_agent, AgentTask)

    @property
    def entering(self) -> bool:
        on_enter = self._activity and self._activity._on_enter_task
        return bool(on_enter and not on_enter.done())

    async def switch_to(self, agent: Agent) -> bool:
        """False if the agent could not start, in which case the one before it is running again."""
        before = self.active_agent
        self._switches += 1
        try:
            await self._update_activity(agent, wait_on_enter=False)
        except Exception:
            logger.exception("agent %s could not start", agent.id)
            await self._update_activity(before, wait_on_enter=False)
            return False
        finally:
            self._switches -= 1
        return True

    async def _update_activity(self, agent: Agent, **options: Any) -> None:
        before = self._activity
        self._switches += 1
        try:
            await super()._update_activity(agent, **options)
        except Exception:
            if options.get("previous_activity") == "pause" and before and self._activity is not before:
                await super()._update_activity(before.agent, new_activity="resume", wait_on_enter=False)
            raise
        finally:
            self._switches -= 1
            self.on_switched()

    async def _teardown_activity(self, **options: Any) -> None:
        try:
            await self.before_close()
        finally:
            try:
                await super()._teardown_activity(**options)
            finally:
                await self.after_close()

    async def _forward_audio_task(self) -> None:
        await self.listen_to()

    def reply_now(self, **options: Any) -> SpeechHandle:
        return super().generate_reply(**options)

    def announce(self, event: str, detail: object) -> None:
        """One of our own events. The SDK's `emit` would also put it in the session's report."""
        rtc.EventEmitter.emit(self, event, detail)  # type: ignore[misc]

    def let_the_sdk_hear(self, frame: rtc.AudioFrame) -> None:
        if self._activity:
            self._activity.push_audio(frame)

    def keep_the_sdk_from_listening(self) -> None:
        """It gets no audio, but would still connect to the detectors for each agent. Call it before one starts."""
        assert self._activity
        self._activity._turn_detection = None
        self._activity._interruption_detector, self._activity._interruption_detection_enabled = None, False

    def keep_run_open(self, until: Callable[[], Coroutine[Any, Any, None]]) -> asyncio.Task[None] | None:
        """`session.run` ends with the speeches that it knows of, and ours may be still to come."""
        run = self._global_run_state
        if run is None or run.done() or run is self._run_kept_open:
            return None
        self._run_kept_open = run
        run._watch_handle(waiting := asyncio.create_task(until()))
        return waiting

    async def add_to_the_models_context(self, messages: list[llm.ChatMessage]) -> None:
        """That of a speech-to-speech model, which is kept by its server."""
        if self._activity and (server := self._activity.realtime_llm_session):
            async with self._activity._rt_chat_ctx_lock:
                await server.update_chat_ctx(llm.ChatContext([*server.chat_ctx.items, *messages]))

    def add_to_history(self, message: llm.ChatMessage) -> None:
        context_of(self.active_agent).insert(message)
        self._conversation_item_added(message)

    def show_caller_speaking(self, speaking: bool) -> None:
        self._update_user_state("speaking" if speaking else "listening")

    def show_callers_words(self, event: UserInputTranscribedEvent) -> None:
        self._user_input_transcribed(event)

    def take_over_typed_text(self, on_text: Callable[[str], None]) -> None:
        """Only from the SDK's own callback, which loses text that comes in a handoff."""
        room = self._room_io
        if room and room._text_input_cb is room_io.TextInputOptions().text_input_cb:
            room.register_text_input(lambda _, event: on_text(event.text))


def finish_like(promised: SpeechHandle, spoken: SpeechHandle | None) -> None:
    """Ends a handle that was given out before its speech existed."""
    promised._item_added(spoken.chat_items if spoken else [])
    if spoken is None or spoken.interrupted:
        promised.interrupt(force=True)
    promised._mark_done(spoken.exception() if spoken and spoken.done() else None)


def mark_as_handoff(event: FunctionToolsExecutedEvent) -> None:
    event._handoff_required = True


def tools_of(agent: Agent) -> list[Any]:
    """The agent's own list. `agent.tools` is a copy."""
    return agent._tools


def in_agent_code() -> bool:
    """In a tool, `on_enter` or `on_exit`."""
    task = asyncio.current_task()
    return bool(task and _get_activity_task_info(task))


def is_registered(server: AgentServer) -> bool:
    """Right now. The SDK's own health check allows half a minute of grace."""
    return server.id != "unregistered" and not server._connecting


def context_of(agent: Agent) -> llm.ChatContext:
    """The agent's own context. `agent.chat_ctx` is read-only, and `update_chat_ctx` cannot be used from an event."""
    return agent._chat_ctx


def this_speech() -> SpeechHandle | None:
    return _SpeechHandleContextVar.get(None)


def this_tool_call() -> llm.FunctionCall | None:
    task = asyncio.current_task()
    info = _get_activity_task_info(task) if task else None
    return info.function_call if info else None


def spawn_as_tool(work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
    """A task that the SDK takes for the running tool, so that it may await an AgentTask."""
    task = asyncio.create_task(work)
    _pass_through_activity_task_info(task)
    return task


def with_body(tool: CallableTool, body: Callable[..., Awaitable[Any]]) -> CallableTool:
    """The same name, schema and description around another function."""
    twin = copy.copy(tool)
    twin._func, twin._instance = body, None
    return twin


def wake_only_for_own_audio(listener: rtc.Room | rtc.AudioStream) -> None:
    """Every room and stream in a process is woken for the frames of every call, so the cost grows as their square."""
    events, queue, handle = FfiClient.instance.queue, listener._ffi_queue, listener._ffi_handle
    own = handle.handle if handle else 0

    def for_a_stream(event: Any) -> bool:
        return bool(event.audio_stream_event.stream_handle == own)

    def for_a_room(event: Any) -> bool:
        return event.WhichOneof("message") not in ("audio_stream_event", "video_stream_event", "capture_audio_frame")

    wanted = for_a_room if isinstance(listener, rtc.Room) else for_a_stream
    with events._lock:
        events._subscribers[:] = [(q, loop, wanted if q is queue else old) for q, loop, old in events._subscribers]


@cache
def start_rtc() -> None:
    """Its client is made on first use, with no lock: of two first calls at once, one would lose its events.

    Left alone, it queues every line of its native trace log for Python to throw away, one at a time and without limit.
    A busy worker falls behind by a megabyte a call. So its own logger, which RUST_LOG rules, does the filtering.
    """
    os.environ.setdefault("RUST_LOG", "off")
    FfiClient.instance._ffi_lib.livekit_ffi_initialize(ffi_event_callback, False, b"python", rtc.__version__.encode())


def release(track: rtc.Track) -> None:
    """Otherwise its source's thread ticks on until the garbage collector gets to the room."""
    track._ffi_handle.dispose()


def native_room(room: rtc.Room) -> FfiHandle | None:
    """While this is held, later rooms share that room's WebRTC threads."""
    return room._ffi_handle


def take_native_source(source: rtc.AudioSource) -> FfiHandle:
    """The source takes no more audio, and `adopt_native_source` gives its thread to another."""
    source.clear_queue()
    handle = FfiHandle(source._ffi_handle.handle)
    source._ffi_handle.mark_consumed()
    source._ffi_handle.handle = 0
    return handle


def adopt_native_source(source: rtc.AudioSource, handle: FfiHandle) -> None:
    source._ffi_handle.dispose()
    source._ffi_handle = handle
    source.clear_queue()

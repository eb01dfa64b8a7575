"""The parts of one session, joined to each other and to the SDK's events."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

from livekit.agents import ConversationItemAddedEvent, FunctionToolsExecutedEvent, SpeechCreatedEvent, llm, utils
from livekit.agents.voice import SpeechHandle
from livekit.agents.voice.events import ToolExecutionUpdatedEvent

from frontdesk.session import sdk
from frontdesk.session.caller import Caller
from frontdesk.session.conductor import Conductor
from frontdesk.session.contexts import Contexts
from frontdesk.session.floor import Floor
from frontdesk.session.handoffs import Handoffs
from frontdesk.session.ledger import Ledger
from frontdesk.session.lexicon import Lexicon
from frontdesk.session.listening import Listening
from frontdesk.session.options import Interruptions, Pauses, Plans, Wording
from frontdesk.session.replies import Replies
from frontdesk.session.speech_to_speech import SpeechToSpeech
from frontdesk.session.tool_runs import ToolRuns
from frontdesk.session.turns import Turns

logger = logging.getLogger(__name__)

TOOL_PATIENCE_AT_CLOSE = 15.0


class Wiring:
    def __init__(
        self,
        session: sdk.WiredSession[Any],
        *,
        lexicon: Lexicon,
        wording: Wording,
        pauses: Pauses,
        transcript_filter: Callable[[str], str],
        interruptions: Interruptions,
        share_history: bool,
        plans: Plans,
        last_words_patience: float,
    ) -> None:
        self._session, self._last_words_patience = session, last_words_patience
        self.running = False
        self._tasks: set[asyncio.Task[Any]] = set()
        self._main: list[asyncio.Task[None]] = []
        self._speeches: dict[str, SpeechHandle] = {}

        floor = self._floor = Floor(session)
        ledger = self.ledger = Ledger(self._on_ledger_changed)
        turns = self.turns = Turns(session)
        handoffs = self.handoffs = Handoffs(session, ledger, wording)
        runs = self.runs = ToolRuns(session, ledger, handoffs, lexicon, wording, lambda: self.conductor.committing)
        self._contexts = Contexts(session, ledger, share_history=share_history)
        self._replies = Replies(plans, ledger, runs, handoffs, floor.free.wait, wording)
        conductor = self.conductor = Conductor(
            plans, session, floor, turns, ledger, handoffs, self._replies.only_for_results.add
        )
        self.caller = Caller(
            session, conductor, floor, turns, ledger, handoffs, lexicon, wording, pauses, transcript_filter
        )
        self.listening = Listening(session, floor, self.caller, lexicon, pauses, interruptions)
        self._by_itself = SpeechToSpeech(session, conductor, floor, turns, ledger, handoffs, runs, lexicon)

        session.listen_to = self.listening.read_input
        session.on_switched = conductor.wake
        session.before_close, session.after_close = self._wind_down, self._finish_tools

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
        return task

    @property
    def settled(self) -> bool:
        """Nothing more will be said unless the caller speaks, or a tool that has gone to the background ends."""
        in_foreground = any(entry.result is None and entry.progress is None for entry in self.ledger.entries)
        return not self.running or (self.conductor.idle and not (in_foreground and not self._session.in_task))

    def keep_run_open(self) -> None:
        async def until_settled() -> None:
            # Twice, since one step's end and the next one's start are a turn of the loop apart.
            for _ in range(2):
                await asyncio.sleep(0.005)
                while not self.settled:
                    await asyncio.sleep(0.005)

        if waiting := self._session.keep_run_open(until_settled):
            self._tasks.add(waiting)
            waiting.add_done_callback(self._tasks.discard)

    def before_event(self, event: object) -> None:
        """The wiring sees each of the SDK's events before the app's handlers do."""
        if isinstance(event, ConversationItemAddedEvent):
            if isinstance(event.item, llm.AgentHandoff):
                self._on_arrival()
            elif isinstance(event.item, llm.ChatMessage):
                self._on_message(event.item)
        elif isinstance(event, SpeechCreatedEvent):
            speech = self._speeches[event.speech_handle.id] = event.speech_handle
            speech.add_done_callback(lambda done: self._speeches.pop(done.id))  # type: ignore[arg-type]
            self._floor.follow_the_output()
        elif isinstance(event, ToolExecutionUpdatedEvent):
            if event.update.type == "tool_call_updated" and (entry := self.ledger.entry_of(event.update.call_id)):
                entry.progress = event.update.message
            asyncio.get_running_loop().call_soon(self._reconcile)
        elif isinstance(event, FunctionToolsExecutedEvent):
            origin = self.handoffs.origin
            if origin and any(self.ledger.entry_of(call.call_id) is origin for call in event.function_calls):
                sdk.mark_as_handoff(event)
            asyncio.get_running_loop().call_soon(self._reconcile)

    def after_event(self, event: object) -> None:
        """A handler that calls `cancel_tool_reply` wants nothing said of those results."""
        if isinstance(event, FunctionToolsExecutedEvent) and not event.has_tool_reply:
            for entry in filter(None, (self.ledger.entry_of(call.call_id) for call in event.function_calls)):
                speech = self._speeches.get(entry.asked_in)
                if entry.asked_for_reply and speech and not speech.interrupted:
                    entry.owed = False

    def _on_arrival(self) -> None:
        agent = self._session.active_agent
        self._replies.attach(agent)
        self.listening.on_arrival(agent)
        self._contexts.on_arrival(self.handoffs.going_along, self.turns.unanswered)
        self._floor.follow_the_output()
        if not self.running:
            self.running = True
            self._session.take_over_typed_text(self._on_typed)
            self._main = [self.spawn(self.conductor.run()), self.spawn(self.listening.run())]
        self.keep_run_open()

    def _on_typed(self, text: str) -> None:
        if text.strip():
            self.caller.typed(text)

    def _on_message(self, message: llm.ChatMessage) -> None:
        if message.role == "user":
            self.ledger.last_turn = message.id
        elif message.role == "assistant":
            self._session.announce("agent_said", message)
        if self._session.speech_to_speech:
            self._by_itself.on_message(message)
        elif message.role == "assistant":
            self.ledger.on_spoken(message)
            times, silent_from = message.metrics, self._floor.mouth.sounded_until
            # A line that is cut in on falls silent at once, but is given up only when the caller has finished.
            if times.get("started_speaking_at", 0) < silent_from < times.get("stopped_speaking_at", 0):
                times["stopped_speaking_at"] = silent_from

    def _on_ledger_changed(self) -> None:
        self._reconcile()
        self.conductor.wake()

    def _reconcile(self) -> None:
        if self._session.has_agent and (notes := self._contexts.reconcile()):
            self.spawn(self._send(notes))

    async def _send(self, notes: list[llm.ChatMessage]) -> None:
        try:
            await self._session.add_to_the_models_context(notes)
        except Exception as error:
            logger.warning("the model could not be given a tool's late result (%s)", type(error).__name__)

    async def _wind_down(self) -> None:
        for task in self._main:
            task.cancel()
        await self.listening.finish(self._last_words_patience)
        self._session.announce("closing", None)
        self.caller.commit()
        self.handoffs.withdraw("The call ended.")
        self.turns.flush()
        self.conductor.wake()

    async def _finish_tools(self) -> None:
        await self.runs.finish(TOOL_PATIENCE_AT_CLOSE)
        self._reconcile()
        await utils.aio.cancel_and_wait(*(task for task in self._tasks if task is not asyncio.current_task()))
        self.running = False

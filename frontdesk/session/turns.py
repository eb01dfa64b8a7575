"""The one road for the caller's words: spoken, typed or keyed, they wait here until an agent can take them.

- A turn reaches one agent, once, in order; `on_user_turn_completed` runs once for it.
- What is still here when the call ends goes into the history.
"""

import logging
import time
from dataclasses import dataclass, field

from livekit.agents import Agent, StopResponse, llm

from frontdesk import metrics
from frontdesk.session.sdk import WiredSession

logger = logging.getLogger(__name__)


@dataclass(eq=False)
class Turn:
    message: llm.ChatMessage
    lets_agent_finish: bool = False  # an answer over the last word of its question
    arrived_at: float = field(default_factory=lambda: time.time())
    spoken_to: Agent | None = None
    prepared_by: Agent | None = None
    context: llm.ChatContext | None = None
    added: list[llm.ChatItem] = field(default_factory=list)


class Turns:
    def __init__(self, session: WiredSession) -> None:
        self._session = session
        self.held: list[Turn] = []

    def hold(self, turn: Turn) -> None:
        """In the order in which they began: text typed just after speech arrives before the speech's words do."""
        turn.spoken_to = self._session.active_agent
        self.held.append(turn)
        self.held.sort(key=lambda held: held.message.metrics["started_speaking_at"])

    @property
    def unprepared(self) -> Turn | None:
        return next((turn for turn in self.held if turn.prepared_by is None), None)

    def cut_in_on(self, agent: Agent) -> list[Turn]:
        """The turns for which that agent has to stop. One that its own hook has seen is not among them."""
        return [turn for turn in self.held if turn.prepared_by is not agent]

    async def prepare(self, turn: Turn) -> None:
        agent = turn.prepared_by = self._session.active_agent
        context = turn.context = agent.chat_ctx.copy()
        known = {item.id for item in context.items}
        try:
            await agent.on_user_turn_completed(context, new_message=turn.message)
        except StopResponse:
            self.held.remove(turn)
        except Exception:
            logger.exception("on_user_turn_completed failed; the turn is answered all the same")
        turn.added = [item for item in context.items if item.id not in known]

    def deliver(self) -> None:
        agent = self._session.active_agent
        metrics.RESCUED_TURNS.inc(sum(turn.spoken_to is not agent for turn in self.held))
        turns, last = self.held, self.held.pop()
        self.flush()
        if last.context and last.prepared_by is agent and not turns:
            context = last.context
        else:
            context = agent.chat_ctx.copy()
            context.insert([item for turn in (*turns, last) for item in turn.added])
        last.message.created_at = time.time()
        spoken = "stt_metadata" in last.message.metrics
        self._session.generate_reply(
            user_input=last.message, chat_ctx=context, input_modality="audio" if spoken else "text"
        )

    def flush(self) -> None:
        turns, self.held = self.held, []
        for turn in turns:
            turn.message.created_at = time.time()
            self._session.add_to_history(turn.message)

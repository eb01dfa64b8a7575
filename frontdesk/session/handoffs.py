"""Every change of agent is first a proposal, whichever way it was asked for.

It is carried out when the line about it is over, and withdrawn if the caller objects before then.
"""

import asyncio
import time

from livekit.agents import Agent

from frontdesk.session.ledger import Entry, Ledger
from frontdesk.session.lines import Line
from frontdesk.session.sdk import WiredSession, this_tool_call

_GOING_IN_CIRCLES = Line(
    "I want to get you to the right place.",
    "Could you tell me a little more about what you need, or shall I take a message?",
    asks="leave_message",
)


class Handoffs:
    def __init__(self, session: WiredSession, ledger: Ledger) -> None:
        self._session, self._ledger = session, ledger
        self._successor: Agent | None = None
        self._origin: Entry | None = None
        self._objected_at = 0.0
        self._visited: list[str] = []  # since the caller last spoke
        self.proposed = asyncio.Event()

    def propose(self, agent: Agent) -> None:
        call = this_tool_call()
        origin = self._ledger.entry_of(call.call_id) if call else None
        if origin and origin.started_at < self._objected_at:
            self._undo(origin, "The caller objected.")
        elif origin and self._origin and self._origin is not origin:
            self._undo(origin, "Another handoff is under way.")
        elif origin and agent.id in self._visited:
            self._undo(origin, "The caller has just been there.")
            self._ledger.owe(_GOING_IN_CIRCLES)
        else:
            self._successor, self._origin = agent, origin
            self.proposed.set()
            self._ledger.changed()

    def on_caller_turn(self, *, objects: bool) -> None:
        self._visited.clear()
        if objects:
            self._objected_at = time.time()
            self.withdraw("The caller objected.")

    def withdraw(self, reason: str) -> None:
        _, origin = self._take()
        if origin:
            self._undo(origin, reason)

    async def carry_out(self) -> None:
        successor, origin = self._take()
        if successor is None:
            return
        if origin and not (origin.line and origin.line.outcome):
            origin.owed = False
        self._visited += [self._session.active_agent.id, successor.id]
        if not await self._session.switch_to(successor) and origin:
            self._undo(origin, "That agent is not available.")

    def _take(self) -> tuple[Agent | None, Entry | None]:
        taken = self._successor, self._origin
        self._successor = self._origin = None
        self.proposed.clear()
        return taken

    def _undo(self, origin: Entry, reason: str) -> None:
        origin.handoff_undone = reason
        origin.owed = origin.owed and bool(origin.line and origin.line.outcome)
        self._ledger.changed()

"""A caller who is off the line for a while: nothing is said to nobody, and they are told what they missed."""

import asyncio
import contextlib
import logging
import time

from frontdesk.call.conversation import Conversation
from frontdesk.call.open_question import open_question, small_talk
from frontdesk.session.lines import Line

logger = logging.getLogger(__name__)

REPLY_PATIENCE = 3.0
CUT_OFF = "…"


class Absence:
    def __init__(self, conversation: Conversation) -> None:
        self._conversation, self._call, self._session = conversation, conversation.call, conversation.session
        self._conductor, self._ledger = conversation.conductor, conversation.ledger
        self._since = 0.0

    def begin(self, since: float) -> None:
        """`since` is when they were last known to be there, which may be seconds ago."""
        self._since, self._conductor.caller_away = since, True

    async def end(self) -> None:
        line = self._call.phone_line
        try:
            if line and line.busy:  # they come back to the hold music, or to staff
                self.take_back_what_was_missed()
            elif self._session.has_agent:
                await self._catch_up()
        except Exception:
            logger.exception("could not tell the caller what they missed")
        finally:
            self._conductor.caller_away = False

    async def _catch_up(self) -> None:
        in_hand = await self._give_up_the_line_in_hand()
        missed = self.take_back_what_was_missed(in_hand)
        if self._call.end_reason or self._session.switching:
            return
        owed = [entry.line for entry in self._ledger.owed if entry.line]
        question = open_question(self._call, self._session.history, self._ledger, missed)
        known = [entry.line.question for entry in self._ledger.entries if entry.line]
        said_anyway = [*(line.text for line in owed), *known, question.text, question.question]
        for text in sorted(filter(None, [*said_anyway, *small_talk(self._call)]), key=len, reverse=True):
            missed = missed.replace(text, "")
        if missed := " ".join(missed.split()):
            self._ledger.owe(Line(missed))
        if question.question and not (self._more_to_come or any(line.question for line in owed)):
            self._ledger.owe(question)
        self._session.say(self._call.language.say("you_are_back"))

    @property
    def _more_to_come(self) -> bool:
        """Which will bring its own question, or the end of the call."""
        wiring = self._session.wiring
        waiting = wiring.turns.held or wiring.handoffs.proposed.is_set() or self._call.afterwards
        return bool(waiting or self._conductor.speeches or (self._ledger.running and not self._session.in_task))

    async def _give_up_the_line_in_hand(self) -> str:
        """Gives all its words. A reply that has none yet is left to run, or their turn would go unanswered."""
        mouth, conductor, words = self._conversation.mouth, self._conductor, ""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(REPLY_PATIENCE):
                while mouth and (conductor.speeches or self._session.switching or self._session.entering):
                    if mouth.line and not words:
                        words = mouth.line
                        if not conductor.interrupt():
                            return ""
                    await asyncio.sleep(0.02)
        return words

    def take_back_what_was_missed(self, in_hand: str = "") -> str:
        """Cuts the history down to what reached them, and owes again each outcome that did not. Gives those lines."""
        missed = []
        for message in self._session.history.messages():
            text, times = message.text_content or "", message.metrics
            ended = times.get("stopped_speaking_at", 0)
            if message.role != "assistant" or ended <= self._since:
                continue
            began, words = times.get("started_speaking_at", ended), text.split()
            share = max(0.0, self._since - began) / max(ended - began, 0.001)
            heard = " ".join(words[: int(len(words) * share)])
            message.content, message.interrupted = [heard + CUT_OFF], True
            if not in_hand.startswith(text.strip()):
                missed.append(text)
        self._since, lost = time.time(), " ".join([*missed, in_hand]).strip()
        lines = {entry.line.text: entry for entry in self._ledger.entries if entry.line and entry.line.outcome}
        for text, entry in lines.items():
            if entry.line and text and not entry.owed and entry.line.heard_in(lost):
                entry.owed, entry.offered_in, entry.line = True, None, entry.line.but(question="")
        return lost

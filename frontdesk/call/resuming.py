"""Goes on with a call that another worker began.

- A change that was begun is told, and never made twice. What cannot be known is said to be so.
- A read-back has to be heard again before a yes counts, since the caller may have taken theirs back into the gap.
- A turn that was heard and not answered is answered. What was said into the gap is asked for.
"""

import logging
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from livekit.agents import Agent, llm

from frontdesk.call.checkpoint import Checkpoint
from frontdesk.call.consent import accepts
from frontdesk.call.conversation import Conversation
from frontdesk.call.open_question import open_question
from frontdesk.call.remote import outcome_of_an_earlier_try
from frontdesk.call.running import arranged, handle
from frontdesk.call.team import Team
from frontdesk.call.under_way import OwnChange, Step, UnderWay
from frontdesk.connectors.failure import cause_of
from frontdesk.session.lines import Line, spoken
from frontdesk.session.turns import Turn
from frontdesk.store import effects
from frontdesk.tasks.connected import Own, written
from frontdesk.tasks.effects import Written
from frontdesk.tasks.replies import HOW_CAN_I_HELP, Reply, Say, offer_message, say

logger = logging.getLogger(__name__)


class Resumption:
    def __init__(self, conversation: Conversation, saved: Checkpoint, team: Team) -> None:
        self._conversation, self._saved, self._team = conversation, saved, team
        self._call, self._session, self._ledger = conversation.call, conversation.session, conversation.ledger

    async def prepare(self) -> Agent:
        """Gives the agent to start the conversation with."""
        call, saved = self._call, self._saved
        first = self._team.first_agent(call)
        self._ledger.restore(saved.entries)
        self._session.history.items[:] = saved.history
        if not self._session.history.messages():  # not even the greeting was heard
            return first
        await self._end_running_tools()
        self._drop_own_steps()
        if saved.transfer:
            arranged(call, Reply(then=saved.transfer))
        elif saved.hanging_up:
            call.hang_up("goodbye")
        if task := call.agenda.offering:
            task.offered_at = call.now().timestamp()
        on_the_way_to = self._desk_that_has_not_answered()
        agent = self._summon(on_the_way_to or saved.desk, first)
        self._arrange_the_opening(agent, arriving=agent.id == on_the_way_to)
        return agent

    async def _end_running_tools(self) -> None:
        call, saved = self._call, self._saved
        for entry in [entry for entry in self._ledger.entries if entry.result is None]:
            assert entry.call
            begun = [change for tool_call, change in saved.under_way if tool_call == entry.call.call_id]
            if begun:
                self._ledger.finish(entry, await self._outcome_of(begun), owed=True)
            elif call.can_be_retaken(entry.call.name):  # it has changed nothing, so the turn is simply answered anew
                self._ledger.forget(entry)
            else:
                self._ledger.finish(entry, self._cannot_tell(entry.call.name), is_error=True, owed=True)

    async def _outcome_of(self, begun: list[UnderWay]) -> Line:
        call, lines = self._call, []
        steps = [change for change in begun if isinstance(change, Step)]
        call.retaking = True
        try:
            for step in steps:
                call.agenda, call.scene = step.agenda, step.scene
                lines.append(await handle(call, step.event))
            own = [] if steps else [change for change in dict.fromkeys(begun) if isinstance(change, OwnChange)]
            for change in [change for change in own if change.key] or own:
                lines.append(await self._outcome_of_own(change))
        except Exception as error:
            logger.warning("a change that was under way could not be looked into: %s", cause_of(error))
            lines.append(self._cannot_tell(call.scene.tool))
        finally:
            call.retaking = False
        return lines[-1].but(text=spoken(lines, with_question=False), outcome=True)

    async def _outcome_of_own(self, change: OwnChange) -> Line:
        call = self._call
        result = await outcome_of_an_earlier_try(call, change.key)
        if not result and await call.store.database.run(partial(effects.result_of, key=change.key)) is not None:
            result = Written("done")
        if not result:
            return self._cannot_tell(change.tool)
        reply = written(change.tool, result)
        call.outcomes += [reply.note] if reply.note else []
        return self._in_place_of_the_own_step(reply)

    def _cannot_tell(self, tool: str) -> Line:
        self._call.ask_for_call_back(f"cut off in {tool}", self._call.to_the_staff(say("staff_cut_off_in", tool=tool)))
        return self._in_place_of_the_own_step(offer_message(say("went_wrong"), outcome=True))

    def _in_place_of_the_own_step(self, reply: Reply) -> Line:
        agenda = self._call.agenda
        if agenda.tasks and isinstance(agenda.tasks[0], Own):
            del agenda.tasks[0]
        return self._call.line(agenda.put(reply, self._call.world()))

    def _drop_own_steps(self) -> None:
        call, agenda = self._call, self._call.agenda
        own = [task for task in agenda.tasks if isinstance(task, Own)]
        if not own:
            return
        was_open = isinstance(agenda.open, Own)
        agenda.tasks = [task for task in agenda.tasks if not isinstance(task, Own)]
        dropped = Reply((Say("lost_that_request"),), outcome=True)
        if was_open:
            self._ledger.on_caller_turn()
            dropped = agenda.put(replace(dropped, question=HOW_CAN_I_HELP), call.world())
        self._ledger.owe(call.line(dropped))

    def _desk_that_has_not_answered(self) -> str | None:
        agenda, then = self._call.agenda, self._call.agenda.reply.then
        desk = agenda.handed.desk if agenda.handed else then and then.action == "hand over" and then.target
        self._call.handing_to = None
        for item in reversed(self._saved.history if desk == self._saved.desk else ()):
            if isinstance(item, llm.AgentHandoff):
                break
            if item.role == "assistant" and not self._is_the_opening(item):
                return None
        return desk or None

    def _is_the_opening(self, message: llm.ChatMessage) -> bool:
        return self._call.language.say("back_again").startswith((message.text_content or "").strip())

    def _summon(self, desk: str, first: Agent) -> Agent:
        """A desk that has closed since still finishes with its caller."""
        call = self._call
        if desk == first.id:
            return first
        if desk in call.staffing.summon:
            return call.staffing.summon[desk]()
        closed = next((one for one in self._team.agents(call) if one.id == desk), None) if self._team.agents else None
        make: Callable[..., Agent] = type(closed) if closed else self._team.first_agent
        return make(call)

    def _unanswered(self) -> list[llm.ChatMessage]:
        """They leave the history, to enter it again when they are answered."""
        history, acted_on = self._session.history, {entry.after_turn for entry in self._ledger.entries if entry.call}
        turns: list[llm.ChatMessage] = []
        for message in reversed(history.messages()):
            if message.role == "assistant" or message.id in acted_on:
                break
            turns[:0] = [message] * (message.role == "user")
        if self._call.afterwards or accepts(self._call, " ".join(turn.text_content or "" for turn in turns)):
            return []
        history.items[:] = [item for item in history.items if all(item is not turn for turn in turns)]
        return turns

    def _arrange_the_opening(self, agent: Agent, *, arriving: bool) -> None:
        call, session, unanswered = self._call, self._session, self._unanswered()
        if not (arriving or unanswered or call.afterwards):
            self._owe_the_question()
        enter = agent.on_enter

        async def on_enter() -> None:
            if not self._saved.on_hold:
                session.say(call.language.say("back_again"))
            for message in unanswered:
                message.metrics.setdefault("started_speaking_at", time.time())
                session.wiring.turns.hold(Turn(message, waits_its_turn=True))
            if arriving and not unanswered:
                await enter()

        vars(agent)["on_enter"] = on_enter  # an agent that had the caller has greeted them already

    def _owe_the_question(self) -> None:
        call, ledger = self._call, self._ledger
        if any(entry.line is None for entry in ledger.owed):  # the model words that result, and asks what follows
            return
        question = open_question(call, self._session.history, ledger)
        owed = [entry.line for entry in ledger.owed if entry.line]
        is_a_read_back = call.agenda.offering and question.asks == "confirm"
        if not any(line.question for line in owed) or (is_a_read_back and not question.heard_in(spoken(owed))):
            ledger.owe(question if question.question else call.line(Reply(question=HOW_CAN_I_HELP)))

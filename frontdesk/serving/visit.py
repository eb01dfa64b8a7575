"""What a job has come to a room for: a new call, one to go on with, or one that is another job's."""

import asyncio
import contextlib
import json
import logging
from functools import partial
from typing import Any

import aiohttp
from livekit import api, rtc
from livekit.agents import JobContext, utils
from sqlalchemy import Row
from sqlalchemy.exc import SQLAlchemyError

from frontdesk import metrics
from frontdesk.call.checkpoint import Checkpoint
from frontdesk.call.conversation import Conversation
from frontdesk.call.hold import Hold
from frontdesk.serving.away import may_return
from frontdesk.store import live_calls
from frontdesk.store.database import Database
from frontdesk.store.live_calls import Seat

logger = logging.getLogger(__name__)

AGENT_ATTRIBUTE = "frontdesk.agent"
LIFE_ATTRIBUTE = "frontdesk.alive"
LOOK_PATIENCE = 0.7
_ENDINGS = (rtc.DisconnectReason.ROOM_DELETED, rtc.DisconnectReason.ROOM_CLOSED, rtc.DisconnectReason.CLIENT_INITIATED)


def asking_to_resume(call_id: str, business: str) -> str:
    """A dispatch's metadata."""
    return json.dumps({"resume": call_id, "business": business})


def call_to_resume(metadata: str) -> str | None:
    with contextlib.suppress(ValueError, AttributeError):
        return str(json.loads(metadata).get("resume") or "") or None
    return None


class Visit:
    def __init__(self, job: JobContext, database: Database) -> None:
        self._job, self._database = job, database
        self.resumes = call_to_resume(job.job.metadata)
        self.hold: Hold | None = None
        self.claimed: Row[Any] | None = None
        self._conversation: Conversation | None = None
        self._has_the_room = False
        self._callers: set[str] | None = None
        self._tasks: list[asyncio.Task[None]] = []
        self._signs = 0

    async def claim(self) -> Row[Any] | None:
        """Of all the jobs that are sent for one call, one gets it."""
        assert self.resumes
        job, process = self._job, self._database.name
        ours = partial(live_calls.claim, holder=job.job.id, agent=job.local_participant_identity, process=process)
        if row := await self._database.run(partial(ours, call_id=self.resumes)):
            self.claimed = row
            self._take_hold(row.call_id, row.business, row.caller, row.version)
        return row

    async def look_for_a_call_in_progress(self) -> None:
        """LiveKit Cloud sends a job of its own accord when an agent drops out. So may a server that has restarted."""
        with contextlib.suppress(SQLAlchemyError, TimeoutError):
            look = self._database.run(partial(live_calls.callers_in, room=self._job.job.room.name))
            self._callers = await asyncio.wait_for(look, LOOK_PATIENCE)
        self._has_the_room = not self._callers

    def is_anothers(self, caller: rtc.RemoteParticipant) -> bool:
        present = self._job.room.remote_participants.values()
        answered = any({AGENT_ATTRIBUTE, LIFE_ATTRIBUTE} & set(one.attributes) for one in present)
        self._has_the_room = not (answered if self._callers is None else caller.identity in self._callers)
        return not self._has_the_room

    def was_answered_afresh(self, saved: Checkpoint) -> bool:
        """By a job that could not read the database."""
        assert self.claimed
        former, present = {*saved.former_agents, self.claimed.agent}, self._job.room.remote_participants.values()
        return any(AGENT_ATTRIBUTE in one.attributes and one.identity not in former for one in present)

    def begin(self, conversation: Conversation, caller: rtc.RemoteParticipant, saved: Checkpoint | None) -> None:
        call, self._conversation, self._has_the_room = conversation.call, conversation, True
        conversation.checkpoints.may_return = may_return(caller)
        if self.claimed and saved:
            cause = "drain" if self.claimed.leaving else "crash"
            conversation.record.on_break(self.claimed.released.timestamp(), cause)
            metrics.TAKEOVERS.labels(cause).inc()
            former = conversation.checkpoints.former_agents = [*saved.former_agents, self.claimed.agent]
            self._tasks.append(asyncio.create_task(self._keep_out(former)))
        else:
            call.held_by(self._take_hold(call.id, call.business.id, caller.identity))
        self._tasks.append(asyncio.create_task(self._leave_when_told(conversation)))

    def _take_hold(self, call_id: str, business: str, caller: str, version: int = 0) -> Hold:
        job, agent = self._job.job, self._job.local_participant_identity
        seat = Seat(call_id, business, job.room.name, caller, agent, job.agent_name, job.id, self._database.name)
        hold = self.hold = Hold(self._database, seat, version)

        def on_disconnected(reason: int) -> None:
            hold.lost = hold.lost or reason not in _ENDINGS  # the caller may still be there, for another worker

        self._job.room.on("disconnected", on_disconnected)
        self._tasks.append(asyncio.create_task(hold.keep(self._show_life)))
        return hold

    async def _keep_out(self, former: list[str]) -> None:
        """LiveKit's client joins again by itself after a long freeze, before its worker has learnt of its loss."""
        room = self._job.room
        while True:
            for identity in set(former) & set(room.remote_participants):
                with contextlib.suppress(api.TwirpError, aiohttp.ClientError, TimeoutError):
                    who = api.RoomParticipantIdentity(room=room.name, identity=identity)
                    await self._job.api.room.remove_participant(who)
            await asyncio.sleep(0.25)

    async def _show_life(self) -> None:
        self._signs += 1
        await self._job.room.local_participant.set_attributes({LIFE_ATTRIBUTE: str(self._signs)})

    async def _leave_when_told(self, conversation: Conversation) -> None:
        assert self.hold
        while not (self.hold.lost or self.hold.asked_to_leave):
            await asyncio.sleep(0.25)
        if not self.hold.lost:
            await conversation.hand_on()
        conversation.conductor.silence()
        if not conversation.call.end_reason:
            await conversation.aclose("left to another worker")

    async def may_end_the_call(self) -> bool:
        if self.hold is None or self._conversation is None:
            return self._has_the_room
        if self._conversation.record.is_closed:
            return True
        in_touch = self._job.room.connection_state == rtc.ConnectionState.CONN_CONNECTED
        return in_touch and await self.hold.is_ours()

    async def aclose(self) -> None:
        await utils.aio.cancel_and_wait(*self._tasks)

"""Finds calls whose worker has fallen silent, and has LiveKit send another.

A worker is dead only if it is silent both in the database and in the room. Each silence is timed on the watcher's own
clock, between two looks that were answered, so neither a slow database nor a host's wrong time can fake one.
"""

import asyncio
import contextlib
import logging
import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

import aiohttp
from livekit import api
from sqlalchemy import Connection, Row
from sqlalchemy.exc import SQLAlchemyError

from frontdesk import settings
from frontdesk.call.checkpoint import Checkpoint
from frontdesk.serving import call_backs
from frontdesk.serving.away import HOLD
from frontdesk.serving.visit import LIFE_ATTRIBUTE, asking_to_resume
from frontdesk.store import arrivals, live_calls, recordings
from frontdesk.store.premises import Premises

logger = logging.getLogger(__name__)

POLL = 0.3
SUSPECT_AFTER = 0.8
ASK_EVERY = 1.0  # LiveKit may offer the job to the frozen worker, and then gives it to no other
MAX_CRASHES = 3  # with no turn answered between them: it may be the call that kills its workers
LAST_RECORD_PATIENCE = 5.0  # a call that ended while the database was away has its record in a spool
HAND_ON_PATIENCE = 30.0
SUCCESSOR_PATIENCE = 8.0


@dataclass
class _Unchanged:
    value: object = field(default_factory=object)
    since: float = 0

    def lasted(self, value: object, asked_at: float) -> float:
        if value != self.value:
            self.value, self.since = value, time.monotonic()
        return asked_at - self.since


@dataclass
class _Watch:
    in_the_database: _Unchanged = field(default_factory=_Unchanged)
    in_the_room: _Unchanged = field(default_factory=_Unchanged)
    caller_is_here: _Unchanged = field(default_factory=_Unchanged)
    asked_at: float = 0
    work: asyncio.Task[None] | None = None


class Takeovers:
    def __init__(self, premises: Premises, livekit: settings.LiveKit) -> None:
        self._premises, self._database, self._livekit = premises, premises.database, livekit
        self._dead_after = settings.number("FRONTDESK_DEAD_AFTER_MS", 2500, 2000) / 1000
        self._patience = settings.number("FRONTDESK_RESUME_SECONDS", 20, 1)
        self._ring = settings.number("FRONTDESK_RING_SECONDS", 25, 1, 120)
        self._watches: dict[str, _Watch] = {}

    def _calls(self, connection: Connection) -> Sequence[Row[Any]]:
        return live_calls.of(connection, [business.id for business in self._premises.businesses.all()])

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            while True:
                await asyncio.sleep(POLL)
                asked_at = time.monotonic()
                try:
                    calls = await self._database.run(self._calls)
                except Exception:  # `close_dropped_calls` logs it
                    self._watches = {key: _Watch(work=watch.work) for key, watch in self._watches.items()}
                    continue
                self._watches = {call.call_id: self._watches.get(call.call_id, _Watch()) for call in calls}
                for call in calls:
                    watch = self._watches[call.call_id]
                    silent_for = watch.in_the_database.lasted((call.holder, call.beats), asked_at)
                    if call.holder and silent_for < SUSPECT_AFTER:
                        watch.in_the_room = _Unchanged()
                    elif watch.work is None or watch.work.done():
                        watch.work = tasks.create_task(self._look_into(call, watch, silent_for))

    async def _look_into(self, call: Row[Any], watch: _Watch, silent_for: float) -> None:
        try:
            async with call_backs.server_of(self._livekit) as server:
                asked_at, present = time.monotonic(), await call_backs.present_in(server, call.room)
                if call.holder is None:
                    await self._find_a_worker(server, call, watch, present, silent_for)
                    return
                signs = [one.attributes.get(LIFE_ATTRIBUTE) for one in present if LIFE_ATTRIBUTE in one.attributes]
                if watch.in_the_room.lasted(signs, asked_at) < self._dead_after - SUSPECT_AFTER - POLL:
                    return
                since = datetime.now(UTC) - timedelta(seconds=silent_for)
                if await self._database.run(partial(live_calls.take_from, silent=call, since=since)):
                    logger.warning("the worker of call %s has fallen silent", call.call_id)
                    await self._find_a_worker(server, call, watch, present, 0, crashed=True)
        except Exception as error:
            watch.in_the_room = _Unchanged()
            logger.warning("could not look into call %s (%s)", call.call_id, type(error).__name__)
            await asyncio.sleep(ASK_EVERY)

    async def _find_a_worker(
        self,
        server: api.LiveKitAPI,
        call: Row[Any],
        watch: _Watch,
        present: Sequence[api.ParticipantInfo],
        waited: float,
        *,
        crashed: bool = False,
    ) -> None:
        here = {one.identity for one in present}
        if call.agent in here:  # so that it cannot speak if it wakes
            with contextlib.suppress(api.TwirpError):
                await server.room.remove_participant(api.RoomParticipantIdentity(room=call.room, identity=call.agent))
        # One that could not read the database, or is of an earlier release, has answered the caller afresh.
        answered = any(call_backs.is_an_agent(one) and one.identity != call.agent for one in present)
        here_for = watch.caller_is_here.lasted(call.caller in here, time.monotonic())
        if call.caller in here:  # no worker is asked for while a page is away
            waited = min(waited, here_for)
        if call.crashes + crashed > MAX_CRASHES or await self._has_waited_enough(call, waited, call.caller in here):
            await self._give_up(server, call, hang_up=not answered)
        elif call.caller in here and not answered and time.monotonic() - watch.asked_at >= ASK_EVERY:
            watch.asked_at, metadata = time.monotonic(), asking_to_resume(call.call_id, call.business)
            job = api.CreateAgentDispatchRequest(room=call.room, agent_name=call.agent_name, metadata=metadata)
            await server.agent_dispatch.create_dispatch(job)

    async def _saved(self, call: Row[Any]) -> Checkpoint | None:
        row = await self._database.run(partial(live_calls.one, call_id=call.call_id))
        return Checkpoint.read(row.state) if row else None

    async def _has_waited_enough(self, call: Row[Any], waited: float, caller_is_here: bool) -> bool:
        if waited < (self._patience if caller_is_here else LAST_RECORD_PATIENCE):
            return False
        if (saved := await self._saved(call)) is None:
            return True
        if caller_is_here:  # the bridge carries a cold transfer through without us
            return waited > self._patience + self._ring * (saved.on_hold and not saved.with_staff)
        return waited > HOLD * saved.may_return

    async def _give_up(self, server: api.LiveKitAPI, call: Row[Any], *, hang_up: bool = True) -> None:
        def close(connection: Connection) -> bool:
            if (row := live_calls.give_up(connection, call.call_id)) is None:
                return False
            business = next(one for one in self._premises.businesses.all() if one.id == call.business)
            if row.audio and (saved := Checkpoint.read(row.state)) and saved.recorded:
                recordings.keep(connection, business.id, call.call_id, row.audio)
            call_backs.close_as_dropped(connection, business, call.call_id)
            if hang_up:  # should that fail, the room is closed later, as one that nobody has answered
                arrivals.note(connection, f"after {call.call_id}", call.room, datetime.now(UTC))
            return True

        if await self._database.run(close, lock=call.business) and hang_up:
            await call_backs.hang_up(server, call.call_id, call.room)

    async def hand_on(self, jobs: Collection[str]) -> None:
        """For a worker that is about to stop. It may be the last, so it ends the calls that no other takes."""
        with contextlib.suppress(SQLAlchemyError, TimeoutError, api.TwirpError, aiohttp.ClientError):
            async with asyncio.timeout(HAND_ON_PATIENCE):
                leaving = await self._database.run(partial(live_calls.ask_to_leave, holders=jobs))
                waits = {call_id: _Unchanged() for call_id in leaving}
                while calls := [
                    call
                    for call in await self._database.run(self._calls)
                    if call.call_id in leaving and call.holder in (None, *jobs)
                ]:
                    for call in calls:
                        waited = waits[call.call_id].lasted(call.holder, time.monotonic())
                        if call.holder is None and waited > min(SUCCESSOR_PATIENCE, self._patience):
                            await self._give_up_unless_away(call)
                            leaving.remove(call.call_id)
                    await asyncio.sleep(POLL)

    async def _give_up_unless_away(self, call: Row[Any]) -> None:
        """The `web` that lets a page return watches over its call too."""
        saved = await self._saved(call)
        async with call_backs.server_of(self._livekit) as server:
            here = {one.identity for one in await call_backs.present_in(server, call.room)}
            if call.caller in here or not (saved and saved.may_return):
                await self._give_up(server, call)

"""Whether this worker can take another call."""

import asyncio
import contextlib
import os
import time
from collections import deque
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

import psutil
from livekit.agents import AgentServer, JobRequest
from livekit.agents.utils.hw import get_cpu_monitor
from sqlalchemy.exc import SQLAlchemyError

from frontdesk import metrics
from frontdesk.serving.heap import Sweeper
from frontdesk.serving.visit import LIFE_ATTRIBUTE, call_to_resume
from frontdesk.store import arrivals
from frontdesk.store.database import Database
from frontdesk.telephony.transfers import BRIEFING_ROOMS

BUSY_CPU = 0.9
WINDOW = 10.0


def cores() -> float:
    """What a CPU quota and the affinity mask leave us."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return float(min(get_cpu_monitor().cpu_count(), allowed))


class Capacity:
    """Counts this worker's own CPU time, so a busy neighbour never makes an idle worker refuse calls."""

    def __init__(self, max_calls: int, database: Callable[[], Database], *, with_children: bool) -> None:
        self._database = database
        self._max_calls, self._with_children = max_calls, with_children
        self._process, self._cores = psutil.Process(), cores()
        self._readings: deque[tuple[float, float]] = deque()
        self._accepting: set[str] = set()
        self._cpu = 0.0
        self._sweeper = Sweeper()
        self.server: AgentServer

    @property
    def calls(self) -> int:
        return len(self._accepting | {job.job.id for job in self.server.active_jobs})

    @property
    def full(self) -> bool:
        return self.calls >= self._max_calls or (self.calls > 0 and self._cpu >= BUSY_CPU)

    def load(self) -> float:
        now, used = time.monotonic(), 0.0
        for process in (self._process, *(self._process.children(recursive=True) if self._with_children else ())):
            with contextlib.suppress(psutil.Error):
                used += sum(process.cpu_times()[:4])
        self._readings.append((now, used))
        while now - self._readings[0][0] > WINDOW:
            self._readings.popleft()
        then, used_then = self._readings[0]
        self._cpu = max(0.0, used - used_then) / (max(now - then, WINDOW / 2) * self._cores)
        # LiveKit offers nothing at a load of 1, and learns of a freed place only seconds later.
        load = min(0.99, max(self.calls / self._max_calls, self._cpu))
        metrics.ACTIVE_CALLS.set(self.calls)
        metrics.LOAD.set(load)
        self._sweeper.look(self.calls)
        return load

    async def consider(self, request: JobRequest) -> None:
        if request.room.name.startswith(BRIEFING_ROOMS):  # automatic dispatch offers us our own rooms too
            await request.reject()
        elif self.full:
            await request.reject(terminate=False)
        else:
            self._accepting.add(request.id)
            try:
                note = partial(arrivals.note, call_id=request.id, room=request.room.name, now=datetime.now(UTC))
                if not (resumes := call_to_resume(request.job.metadata)):
                    with contextlib.suppress(SQLAlchemyError, TimeoutError):  # it is answered all the same
                        await asyncio.wait_for(self._database().run(note), 0.5)
                await request.accept(attributes={LIFE_ATTRIBUTE: "0"} if resumes else None)
            finally:
                self._accepting.discard(request.id)

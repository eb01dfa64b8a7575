"""The worker: registers with LiveKit, takes calls, sends the outbox, and drains on a signal."""

import asyncio
import contextlib
import errno
import logging
import math
import os
import signal
import socket
from collections.abc import Callable
from functools import partial

import aiohttp
from livekit import api
from livekit.agents import AgentServer, JobExecutorType, JobProcess

from frontdesk import settings
from frontdesk.call.team import TeamLoader
from frontdesk.connectors.dispatcher import Dispatcher
from frontdesk.connectors.reconciler import Reconciler
from frontdesk.errors import Unavailable, UserError
from frontdesk.serving.capacity import Capacity
from frontdesk.serving.dropped import close_dropped_calls
from frontdesk.serving.room import answer
from frontdesk.serving.runtime import runtime
from frontdesk.serving.takeovers import Takeovers
from frontdesk.store.spool import keep_delivering

logger = logging.getLogger(__name__)


async def check_livekit(livekit: settings.LiveKit) -> None:
    timeout = aiohttp.ClientTimeout(total=5)
    async with api.LiveKitAPI(livekit.url, livekit.key, livekit.secret, timeout=timeout) as client:
        try:
            await client.room.list_rooms(api.ListRoomsRequest(names=["frontdesk-check"]))
        except api.TwirpError as error:
            if error.status == 401:
                raise UserError(
                    f"{livekit.url} refused the key. Check LIVEKIT_API_KEY and LIVEKIT_API_SECRET."
                ) from None
            raise Unavailable(
                f"{livekit.url} answered {error.status}. Check that LIVEKIT_URL is a LiveKit server."
            ) from None
        except (aiohttp.ClientError, TimeoutError):
            raise Unavailable(f"Cannot reach LiveKit at {livekit.url}. Start it, or correct LIVEKIT_URL.") from None


def require_free_port(host: str, port: int, remedy: str) -> None:
    try:
        socket.create_server((host, port)).close()
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        raise UserError(f"Port {port} {cause}. {remedy}") from None


def _prepare_process(load_team: TeamLoader, _: JobProcess) -> None:
    runtime(load_team)


def build_server(load_team: TeamLoader) -> Capacity:
    # The SDK's loop monitor wakes every call 50 times a second, and we do not use its 244 MB turn detector.
    os.environ.setdefault("LIVEKIT_AGENTS_LOOP_BLOCK_WARN_MS", "0")
    os.environ.setdefault("LIVEKIT_AGENTS_PRELOAD_LOCAL_INFERENCE", "0")
    threads = settings.choice("FRONTDESK_ISOLATION", "thread", "process") == "thread"
    capacity = Capacity(
        settings.number("FRONTDESK_MAX_CALLS", 20, 1),
        lambda: runtime(load_team).premises.database,
        with_children=not threads,
    )
    server = capacity.server = AgentServer(
        job_executor_type=JobExecutorType.THREAD if threads else JobExecutorType.PROCESS,
        setup_fnc=partial(_prepare_process, load_team),
        load_fnc=capacity.load,
        # `Capacity` admits calls. The SDK's own estimate turns a burst away from an idle worker.
        load_threshold=math.inf,
        num_idle_processes=2,
        initialize_process_timeout=60,
        shutdown_process_timeout=25,
        drain_timeout=settings.number("FRONTDESK_DRAIN_SECONDS", 900, 1),
        max_retry=1_000_000,
        host="127.0.0.1",
        port=0,
    )
    server.rtc_session(partial(answer, load_team), on_request=capacity.consider)
    return capacity


def stop_on_signals() -> asyncio.Event:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


async def serve(
    load_team: TeamLoader, server: AgentServer, stop: asyncio.Event, *, drain: bool, on_ready: Callable[[], None]
) -> None:
    """With `drain`, the first signal lets calls finish or hands them on, and a second one ends them."""
    shared = runtime(load_team)
    server.on("worker_registered", lambda *_: on_ready())
    takeovers = Takeovers(shared.premises, settings.LiveKit.from_env())
    chores = asyncio.gather(
        Dispatcher(shared.premises).run(),
        Reconciler(shared.premises).run(),
        keep_delivering(shared.premises),
        close_dropped_calls(shared.premises, settings.LiveKit.from_env()),
    )
    running = asyncio.create_task(server.run())
    try:
        await _first_of(running, asyncio.create_task(stop.wait()))
        if drain and not running.done():
            logger.info("draining: no new calls; signal again to stop at once")
            stop.clear()
            await _first_of(asyncio.create_task(_drain(server, takeovers)), asyncio.create_task(stop.wait()))
    finally:
        await server.aclose()
        chores.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await chores
    await running


async def _drain(server: AgentServer, takeovers: Takeovers) -> None:
    try:
        await server.drain()
    except TimeoutError:
        logger.info("the drain's time is up: handing the calls on")
        await takeovers.hand_on([job.job.id for job in server.active_jobs])


async def _first_of(work: asyncio.Task[None], stopping: asyncio.Task[bool]) -> None:
    await asyncio.wait([work, stopping], return_when=asyncio.FIRST_COMPLETED)
    stopping.cancel()

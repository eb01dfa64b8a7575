import asyncio
from argparse import ArgumentParser, Namespace

from frontdesk import settings
from frontdesk.call.team import TeamLoader
from frontdesk.cli.common import port
from frontdesk.serving.dropped import close_dropped_calls
from frontdesk.serving.server import require_free_port, stop_on_signals
from frontdesk.store.premises import Premises
from frontdesk.store.spool import keep_delivering
from frontdesk.web.app import build_app, serving


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="default: 127.0.0.1")
    parser.add_argument("--port", type=port, default=8080, help="default: 8080")


def run(options: Namespace, load_team: TeamLoader) -> None:
    livekit = settings.LiveKit.from_env()
    require_free_port(options.host, options.port, "Choose another with --port.")
    asyncio.run(_serve(options, Premises(load_team().specialists), livekit))


async def _serve(options: Namespace, premises: Premises, livekit: settings.LiveKit) -> None:
    stop = stop_on_signals()
    async with serving(await build_app(premises, livekit), options.host, options.port) as bound:
        print(f"http://{options.host}:{bound}/", flush=True)
        # With a lone worker, nothing else is there to take its callers off the line when it dies.
        clearing_up = asyncio.create_task(close_dropped_calls(premises, livekit))
        delivering = asyncio.create_task(keep_delivering(premises))
        await stop.wait()
        delivering.cancel()
        clearing_up.cancel()

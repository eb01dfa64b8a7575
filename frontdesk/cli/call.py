import asyncio
import logging
import wave
from argparse import ArgumentParser, Namespace
from pathlib import Path

import aiohttp
from livekit.agents import utils

from frontdesk import settings
from frontdesk.businesses import Businesses
from frontdesk.cli.common import add_business
from frontdesk.errors import Unavailable, UserError
from frontdesk.premises import business_path
from frontdesk.providers.audio import Samples, resampled
from frontdesk.providers.choice import SpeechChoice
from frontdesk.server import check_livekit
from frontdesk.sim.room_caller import RATE, RoomCaller
from frontdesk.team import TeamLoader
from frontdesk.tokens import caller_token

DEMO = "http://127.0.0.1:8080"


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--say", metavar="TEXT", nargs="+", action="extend", required=True, help="one for each turn")
    parser.add_argument("--save", metavar="FILE.wav", type=Path, help="the caller on the left, the agent on the right")
    parser.add_argument("--page", metavar="URL", help=f"call through this page (default without LIVEKIT_URL: {DEMO})")
    add_business(parser)


def run(options: Namespace, load_team: TeamLoader) -> None:
    if options.save and not options.save.parent.is_dir():
        raise UserError(f"There is no folder {options.save.parent} to save the audio in.")
    if not all(text.strip() for text in options.say):
        raise UserError("--say needs some words.")
    logging.getLogger("livekit").setLevel(logging.CRITICAL)
    asyncio.run(_call(options, load_team))


async def _ticket(options: Namespace) -> tuple[str, str]:
    if not options.page and settings.text("LIVEKIT_URL"):
        livekit = settings.LiveKit.from_env()
        await check_livekit(livekit)
        return livekit.url, caller_token(livekit, options.business)
    page = (options.page or DEMO).rstrip("/")
    query = {"business": options.business} if options.business else {}
    try:
        async with utils.http_context.http_session().post(
            f"{page}/api/token", params=query, raise_for_status=True
        ) as reply:
            ticket = await reply.json()
    except (aiohttp.ClientError, TimeoutError):
        raise Unavailable(f"No call could be placed at {page}. Run 'frontdesk demo', or set LIVEKIT_URL.") from None
    return ticket["server_url"], ticket["participant_token"]


async def _call(options: Namespace, load_team: TeamLoader) -> None:
    business = Businesses(business_path(), load_team().specialists).all()[0]
    async with utils.http_context.open(), SpeechChoice().voice(business) as voice:
        turns = [resampled(await voice.synthesize(text).collect(), RATE) for text in options.say]
        async with RoomCaller(*await _ticket(options)) as caller:
            await _talk(caller, turns)
            if options.save:
                with wave.open(str(options.save), "wb") as file:
                    file.setparams((2, 2, RATE, 0, "NONE", ""))
                    file.writeframes(caller.recording().tobytes())


async def _talk(caller: RoomCaller, turns: list[Samples]) -> None:
    shown = 0
    for turn in [None, *turns]:
        gap = await caller.reply(0 if turn is None else await caller.say(turn))
        if gap is None and turn is None:
            raise Unavailable("Nobody answered. Start a worker with 'frontdesk start'.")
        captions = [caption for caption in caller.captions.values() if caption.text][shown:]
        shown += len(captions)
        note = "  (no reply)" if gap is None else f"  (gap {gap:.2f} s)"
        for caption in captions:
            first_reply = caption.who != "caller" and note
            print(f"{caption.who}: {caption.text}{note if first_reply else ''}", flush=True)
            note = "" if first_reply else note
        print(note, end="\n" if note else "")
        if caller.hung_up.is_set():
            return

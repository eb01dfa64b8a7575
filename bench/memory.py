"""One worker's memory over many calls in real rooms, read whenever it has gone idle.

Some are the bookings of `bench.soak`, with sound both ways. The rest, which two cores can afford a thousand of, have no
microphone: they type a request over the greeting and hang up. Run it under `tests/isolated.sh`.
"""

import argparse
import asyncio
import contextlib
import os
import random
import sys
import tempfile
from pathlib import Path

import numpy as np
from livekit import api, rtc

from bench.common import save
from bench.soak import footprint, hosted_services, one_call, request_of, tallies
from frontdesk.serving import livekit_server
from frontdesk.session.sdk import start_rtc
from frontdesk.tokens import caller_token
from tests.support import programs
from tests.support.postgres import Postgres


async def short_call(livekit, number):
    room, captions = rtc.Room(), asyncio.Queue()
    room.register_text_stream_handler("lk.transcription", lambda reader, _: captions.put_nowait(reader))
    await room.connect(livekit.url, caller_token(livekit, None))
    try:
        async with asyncio.timeout(60):
            await captions.get()
            await room.local_participant.send_text(request_of(number)[1], topic="lk.chat")
    except TimeoutError:
        return {"left in silence": True}
    finally:
        await room.disconnect()
    return {"left in silence": False}


async def until_idle(livekit):
    async with api.LiveKitAPI(livekit.url, livekit.key, livekit.secret) as server, asyncio.timeout(90):
        while (await server.room.list_rooms(api.ListRoomsRequest())).rooms:
            await asyncio.sleep(0.5)
    await asyncio.sleep(3)  # a call's threads end after its room


async def measure(options, database_url):
    chance, lines, results = random.Random(options.seed), asyncio.Semaphore(options.at_once), []
    async with (
        hosted_services(Path()) as (_, _, settings),
        livekit_server.local_server(livekit_server.find_or_install()) as livekit,
    ):
        os.environ.update(settings, FRONTDESK_BUSINESS="business.yaml", FRONTDESK_DATABASE_URL=database_url)

        async def placed(number):
            async with lines:
                whole = number % options.whole_every == 0
                result = await (one_call(livekit, number, chance) if whole else short_call(livekit, number))
                return result | {"MB": footprint(worker)["MB"]}

        async with programs.worker(livekit) as worker:
            readings = {0: footprint(worker)}
            for first in range(0, options.calls, options.every):
                results += await asyncio.gather(*map(placed, range(first, min(first + options.every, options.calls))))
                await until_idle(livekit)
                busiest = max(call["MB"] for call in results[first:])
                readings[len(results)] = footprint(worker) | {"most MB while busy": busiest}
                print(len(results), readings[len(results)], flush=True)
    later = {calls: read["MB not in files"] for calls, read in readings.items() if calls >= options.calls / 2}
    return {
        "calls": len(results),
        "left in silence": sum(call["left in silence"] for call in results),
        **tallies(database_url),
        "the worker, by calls placed": readings,
        "kB a call over the second half": round(1000 * np.polyfit(list(later), list(later.values()), 1)[0], 1),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=1000)
    parser.add_argument("--every", type=int, default=100, help="calls between readings")
    parser.add_argument("--whole-every", type=int, default=20, help="one call in this many is a whole booking")
    parser.add_argument("--at-once", type=int, default=4)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.calls < 2 * options.every:
        parser.error("--calls must be at least twice --every")
    start_rtc()
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres, contextlib.redirect_stdout(sys.stderr):
        os.chdir(folder)
        results = asyncio.run(measure(options, postgres.new_database()))
    save("memory", results)


if __name__ == "__main__":
    main()

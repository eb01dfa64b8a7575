"""Real-room bookings on two workers and PostgreSQL, with random hang-ups, provider faults and kill -9.

Callers type, so that two cores can hold enough of them; the agent speaks through the OpenAI stand-in, with Piper and
the built-in dialogue behind it. Run it under `tests/isolated.sh`.
"""

import argparse
import asyncio
import contextlib
import json
import os
import random
import string
import sys
import tempfile
from collections import Counter
from pathlib import Path

import psutil
import psycopg
from aiohttp import web
from livekit import api

from bench.common import save
from frontdesk.serving import livekit_server
from frontdesk.sim.room_caller import RoomCaller
from frontdesk.tokens import caller_token
from frontdesk.web.app import serving
from tests.support import programs
from tests.support.openai import KEY, OpenAIStandIn, tone
from tests.support.postgres import Postgres

BUSINESS = (
    "name: Soak\ntimezone: UTC\nhours: always\nservices: {{cleaning: 15 min}}\nmessages: {{webhook: '{hook}'}}\n"
    "booking: {{limit: {{withheld: 10000}}}}"
)


def think(request):
    said = [json.dumps(message["content"]) for message in request["messages"] if message["role"] == "user"]
    if "book_appointment" not in json.dumps(request["tools"]):
        return [("transfer_to_scheduling", {})]
    if "I'm " not in said[-1]:
        return [("book_appointment", {"phone": "none"})]
    name, day = said[-1].split("I'm ")[1].split(", a cleaning ")
    return [("book_appointment", {"name": name, "when": day.rstrip('"}]')})]


@contextlib.asynccontextmanager
async def hosted_services(folder):
    """Writes the business file. Gives the stand-in for OpenAI, the webhooks that arrive, and a worker's settings."""
    service, delivered = OpenAIStandIn(think, lambda *_: "", lambda text: tone(text)[: len(text) * 600]), set()

    async def hook(request):
        delivered.add(request.headers["Idempotency-Key"])
        return web.Response()

    hooks = web.Application()
    hooks.router.add_post("/", hook)
    async with serving(service.app, "127.0.0.1", 0) as port, serving(hooks, "127.0.0.1", 0) as hook_port:
        (folder / "business.yaml").write_text(BUSINESS.format(hook=f"http://127.0.0.1:{hook_port}/"))
        settings = {"OPENAI_API_KEY": KEY, "OPENAI_BASE_URL": f"http://127.0.0.1:{port}/v1"}
        yield service, delivered, settings | {"FRONTDESK_WEBHOOK_SECRET": "s"}


def request_of(number):
    """A name and a time that no other call has."""
    name = f"Ann Q{''.join(string.ascii_lowercase[int(digit)] for digit in f'{number:04}')}"
    return name, f"I'm {name}, a cleaning in {2 + number % 90} days at {1 + number // 90 % 11} pm"


async def one_call(livekit, number, chance):
    name, request = request_of(number)
    turns = [(request, "your name|reach you?"), ("no", "Shall I book it?"), ("Yes", "You're booked")]
    result = {"name": name, "answered": False, "told": False, "left in silence": False}
    async with RoomCaller(livekit.url, caller_token(livekit, None)) as caller:

        async def until_said(words):
            while not caller.hung_up.is_set():
                if any(option in caption.text for caption in caller.captions.values() for option in words.split("|")):
                    return True
                if caller.now - max([0, *(end for _, end in caller.sounds)]) > 30:
                    result["left in silence"] = True
                    break
                await asyncio.sleep(0.1)
            return False

        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(chance.uniform(0.5, 8) if chance.random() < 0.3 else 90):
                going = await until_said("AI assistant")
                for text, reply in turns:
                    if going:
                        await caller.room.local_participant.send_text(text, topic="lk.chat")
                        going = await until_said(reply)
                result["told"] = going
        result["answered"], result["room"] = bool(caller.sounds), caller.room.name
    return result


async def keep_a_worker(livekit, index, processes):
    while True:
        async with programs.worker(livekit, log=f"worker-{index}.log") as processes[index]:
            await processes[index].wait()
        del processes[index]


async def mischief(service, processes, chance, counts):
    while True:
        await asyncio.sleep(chance.uniform(8, 16))
        if counts["provider faults"] % 4 == 3 and len(processes) == 2:
            processes[1].kill()  # the other lives throughout, so that a leak would show in it
            counts["kills"] += 1
        service.fault = chance.choice(["error", "hang", "keep-alives"])
        counts["provider faults"] += 1
        await asyncio.sleep(1)
        service.fault = None


def footprint(process):
    """The kernel may take back the pages of files at any time, so a leak shows only in the rest."""
    own = psutil.Process(process.pid)
    memory = own.memory_info()
    sizes = {"MB": memory.rss // 10**6, "MB not in files": round((memory.rss - memory.shared) / 10**6, 1)}
    return {"threads": own.num_threads(), "files": own.num_fds(), **sizes}


async def soak(options, database_url):
    chance, counts, processes = random.Random(options.seed), Counter(), {}
    async with (
        hosted_services(Path()) as (service, delivered, settings),
        livekit_server.local_server(livekit_server.find_or_install()) as livekit,
        api.LiveKitAPI(livekit.url, livekit.key, livekit.secret) as server,
    ):
        os.environ.update(settings, FRONTDESK_BUSINESS="business.yaml", FRONTDESK_DATABASE_URL=database_url)
        keepers = [asyncio.create_task(keep_a_worker(livekit, index, processes)) for index in (0, 1)]
        await programs.eventually(lambda: len(processes) == 2, 120)
        lines, results, footprints = asyncio.Semaphore(options.at_once), [], {0: footprint(processes[0])}

        async def placed(number):
            async with lines:
                return await one_call(livekit, number, chance)

        for half in (range(options.calls // 2), range(options.calls // 2, options.calls)):
            trouble = asyncio.create_task(mischief(service, processes, chance, counts))
            results += await asyncio.gather(*map(placed, half))
            trouble.cancel()
            service.fault = None
            await asyncio.sleep(options.settle)
            footprints[len(results)] = footprint(processes[0])
        rooms = len((await server.room.list_rooms(api.ListRoomsRequest())).rooms)
        for keeper in keepers:
            keeper.cancel()
        await asyncio.gather(*keepers, return_exceptions=True)
    faults = audit(database_url, results, delivered) | {"rooms left open": rooms}
    return {
        "calls": len(results),
        **counts,
        **tallies(database_url),
        "faults": faults,
        "idle worker, by calls placed": footprints,
        "silent calls": [call for call in results if call["left in silence"]],
    }


def tallies(url):
    with psycopg.connect(url) as database:
        endings = dict(database.execute("SELECT end_reason, count(*) FROM calls GROUP BY 1").fetchall())
        return {"endings": endings, "bookings": database.execute("SELECT count(*) FROM appointments").fetchone()[0]}


def audit(url, results, delivered):
    with psycopg.connect(url) as database:

        def column(query):
            return [row[0] for row in database.execute(query)]

        booked, recorded = Counter(column("SELECT name FROM appointments")), set(column("SELECT room FROM calls"))
        uncalled = "SELECT id FROM calls WHERE outcome = 'dropped' EXCEPT SELECT call_id FROM messages"
        return {
            "told but not booked": sum(call["told"] and not booked[call["name"]] for call in results),
            "booked twice": sum(count > 1 for count in booked.values()),
            "answered but not recorded": sum(call["answered"] and call["room"] not in recorded for call in results),
            "records left open": len(column("SELECT id FROM calls WHERE ended IS NULL")),
            "dropped with no call-back": len(column(uncalled)),
            "webhooks not delivered": len(set(column("SELECT key FROM outbox")) - delivered),
            "left in silence": sum(call["left in silence"] for call in results),
        }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=200)
    parser.add_argument("--at-once", type=int, default=6)
    parser.add_argument("--settle", type=int, default=35, help="seconds to wait for the clearing up")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres, contextlib.redirect_stdout(sys.stderr):
        os.chdir(folder)
        results = asyncio.run(soak(options, postgres.new_database()))
    save("soak", results)
    sys.exit(any(results["faults"].values()))


if __name__ == "__main__":
    main()

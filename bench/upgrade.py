"""A worker of release b69ef26 finishes a call in a real room while today's worker migrates its database and runs.

mkdir old && git archive b69ef26 | tar -xC old && uv pip install --target old num2words==0.5.14
tests/isolated.sh .venv/bin/python -m bench.upgrade old
"""

import argparse
import asyncio
import os
import signal
import sys
import tempfile
from pathlib import Path

from sqlalchemy import text

from bench.common import save
from frontdesk.serving import livekit_server
from frontdesk.sim.room_caller import RoomCaller
from frontdesk.store.database import Database
from frontdesk.tokens import caller_token
from frontdesk.web.app import serving
from tests.support import programs
from tests.support.openai import KEY, OpenAIStandIn
from tests.support.postgres import Postgres

LEFT_ALONE = 20  # seconds: time for today's worker to take the call for dead, if it is going to


def stored(url, query):
    database = Database(url)
    with database.transaction() as connection:
        found = connection.scalar(text(query))
    database.engine.dispose()
    return found


async def ask(caller, words):
    asked_at = caller.now
    await caller.room.local_participant.send_text(words, topic="lk.chat")
    await programs.eventually(lambda: list(caller.captions.values())[-1].at > asked_at, 60)
    await caller.reply(asked_at)
    return list(caller.captions.values())[-1].text


async def upgrade_during_a_call(livekit, release, url):
    os.chdir(tempfile.mkdtemp())
    os.environ["FRONTDESK_DATABASE_URL"] = url
    command = sys.executable, str(release / "worker.py"), "start"
    async with (
        programs.worker(livekit, *command, PYTHONPATH=str(release), log="old.log") as old,
        RoomCaller(livekit.url, caller_token(livekit, None)) as caller,
    ):
        await caller.reply(0)
        await ask(caller, "I'm Dana Reyes, 202 555 0123, I need the earliest cleaning")
        before = stored(url, "SELECT version_num FROM alembic_version")
        async with programs.worker(livekit):
            old.send_signal(signal.SIGTERM)
            await asyncio.sleep(LEFT_ALONE)
            live_rows = stored(url, "SELECT count(*) FROM live_calls")
            while (await ask(caller, "Yes")).endswith("Shall I book it?"):
                pass  # a caller who has been silent for a minute gets the read-back again
            for words in ("I'd like to leave a message", "The crown came loose", "Yes", "Goodbye"):
                await ask(caller, words)
            status = await asyncio.wait_for(old.wait(), 60)
    return {
        "schema": [before, stored(url, "SELECT version_num FROM alembic_version")],
        "rows in live_calls": live_rows,
        "old worker's exit status": status,
        "appointments": [row["name"] for row in programs.exported("appointments")],
        "messages": [row["text"] for row in programs.exported("messages")],
        "calls": [[row["outcome"], row["end_reason"]] for row in programs.exported("calls")],
    }


async def on_both_databases(release):
    service = OpenAIStandIn(lambda _: "", lambda *_: "")
    async with (
        livekit_server.local_server(livekit_server.find_or_install()) as livekit,
        serving(service.app, "127.0.0.1", 0) as port,
    ):
        os.environ.update(OPENAI_API_KEY=KEY, OPENAI_BASE_URL=f"http://127.0.0.1:{port}/v1")
        os.environ.update(FRONTDESK_LLM="builtin", FRONTDESK_LOCAL_FALLBACK="off", FRONTDESK_SILENCE_SECONDS="300")
        with Postgres() as postgres:
            urls = {"sqlite": "sqlite:///frontdesk.db", "postgresql": postgres.new_database()}
            return {name: await upgrade_during_a_call(livekit, release, url) for name, url in urls.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("release", type=Path, help="a folder with that release's files")
    save("upgrade", asyncio.run(on_both_databases(parser.parse_args().release.resolve())))


if __name__ == "__main__":
    main()

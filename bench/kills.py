"""Spoken phone calls in real rooms, whose worker gets SIGKILL at a random moment and is started again.

Two workers on PostgreSQL, or with --sqlite one. The recogniser and the voice are the OpenAI stand-in, with the delays
of the speed benchmark, and the dialogue is the built-in one. Run it under `tests/isolated.sh`.
"""

import argparse
import asyncio
import contextlib
import itertools
import os
import random
import secrets
import signal
import statistics
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from bench.common import save, share
from bench.speed.caller import phone_token
from bench.speed.rig import Providers
from bench.speed.sounds import Utterance
from frontdesk.serving import livekit_server
from frontdesk.sim.room_caller import RoomCaller
from frontdesk.store.database import Database, configured_url
from frontdesk.store.samples import load_samples
from frontdesk.web.app import serving
from tests.support import openai, programs
from tests.support.errands import BUSINESS, CALLERS, Errand, write_samples
from tests.support.office import business_from
from tests.support.postgres import Postgres

LONGEST_CALL = 180


class Caller(RoomCaller):
    def __init__(self, livekit, errand):
        super().__init__(livekit.url, phone_token(livekit, f"call-{secrets.token_hex(8)}", errand.number))
        self.errand, self.blows = errand, []

    def jobs(self):
        return [identity.removeprefix("agent-") for identity in self.room.remote_participants]

    async def _question_after(self, since):
        while not self.hung_up.is_set():
            await asyncio.sleep(0.1)
            said = " ".join(
                one.text.strip() for one in self.captions.values() if one.who != "caller" and one.at > since
            )
            if said.endswith("?") and self.sounds and self.now - self.sounds[-1][1] > 0.6:
                return said
        return None

    async def run(self, recogniser):
        """They cannot tell that the worker has died, and speak into the gap if it is their turn."""
        since = 0
        while (heard := await self._question_after(since)) and (words := self.errand.reply_to(heard)):
            since = self.now
            recogniser.expect(utterance := Utterance.of(words))
            await self.say(utterance.samples)

    def silences(self):
        """Sound that was on its way arrives for a moment after the blow."""
        starts = (next((start - at for start, _ in self.sounds if start > at + 1), None) for at in self.blows)
        return [seconds for seconds in starts if seconds is not None]


class Run:
    def __init__(self, livekit, options):
        self._livekit, self._options, self._chance = livekit, options, random.Random(options.seed)
        self._workers, self._logs = {}, itertools.count()
        self._talking, self.callers, self.kills = set(), [], 0

    @property
    def _enough(self):
        return sum(bool(caller.blows) for caller in self.callers) >= self._options.calls

    async def _start_a_worker(self, stack):
        log = Path(f"worker-{next(self._logs)}.log")
        self._workers[await stack.enter_async_context(programs.worker(self._livekit, log=log))] = log

    async def _ring(self, errands, recogniser):
        await asyncio.sleep(self._chance.uniform(0, 15))
        while not self._enough and (errand := next(errands, None)):
            while not self._workers:  # nobody would answer
                await asyncio.sleep(0.2)
            async with Caller(self._livekit, errand) as caller:
                self.callers.append(caller)
                self._talking.add(caller)
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(caller.run(recogniser), LONGEST_CALL)
                self._talking.remove(caller)
            await asyncio.sleep(self._chance.uniform(0, 2))

    def _callers_of(self, worker):
        log = self._workers[worker].read_text()
        return [caller for caller in self._talking if any(job in log for job in caller.jobs())]

    async def _strike(self, stack):
        while True:
            await asyncio.sleep(self._chance.uniform(*self._options.between))
            if self._enough:
                return
            victim = max(self._workers, key=lambda worker: len(self._callers_of(worker)))
            for caller in self._callers_of(victim):
                caller.blows.append(caller.now)
            victim.send_signal(signal.SIGSTOP if self._options.freeze else signal.SIGKILL)
            self.kills += 1
            if self._options.freeze:
                await asyncio.sleep(self._chance.uniform(5, 15))
                victim.send_signal(signal.SIGCONT)
            else:
                del self._workers[victim]
                await self._start_a_worker(stack)

    async def play(self, errands, recogniser):
        async with contextlib.AsyncExitStack() as stack:
            for _ in range(1 if self._options.sqlite else 2):
                await self._start_a_worker(stack)
            striking, queue = asyncio.create_task(self._strike(stack)), iter(errands)
            await asyncio.gather(*(self._ring(queue, recogniser) for _ in range(self._options.at_once)))
            striking.cancel()
            await asyncio.sleep(10)  # for the last records


def figures(run):
    calls, appointments, messages = map(programs.exported, ("calls", "appointments", "messages"))
    hit, wrong, unfinished = [caller for caller in run.callers if caller.blows], [], []
    left = [row for row in messages if row["kind"] != "callback"]
    # Not by name: the stand-in recogniser now and then gives one caller the words of another.
    phones = {call["id"]: call["caller_id"] for call in calls}
    for caller in run.callers:
        errand = caller.errand
        theirs = ([row for row in rows if phones[row["call_id"]] == errand.phone] for rows in (appointments, left))
        stored, expected = errand.effects(*theirs)
        said = {"stored": stored, "blows": caller.blows, "said": [str(one) for one in caller.captions.values()]}
        if stored != expected if errand.finished else len(stored) > 1:
            wrong.append(said)
        if not errand.finished:
            unfinished.append(said)
    silences = sorted(seconds for caller in hit for seconds in caller.silences())
    spared = [caller.errand.finished for caller in run.callers if not caller.blows]
    return {
        "calls": len(run.callers),
        "blows": run.kills,
        "calls hit, finished": share(caller.errand.finished for caller in hit),
        "calls hit more than once": sum(len(caller.blows) > 1 for caller in hit),
        "calls not hit, finished": f"{spared.count(True)} of {len(spared)}",
        "silences": len(silences),
        "silence: median, p95, longest": [
            round(value, 2)
            for value in (statistics.median(silences), silences[int(0.95 * len(silences))], silences[-1])
        ],
        "records": len(calls),
        "records left open": sum(not call["ended"] for call in calls),
        "breaks in the records": sum(len(call["breaks"]) for call in calls),
        "call-backs": sum(row["kind"] == "callback" for row in messages),
        "lost or double effects": wrong,
        "unfinished": unfinished,
    }


async def measure(options):
    errands = [Errand(number, datetime.now(UTC).date()) for number in range(min(CALLERS, 2 * options.calls))]
    for words in {words for errand in errands for words in errand.words}:
        Utterance.of(words)  # made once, and kept on disk
    Path("business.yaml").write_text(BUSINESS)
    write_samples(Path(), errands)
    load_samples(Database(configured_url()).migrate(), business_from(BUSINESS), Path())
    providers = Providers()
    async with (
        serving(providers.openai.app, "127.0.0.1", 0) as port,
        livekit_server.local_server(livekit_server.find_or_install()) as livekit,
    ):
        os.environ.update(
            OPENAI_API_KEY=openai.KEY,
            OPENAI_BASE_URL=f"http://127.0.0.1:{port}/v1",
            FRONTDESK_BUSINESS="business.yaml",
            FRONTDESK_LLM="builtin",
            FRONTDESK_LOCAL_FALLBACK="off",
        )
        run = Run(livekit, options)
        with open("logs", "w") as logs, contextlib.redirect_stdout(logs):
            await run.play(errands, providers.recogniser)
    return figures(run)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=100, help="go on until this many have been hit")
    parser.add_argument("--at-once", type=int, default=5)
    parser.add_argument("--between", type=float, nargs=2, default=(8, 22), help="seconds from a restart to a blow")
    parser.add_argument("--sqlite", action="store_true")
    parser.add_argument("--freeze", action="store_true", help="stop the worker for 5 to 15 s, and let it run on")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    os.chdir(tempfile.mkdtemp(prefix="kills-"))
    print(f"The workers' logs are in {Path.cwd()}.")
    with contextlib.ExitStack() as stack:
        if not options.sqlite:
            os.environ["FRONTDESK_DATABASE_URL"] = stack.enter_context(Postgres()).new_database()
        name = ("freezes" if options.freeze else "kills") + "-sqlite" * options.sqlite
        save(name, asyncio.run(measure(options)))


if __name__ == "__main__":
    main()

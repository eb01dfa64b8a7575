"""Restarts each service of `deploy/compose.yaml` under phone calls, and says what became of them and their bookings.

Three calls are in progress each time, one at each step of a booking, and more ring until the service is healthy again.
The callers type, and the agent speaks through the OpenAI stand-in. Run it as root under `tests/isolated.sh`, after
`tests/build-image.sh`.
"""

import argparse
import asyncio
import contextlib
import itertools
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from bench.common import save
from bench.soak import audit, hosted_services, request_of, tallies
from frontdesk.errors import Unavailable
from tests.compose.sip import Refused
from tests.compose.stack import IMAGE, up

NUMBER = "+12025550100"
STEPS, MOST_TURNS = 3, 8
REPLIES = {"Shall I book it?": "Yes", "reach you?": "no"}
RESTARTS = ("pages", "postgres", "redis", "sip", "livekit", "livekit killed", "worker", "worker killed")
HANDOVER = "worker, with a drain of 1 s"


class Caller:
    """Answers whatever was last asked, and starts again from the request at any other question."""

    numbers = itertools.count()

    def __init__(self, sip, patience, pause_at=None):
        self._sip, self._patience, self._pause_at = sip, patience, pause_at
        name, self._request = request_of(next(self.numbers))
        self.result = {"name": name, "answered": False, "told": False, "left in silence": False, "longest wait": 0}
        self.paused, self.go_on = asyncio.Event(), asyncio.Event()
        self.done = asyncio.create_task(self._call())

    async def _call(self):
        try:
            async with self._sip.dial(None, NUMBER) as call:
                self.result["outcome"] = await self._book(call)
                heard = [caption.text for caption in call.captions.values() if caption.who != "caller"]
                self.result |= {"answered": bool(heard), "room": call.room_name, "heard": heard}
        except (Refused, Unavailable):
            self.result["outcome"] = "refused"
        self.paused.set()

    async def _book(self, call):
        read = 0
        for turn in range(MOST_TURNS):
            began = call.now
            while not (said := " ".join(c.text for c in [*call.captions.values()][read:]).strip()).endswith("?"):
                if call.hung_up.is_set():
                    return "cut off"
                if call.now - began > self._patience:
                    self.result["left in silence"] = call.connected
                    return "left in silence" if call.connected else "rang unanswered"
                await asyncio.sleep(0.1)
            read = len(call.captions)
            self.result["longest wait"] = max(self.result["longest wait"], round(call.now - began, 1))
            if "You're booked" in said:
                self.result["told"] = True
                return "booked"
            if turn == self._pause_at:
                self.paused.set()
                await self.go_on.wait()
            reply = next((reply for asked, reply in REPLIES.items() if asked in said), self._request)
            with contextlib.suppress(Exception):  # the line may be down, which the wait above then shows
                await asyncio.wait_for(call.room.local_participant.send_text(reply, topic="lk.chat"), 5)
        return "gave up"


async def restart(service, how):
    """Gives whether it stopped within its grace period."""
    stopped = True
    if how.endswith("killed"):
        await service.crash()
    else:
        stopped = await service.stop()
        await service.start()
    await service.until_healthy()
    return stopped


async def under_load(services, how, options):
    sip = services["sip"]
    held = [Caller(sip, options.patience, pause_at=step) for step in range(STEPS)]
    await asyncio.gather(*(caller.paused.wait() for caller in held))
    began, ringing = time.monotonic(), []
    restarting = asyncio.create_task(restart(services[how.split()[0].rstrip(",")], how))
    await asyncio.sleep(0.1)
    for caller in held:
        caller.go_on.set()
    while not restarting.done():
        if len(ringing) < options.new_calls:
            ringing.append(Caller(sip, options.patience))
        await asyncio.wait([restarting], timeout=4)
    report = {"stopped in time": await restarting, "seconds until healthy": round(time.monotonic() - began)}
    await asyncio.gather(*(caller.done for caller in held + ringing))
    await services["worker"].until_healthy()
    after = Caller(sip, options.patience)
    await after.done
    for group, callers in {"in progress": held, "new, meanwhile": ringing, "new, afterwards": [after]}.items():
        report[group] = Counter(caller.result["outcome"] for caller in callers)
    report["longest wait in progress"] = max(caller.result["longest wait"] for caller in held)
    print(how, report, flush=True)
    return report, [caller.result | {"restart": how} for caller in (*held, *ringing, after)]


async def measure(options, folder):
    reports, results = {}, []
    async with (
        hosted_services(folder) as (_, delivered, settings),
        # A caller who waits for the others to reach their steps is not to be taken for gone.
        up(options.image, BUSINESSES=folder, FRONTDESK_SILENCE_SECONDS=300, **settings) as services,
    ):
        worker = services["worker"]
        status, said = await worker.execute("frontdesk", "sip", "setup", "--number", NUMBER, "--allow", "192.0.2.1")
        assert status == 0, said
        for how in options.only or (*RESTARTS, HANDOVER):
            if how == HANDOVER:
                worker.definition["environment"]["FRONTDESK_DRAIN_SECONDS"] = "1"
                await restart(worker, "worker")
            reports[how], calls = await under_load(services, how, options)
            results += calls
        await asyncio.sleep(options.settle)
        url = worker.definition["environment"]["FRONTDESK_DATABASE_URL"]
        return {
            "restarts": reports,
            "calls": len(results),
            **tallies(url),
            "faults": audit(url, results, delivered),
            "exits that nobody asked for": {name: service.exits for name, service in services.items() if service.exits},
            "answered and not booked": [call for call in results if call["answered"] and not call["told"]],
        }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=(*RESTARTS, HANDOVER))
    parser.add_argument("--image", default=IMAGE)
    parser.add_argument("--new-calls", type=int, default=2, help="the most that ring during one restart")
    parser.add_argument("--patience", type=int, default=45, help="seconds for which a caller waits for a question")
    parser.add_argument("--settle", type=int, default=35, help="seconds to wait for the clearing up")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(sys.stderr):
        Path(folder).chmod(0o755)
        results = asyncio.run(measure(options, Path(folder)))
    save("compose", results)
    sys.exit(any(results["faults"].values()))


if __name__ == "__main__":
    main()

"""One service's life as an engine gives it: start, health checks, restart policy, stop signal and grace."""

import asyncio
import contextlib
import os
import signal
import subprocess
import time
from pathlib import Path

import psutil

from tests.compose.project import seconds

OBEYED = {"command", "environment", "user", "volumes", "healthcheck", "restart", "stop_grace_period"}
OBEYED |= {"image", "build", "pull_policy", "depends_on", "network_mode"}


class Service:
    def __init__(self, name, definition, image, mounts, folder):
        unknown = {key for key, value in definition.items() if value is not None} - OBEYED
        assert not unknown, f"the runner does not know {name}'s {unknown}"
        assert definition["network_mode"] == "host"
        self.name, self.definition, self._image, self._mounts, self._folder = name, definition, image, mounts, folder
        self.log = folder.with_suffix(".log")
        self.exits = []
        self._process = self._keeper = None

    async def _spawn(self, words, output):
        """As process 1 of a namespace of its own, to which signals are delivered as they are in a container."""
        alone = ["setpriv", "--pdeathsig=KILL", "unshare", "--mount", "--pid", "--fork", "--kill-child", "--mount-proc"]
        return await asyncio.create_subprocess_exec(
            *(*alone, "env", "--default-signal", *self._image.command(words, self.definition, self._mounts)),
            env=self._image.environment | self.definition.get("environment", {}),
            cwd=self._folder,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            process_group=0,
        )

    async def execute(self, *words):
        """Like `docker compose exec`, though in a writable layer of its own. Gives the status and the output."""
        process = await self._spawn(words, subprocess.PIPE)
        try:
            output, _ = await process.communicate()
        finally:
            _signal(process, signal.SIGKILL)
        return process.returncode, output.decode()

    async def start(self):
        await self._launch()
        self._keeper = asyncio.create_task(self._keep())

    async def _launch(self):
        with self.log.open("ab") as log:
            self._process = await self._spawn([*self._image.entrypoint, *(self.definition["command"] or ())], log)

    async def _keep(self):
        while True:
            self.exits.append(await self._process.wait())
            if self.definition.get("restart") not in ("always", "unless-stopped"):
                return
            await asyncio.sleep(0.1)
            await self._launch()

    async def until_healthy(self):
        """Asks more often than an engine, and gives up when one would call it unhealthy."""
        check = self.definition["healthcheck"]
        kind, *words = check["test"]
        assert kind == "CMD"
        patience = seconds(check.get("start_period", "0s")) + check.get("retries", 3) * seconds(check["interval"])
        deadline = time.monotonic() + patience
        while (result := await self.execute(*words))[0] != 0:
            assert time.monotonic() < deadline, f"{self.name} is unhealthy: {result[1]}\n{self.tail()}"
            await asyncio.sleep(2)

    async def until_catching(self, number):
        """Until its program has a handler for that signal."""
        while not any(_catches(child, number) for child in psutil.Process(self._process.pid).children()):
            await asyncio.sleep(0.05)

    @property
    def status(self):
        return self._process.returncode

    def tail(self):
        return self.log.read_text()[-3000:] if self.log.exists() else ""

    async def crash(self):
        _signal(self._process, signal.SIGKILL)
        await self._process.wait()

    async def stop(self, grace=None):
        """False if it had to be killed."""
        if self._keeper is None:
            return True
        self._keeper.cancel()
        self._keeper = None
        try:
            async with asyncio.timeout(grace or seconds(self.definition.get("stop_grace_period", "10s"))):
                while not _signal(self._process, self._image.stop_signal):
                    await asyncio.sleep(0.01)
                await self._process.wait()
        except TimeoutError:
            await self.crash()
            return False
        return True


def _signal(wrapper, number):
    """False if `unshare` has yet to start its child."""
    with contextlib.suppress(psutil.NoSuchProcess, ProcessLookupError):
        if wrapper.returncode is None:
            children = psutil.Process(wrapper.pid).children()
            for child in children:
                os.kill(child.pid, number)
            return bool(children)
    return True


def _catches(process, number):
    status = dict(line.split(":\t", 1) for line in Path(f"/proc/{process.pid}/status").read_text().splitlines())
    return int(status["SigCgt"], 16) >> number - 1 & 1

"""What `tests/prepare.sh` built: the wheel, the install from git, and the image."""

import asyncio
import json
import os
import subprocess

import pytest

from frontdesk.sim.room_caller import RoomCaller
from frontdesk.tokens import caller_token
from tests.support.programs import ROOT, demo, healthy, livekit_env, may_be_misheard, run, running, spoken

pytestmark = pytest.mark.slow
BUILDAH = {"STORAGE_DRIVER": "vfs", "BUILDAH_ISOLATION": "chroot"}


@pytest.mark.parametrize("source", ["wheel", "git"])
@may_be_misheard
async def test_an_install_runs_the_demo_outside_the_checkout(source):
    program = str(ROOT / ".venv/test-builds" / source / "bin/frontdesk")
    async with demo(program) as process:
        call = await asyncio.to_thread(
            run, "call", "--page", process.url, "--say", "What are your opening hours?", program=program
        )
    assert "Monday to Friday" in call.stdout, call.stdout + call.stderr


def buildah(*arguments):
    return subprocess.run(
        ["buildah", *arguments], env=os.environ | BUILDAH, capture_output=True, text=True, check=True
    ).stdout.strip()


@pytest.mark.skipif(os.geteuid() != 0 and not os.environ.get("CI"), reason="the image is built only by root")
@may_be_misheard
async def test_the_image_takes_a_call_as_its_own_user_with_nothing_to_download(livekit):
    config = json.loads(buildah("inspect", "--type", "image", "localhost/frontdesk"))["Docker"]["config"]
    container = buildah("from", "--pull-never", "localhost/frontdesk")
    settings = [f"--env={name}={value}" for name, value in livekit_env(livekit).items()]
    try:
        assert buildah("run", container, "--", "id", "-u") == "10001"
        built_in = ("--env=FRONTDESK_BUSINESS=examples/salon/business.yaml", container, "--", "frontdesk")
        assert buildah("run", *built_in, "export", "calls", "--business", "juniper-hair-studio") == "[]"
        command = ["buildah", "run", *settings, container, "--", *config["Entrypoint"], *config["Cmd"]]
        async with running(*command, **BUILDAH) as process:
            await healthy(8081, process)
            await asyncio.to_thread(buildah, "run", container, "--", *config["Healthcheck"]["Test"][1:])
            async with RoomCaller(livekit.url, caller_token(livekit, None)) as caller:
                await caller.reply(0)
                await caller.reply(await caller.say(spoken("Where can I park?")))
                assert "free parking" in list(caller.captions.values())[-1].text
    finally:
        buildah("rm", container)

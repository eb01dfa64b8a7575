"""`deploy/compose.yaml` brought up as the manual says, with no key, and telephoned."""

import json
import os
import signal

import pytest

from tests.compose.sip import Refused
from tests.compose.stack import up
from tests.support.programs import spoken

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(os.geteuid() != 0 and not os.environ.get("CI"), reason="the image is built only by root"),
]
NUMBER, CALLER = "+12025550100", "+12025550142"


async def output_of(service, *words):
    status, output = await service.execute(*words)
    assert status == 0, output
    return output


async def test_the_deployment_takes_a_phone_call_and_keeps_what_it_must():
    question = spoken("Where can I park?")
    async with up() as services:
        worker, pages, sip = services["worker"], services["pages"], services["sip"]
        with pytest.raises(Refused, match="no trunk"):
            await sip.dial(CALLER, NUMBER).__aenter__()
        await output_of(worker, "frontdesk", "sip", "setup", "--number", NUMBER, "--allow", "192.0.2.1")
        assert await services["redis"].stop()
        await services["redis"].start()
        await services["redis"].until_healthy()

        async with sip.dial(CALLER, NUMBER) as call:
            assert await call.reply(0, patience=60)
            assert await call.reply(await call.say(question), patience=60)
        await output_of(worker, "sh", "-c", 'id -u > "$FRONTDESK_SPOOL/.owner"')
        assert await worker.stop(grace=60)

        [record] = json.loads(await output_of(pages, "frontdesk", "export", "calls"))
        assert (record["caller_id"], record["end_reason"]) == (CALLER, "caller hung up")
        assert await output_of(pages, "sh", "-c", 'cat "$FRONTDESK_SPOOL/.owner"') == "10001\n"
        assert not any(service.exits for service in services.values())

        await worker.start()
        await worker.until_catching(signal.SIGTERM)
        await worker.stop(grace=60)
        assert worker.status == 128 + signal.SIGTERM, "the worker could not be stopped until it had loaded"

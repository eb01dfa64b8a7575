"""Two jobs in one room, when the one that the server sent by itself cannot read the database."""

import asyncio
from types import SimpleNamespace
from unittest.mock import AsyncMock

from frontdesk.serving.capacity import Capacity
from frontdesk.serving.visit import AGENT_ATTRIBUTE, Visit, asking_to_resume
from tests.support.sim import in_virtual_time

CALLER = SimpleNamespace(identity="caller", attributes={})


def visit_beside(**others):
    present = {name: SimpleNamespace(identity=name, attributes=attributes) for name, attributes in others.items()}
    job = SimpleNamespace(metadata="", room=SimpleNamespace(name="room"))
    hanging = SimpleNamespace(run=lambda _: asyncio.Future())
    return Visit(SimpleNamespace(job=job, room=SimpleNamespace(remote_participants=present)), hanging)


@in_virtual_time
async def test_it_stays_out_if_the_successor_has_joined_though_not_yet_spoken():
    request = SimpleNamespace(id="job", room=SimpleNamespace(name="room"), accept=AsyncMock())
    request.job = SimpleNamespace(metadata=asking_to_resume("call", "dental"))
    await Capacity.consider(SimpleNamespace(full=False, _accepting=set()), request)
    visits = visit_beside(successor=request.accept.call_args.kwargs["attributes"]), visit_beside(bystander={})
    for visit in visits:
        await visit.look_for_a_call_in_progress()
    assert [visit.is_anothers(CALLER) for visit in visits] == [True, False]


def test_the_successor_stays_out_if_it_has_answered_first():
    visits = [visit_beside(**{name: {AGENT_ATTRIBUTE: "receptionist"}}) for name in ("stray", "frozen")]
    for visit in visits:
        visit.claimed = SimpleNamespace(agent="frozen")
    assert [visit.was_answered_afresh(SimpleNamespace(former_agents=[])) for visit in visits] == [True, False]

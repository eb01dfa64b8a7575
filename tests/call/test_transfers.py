from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest
from livekit import rtc

from frontdesk.store.live_calls import TakenOver
from frontdesk.telephony.transfers import Switchboard
from tests.support.typed import Office


@pytest.fixture(autouse=True)
def _livekit(monkeypatch):
    for name, value in (("URL", "ws://127.0.0.1:1"), ("API_KEY", "key"), ("API_SECRET", "s" * 32)):
        monkeypatch.setenv(f"LIVEKIT_{name}", value)


async def test_a_database_that_is_down_does_not_stand_between_a_caller_and_a_person():
    office = Office()
    call = office.ring(caller_id="+12025550123").call
    office.database.engine.dispose()  # an in-memory database loses its tables
    phone = SimpleNamespace(kind=rtc.ParticipantKind.PARTICIPANT_KIND_SIP, attributes={})
    switchboard = Switchboard(call, None, phone, None, None, 30)
    assert await switchboard._would_loop(SimpleNamespace(number="+12025550177")) is False


async def test_a_worker_that_has_lost_its_call_does_not_hang_up_on_its_successor_s_staff():
    call, server = Office().ring().call, AsyncMock()
    call.hold = SimpleNamespace(is_ours=AsyncMock(return_value=False))
    server.room.list_participants.return_value.participants = [SimpleNamespace(identity="staff")]
    with pytest.raises(TakenOver):
        await Switchboard(call, None, None, None, None, 30)._staff_still_there(server, "briefing")
    server.room.delete_room.assert_not_called()

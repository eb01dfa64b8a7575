import pytest

from tests.support.calendars import Google, Microsoft, Radicale
from tests.support.services import BackEnd, Twilio


@pytest.fixture(autouse=True)
def _settings(monkeypatch):
    for name, value in {"FRONTDESK_BUSINESS": "business.yaml", "SMS_TOKEN": "token", "SHOP_TOKEN": "token"}.items():
        monkeypatch.setenv(name, value)


@pytest.fixture(
    params=[pytest.param(Radicale, marks=pytest.mark.slow), Google, pytest.param(Microsoft, marks=pytest.mark.slow)]
)
async def calendar(request, monkeypatch):
    async with request.param().running() as service:
        for name, value in service.settings().items():
            monkeypatch.setenv(name, value)
        yield service


@pytest.fixture
async def twilio():
    async with Twilio().running() as service:
        yield service


@pytest.fixture
async def shop():
    async with BackEnd().running() as service:
        yield service

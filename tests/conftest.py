import gc
import os
import sys
import time
from datetime import datetime
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest

import worker
from frontdesk.language.en.meaning import SENSE
from frontdesk.providers import encoder
from frontdesk.serving import livekit_server
from frontdesk.store.database import Database
from tests.support.postgres import Postgres


@pytest.fixture(autouse=True)
def _clean_settings(monkeypatch, tmp_path):
    """No test sees the developer's keys, `.env` or database."""
    for name in os.environ:
        if name.startswith(("OPENAI_", "LIVEKIT_", "FRONTDESK_")) and name != "FRONTDESK_CACHE":
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True, scope="session")
def _by_meaning():
    """The encoder is loaded once for a process, so it would otherwise depend on which test ran first."""
    encoder.load(SENSE)


def pytest_collection_finish():
    """Every full collection of garbage would otherwise walk all that was imported."""
    gc.freeze()


@pytest.fixture
def by_words(monkeypatch, _clean_settings):
    """As when the encoder could not be downloaded."""
    monkeypatch.setenv("FRONTDESK_MEANING", "off")
    monkeypatch.setattr(SENSE, "_encode", None)


@pytest.fixture(params=["by meaning", "by words"])
def either_way(request):
    if request.param == "by words":
        request.getfixturevalue("by_words")


@pytest.fixture(autouse=True)
def _clear_of_midnight():
    """Some tests book for "tomorrow" on the real clock, in these zones, and then look for it."""
    for zone in ("Asia/Tokyo", "America/New_York"):
        now = datetime.now(ZoneInfo(zone))
        if (now.hour, now.minute) == (23, 59):
            time.sleep(61 - now.second)


@pytest.fixture
def frontdesk(monkeypatch, capsys, tmp_path):
    """Runs a command in this process."""

    def run(*arguments, given="", **env):
        (typed := tmp_path / "typed").write_text(given)
        with monkeypatch.context() as patch, typed.open() as stdin, pytest.raises(SystemExit) as stopped:
            patch.setattr("os.environ", {**os.environ, **env})
            patch.setattr("frontdesk.logs.configure", lambda *_, **__: None)
            patch.setattr(sys, "argv", ["frontdesk", *map(str, arguments)])
            patch.setattr(sys, "stdin", stdin)
            worker.main()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=stopped.value.code or 0, out=out, err=err)

    return run


@pytest.fixture
async def livekit():
    async with livekit_server.local_server(livekit_server.find_or_install()) as server:
        yield server


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/frontdesk.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def database(database_url):
    opened = Database(database_url).migrate()
    yield opened
    opened.engine.dispose()

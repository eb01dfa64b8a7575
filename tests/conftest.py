import os
import shutil
import subprocess
import tempfile
import uuid
from pathlib import Path

import pytest
from sqlalchemy import create_engine, text

from frontdesk import livekit_server
from frontdesk.store.database import Database


@pytest.fixture(autouse=True)
def _clean_settings(monkeypatch, tmp_path):
    """No test sees the developer's keys, `.env` or database."""
    for name in os.environ:
        if name.startswith(("OPENAI_", "LIVEKIT_", "FRONTDESK_")) and name != "FRONTDESK_CACHE":
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
async def livekit():
    async with livekit_server.local_server(livekit_server.find_or_install()) as server:
        yield server


@pytest.fixture(scope="session")
def postgres():
    found = [shutil.which("initdb"), *Path("/usr/lib/postgresql").glob("*/bin/initdb")]
    assert any(found), "PostgreSQL is not installed"
    programs, port = Path(next(filter(None, found))).parent, livekit_server.free_port()
    user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            subprocess.run([programs / program, "-D", folder, *arguments], user=user, cwd=folder, check=True)

        run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync")
        run("pg_ctl", "-w", "-l", f"{folder}/log", "-o", f"-p {port} -k {folder} -h 127.0.0.1 -F", "start")
        yield f"postgresql://postgres@127.0.0.1:{port}"
        run("pg_ctl", "-m", "immediate", "stop")


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/frontdesk.db"
    server, name = request.getfixturevalue("postgres"), f"test_{uuid.uuid4().hex}"
    engine = create_engine(server.replace("://", "+psycopg://"), isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        connection.execute(text(f"CREATE DATABASE {name}"))
    engine.dispose()
    return f"{server}/{name}"


@pytest.fixture
def database(database_url):
    opened = Database(database_url).migrate()
    yield opened
    opened.engine.dispose()

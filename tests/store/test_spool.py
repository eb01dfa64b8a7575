"""What cannot reach the database waits on disk."""

import asyncio
import errno
import json
import os
import subprocess
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
from aiohttp.test_utils import TestClient, TestServer
from sqlalchemy import event, select
from sqlalchemy.exc import InterfaceError

from frontdesk.call.remote import write_with_a_record
from frontdesk.office.records import Message
from frontdesk.serving.health import health_app
from frontdesk.serving.livekit_server import free_port
from frontdesk.settings import LiveKit
from frontdesk.store import recordings, remote_writes, schema
from frontdesk.store.database import Database
from frontdesk.store.deferred import Deferred, LeftMessage
from frontdesk.store.effects import Effect
from frontdesk.store.spool import Spool, keep_delivering
from tests.support.connected import CALLER_ID, Connected
from tests.support.programs import FRONTDESK, eventually, livekit_env, running
from tests.support.typed import everything

MESSAGE = ("I'm Ann Lee, can I leave a message", "The crown came loose", "Yes")


class Spooling(Connected):
    def __init__(self):
        super().__init__("languages: [en, es]\nmessages: {email: desk@example.com, summaries: yes}\n")
        self.spool, self.down = Spool(self.database), False
        event.listen(self.database.engine, "begin", self._refuse)

    def _refuse(self, _):
        if self.down:
            raise InterfaceError(None, None, ConnectionError())

    def files(self):
        return self.spool.folder.files()

    def deliver(self):
        self.down = False
        self.spool.deliver([self.business])

    def rows(self, table):
        with self.database.transaction() as connection:
            return connection.execute(select(table)).all()

    def leave(self, name, phone=CALLER_ID, at=None, folder=None):
        left = LeftMessage(Message("message", name, phone, "Ring me"))
        deferred = Deferred(call_id=name, key=name, at=at or datetime.now(UTC), language="en", write=left)
        return (folder or self.spool.folder).add(self.business.id, deferred.model_dump_json().encode())


@pytest.fixture
def office(monkeypatch):
    monkeypatch.setenv("FRONTDESK_BUSINESS", "business.yaml")
    return Spooling()


@pytest.fixture
def writer_dies(monkeypatch):
    monkeypatch.setattr(Spool, "_see_through", lambda *_: None)


@pytest.mark.slow
async def test_an_emergency_and_a_message_outlast_kill_9_while_postgresql_is_down(postgres, monkeypatch):
    monkeypatch.setenv("FRONTDESK_BUSINESS", "business.yaml")
    monkeypatch.setenv("FRONTDESK_DATABASE_URL", postgres.new_database())
    office = Spooling()
    chat = await asyncio.create_subprocess_exec(
        FRONTDESK, "chat", "--json", stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )

    async def say(turn):
        chat.stdin.write(f"{turn}\n".encode())
        return json.loads(await asyncio.wait_for(chat.stdout.readline(), 60))["text"]

    try:
        await asyncio.wait_for(chat.stdout.readline(), 120)
        await say("¿Podemos hablar en español, por favor?")
        postgres.stop()
        try:
            for turn in ("Mi esposo no puede respirar", "Ana Ruiz", "202 555 0123"):
                await say(turn)
            for turn in ("Quiero dejar un mensaje", "La puerta de atrás está abierta"):
                await say(turn)
            assert "seguiré intentándolo" in await say("Sí")
            chat.kill()
            assert await chat.wait() == -9
            killed, files = datetime.now(UTC), office.files()
        finally:
            postgres.start()
    finally:
        if chat.returncode is None:
            chat.kill()
    assert [file.stat().st_mode & 0o777 for file in (office.spool.folder.path, *files)] == [0o700] + [0o600] * 3
    assert office.stored("messages") == []
    no_livekit = livekit_env(LiveKit(f"ws://127.0.0.1:{free_port()}", "key", "secret" * 6))
    async with running(FRONTDESK, "web", "--port", "0", **no_livekit):
        await eventually(lambda: not office.files(), 120)
    left = [row for row in office.rows(schema.messages) if row.created < killed]
    assert sorted((row.kind, row.name, row.phone, row.text) for row in left) == [
        ("emergency", "Ana Ruiz", CALLER_ID, "Mi esposo no puede respirar"),
        ("message", "Ana Ruiz", CALLER_ID, "La puerta de atrás está abierta"),
    ]
    mail = sorted(office.rows(schema.outbox), key=lambda item: item.id)
    assert [(item.kind, item.payload["phone"], item.payload["call_language"]) for item in mail] == [
        ("emergency", None, "es"),
        ("emergency", CALLER_ID, "es"),
        ("message", CALLER_ID, "es"),
    ]
    office.database.engine.dispose()


async def test_a_call_back_and_a_recorded_call_are_stored_once_by_workers_that_race_and_die(office, writer_dies):
    async with office.ring() as call:
        await call.say("When are you open?")
        office.down = True
        call.call.ask_for_call_back("broke down", "The call broke down on our side.")
        await call.conversation.record.save(final=True, audio=bytes(range(256)))
        copies = {file: file.read_bytes() for file in office.files()}
        office.down = False
        for _ in range(2):  # the second time as if they had been killed between the commit and the unlink
            for file, content in copies.items():
                file.write_bytes(content)
            await asyncio.gather(*(asyncio.to_thread(Spool(office.database).deliver, [office.business]) for _ in "ab"))
        assert (len(copies), office.files()) == (2, [])
        [record] = office.stored("calls")
        assert record["ended"] and "When are you open?" in record["summary"]
        assert sorted(item.kind for item in office.rows(schema.outbox)) == ["callback", "summary"]
        with office.database.transaction() as connection:
            assert recordings.audio(connection, "harbor", record["id"]) == bytes(range(256))


async def test_an_alert_that_is_overtaken_by_its_contact_details_makes_no_second_message(office, writer_dies):
    async with office.ring(caller_id=None) as call:
        office.down = True
        await call.say("My husband can't breathe")
        office.down = False
        for turn in ("Ann Lee", "202 555 0123"):
            await call.say(turn)
    assert office.files()
    office.deliver()
    assert [(row["kind"], row["phone"]) for row in office.stored("messages")] == [("emergency", CALLER_ID)]


async def test_a_remote_write_s_outcome_arrives_even_after_it_was_raised_with_staff(office, writer_dies):
    async def send(_):
        office.down = True
        return "It's on its way."

    call = office.ring().call
    await write_with_a_record(call, "refill", {"number": "R42"}, send, None, "key")
    office.down = False
    with office.database.transaction() as connection:
        remote_writes.raise_with_staff(Effect(connection, office.business, "key", call.id, call.now()))
    office.deliver()
    assert [write.status for write in office.rows(schema.remote_writes)] == ["done"]
    assert "has since confirmed" in office.stored("messages")[0]["text"]


@pytest.mark.parametrize("disk_is_full", [False, True])
async def test_with_no_worker_the_writer_delivers_and_a_full_disk_is_logged(office, disk_is_full, monkeypatch, caplog):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    if disk_is_full:
        office.spool.folder.path.mkdir()
        monkeypatch.setattr(os, "fsync", full)
    async with office.ring() as call:
        office.down = True
        assert "I'll keep trying" in [await call.say(turn) for turn in MESSAGE][-1]
        assert len(office.files()) == (not disk_is_full)
        office.down = False
        await eventually(lambda: office.stored("messages") and not office.files())
    assert ("(No space left on device). It is held in memory" in caplog.text) == disk_is_full
    assert "Ann" not in caplog.text


async def test_a_damaged_file_holds_up_nothing_and_is_shown_to_the_operator(office, frontdesk, monkeypatch, caplog):
    cut, _, unfinished = office.leave("Ann Lee"), office.leave("Bo Day"), office.leave("Cy Young")
    cut.write_bytes(cut.read_bytes()[:-20])
    unfinished.rename(unfinished.with_name(f"1{'0' * 18}{unfinished.stem[19:]}.part"))  # its writer died long ago
    elsewhere = office.leave("Di Park", folder=Spool(Database("sqlite:///other.db")).folder)
    (office.spool.folder.path / "notes.json").write_text("not ours")
    office.deliver()
    assert sorted(row["name"] for row in office.stored("messages")) == ["Bo Day", "Cy Young"]
    assert office.files() == [cut.with_suffix(".bad"), elsewhere]
    assert "Invalid JSON: EOF" in caplog.text
    assert f"set aside as {cut.with_suffix('.bad')}" in caplog.text and "Ann" not in caplog.text
    delivering = asyncio.create_task(keep_delivering(office.premises))
    await asyncio.sleep(0)
    delivering.cancel()
    await asyncio.wait([delivering])
    assert "(1): keep that folder" in caplog.text
    async with TestClient(TestServer(health_app(SimpleNamespace(), office.database))) as client:
        figures = await (await client.get("/metrics")).text()
    assert all(f'frontdesk_spool_depth{{status="{status}"}} 1.0' in figures for status in ("waiting", "damaged"))

    monkeypatch.setattr("frontdesk.cli.doctor.Doctor._providers", lambda *_: asyncio.sleep(0))
    monkeypatch.setattr("frontdesk.cli.doctor.SpeechChoice", lambda: False)
    found = (await asyncio.to_thread(frontdesk, "doctor")).out
    assert all(line in found for line in ("ok   spool", "(1) are for another database", "(1) are damaged"))
    found = (await asyncio.to_thread(frontdesk, "doctor", FRONTDESK_SPOOL="business.yaml/spool")).out
    assert f"FIX  spool: {Path('business.yaml/spool').absolute()} cannot be used (Not a directory)" in found


async def test_erase_and_purge_reach_the_spool_and_lose_nobody_else(database_url, writer_dies, frontdesk, monkeypatch):
    monkeypatch.setenv("FRONTDESK_BUSINESS", "business.yaml")
    monkeypatch.setenv("FRONTDESK_DATABASE_URL", database_url)
    office = Spooling()
    office.down = True
    await office.talk(*MESSAGE)
    office.down = False
    office.leave("Bo Day", "+12025550102")
    for name, phone in (("Ann Lee", CALLER_ID), ("Cy Young", "+12025550103")):
        (cut := office.leave(name, phone)).write_bytes(cut.read_bytes()[:-20])
    before = office.files()
    assert "3 spool files" in frontdesk("erase", "--phone", CALLER_ID, "--dry-run").out
    assert (office.files(), office.stored("messages")) == (before, [])
    assert "Damaged files stay" in frontdesk("erase", "--phone", CALLER_ID).out
    kept = everything(office.database) + "".join(file.read_text() for file in office.files())
    assert [trace for trace in ("Ann", "crown", CALLER_ID) if trace in kept] == []
    assert ([row["name"] for row in office.stored("messages")], office.files()) == (["Bo Day"], [cut])

    cut.rename(cut.with_name(f"1{'0' * 18}{cut.stem[19:]}.bad"))
    office.leave("Di Park", at=datetime.now(UTC) - timedelta(days=40))
    assert frontdesk("purge", "--days", "30").status == 0
    assert ([row["name"] for row in office.stored("messages")], office.files()) == (["Bo Day"], [])
    office.database.engine.dispose()

"""A store that release b69ef26 wrote opens whole."""

import json
import sqlite3
from datetime import timedelta
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import MetaData, delete, select

from frontdesk.business.businesses import load_business
from frontdesk.store import outbox, recordings, texts
from frontdesk.store.database import Database, upsert
from tests.support.desk import serving_desk
from tests.support.office import MONDAY_NINE, SPECIALISTS
from tests.support.typed import Office

FOLDER = Path(__file__).with_name("store")
LATER = MONDAY_NINE + timedelta(hours=1)


@pytest.fixture
def released(database_url, monkeypatch):
    """The store as the release left it, and what the release made of it."""
    kind = database_url.partition(":")[0]
    dump = (FOLDER / f"{kind}.sql").read_text(encoding="utf-8")
    if kind == "sqlite":
        connection = sqlite3.connect(database_url.removeprefix("sqlite:///"))
        connection.executescript(dump)
        connection.close()
    else:
        with psycopg.connect(database_url) as connection:
            connection.execute(dump)
    monkeypatch.setenv("FRONTDESK_BUSINESS", str(FOLDER / "business.yaml"))
    monkeypatch.setenv("FRONTDESK_DATABASE_URL", database_url)
    database = Database(database_url)
    yield database, json.loads((FOLDER / f"{kind}.json").read_text(encoding="utf-8"))
    database.engine.dispose()


@pytest.fixture
def office(released):
    return Office(load_business(FOLDER / "business.yaml", SPECIALISTS), released[0].migrate())


def test_every_value_of_every_row_survives_the_migrations(released):
    database, written = released
    old = MetaData()
    old.reflect(database.engine, only=list(written["rows"]))

    def rows():
        with database.transaction() as connection:
            return {name: sorted(map(repr, connection.execute(select(table)))) for name, table in old.tables.items()}

    before = rows()
    database.migrate()
    assert {name: len(found) for name, found in before.items()} == written["rows"]
    assert rows() == before


def test_a_worker_of_the_release_can_go_on_writing_on_a_connection_from_before_the_migrations(released):
    """It knows only its own columns, and its upserts need its unique indexes. `bench.upgrade` runs a real one."""
    database, written = released
    old = MetaData()
    old.reflect(database.engine, only=list(written["rows"]))

    def write_everything_again(connection):
        for table in old.tables.values():
            rows = [row._asdict() for row in connection.execute(select(table))]
            for keys in (table.primary_key, *(index.columns for index in table.indexes if index.unique)):
                connection.execute(delete(table))
                for row in rows:
                    connection.execute(
                        upsert(connection, table).values(row).on_conflict_do_update(index_elements=list(keys), set_=row)
                    )
            assert len(connection.execute(select(table)).all()) == written["rows"][table.name]

    with database.engine.connect() as connection:
        write_everything_again(connection)
        connection.commit()
        Database(database.url.render_as_string()).migrate().engine.dispose()
        write_everything_again(connection)


@pytest.mark.parametrize("what", ["appointments", "messages", "calls"])
def test_exports_keep_their_fields_and_values(released, office, what):
    before, now = released[1]["exports"][what], json.loads(json.dumps(office.stored(what)))
    assert [{field: row[field] for field in old} for row, old in zip(now, before, strict=True)] == before


async def test_a_customer_is_verified_and_moves_the_appointment_that_they_had(office):
    turns = ("Can I move my appointment to Friday at ten?", "Maria Alvarez, March 12th 1984", "Yes")
    await office.talk(*turns, now=LATER)
    assert [row["start"][:16] for row in office.stored() if row["name"] == "Maria Alvarez"] == ["2027-03-05T10:00"]


async def test_its_bookings_blocks_and_unconfirmed_writes_still_bind(office):
    for when in ("Thursday at ten", "Wednesday at ten"):
        [reply] = await office.talk(f"This is Bo Day, I'd like a cleaning on {when}", now=LATER)
        assert "That time isn't available" in reply
    replies = await office.talk("Can I get it delivered?", "R 42", "Yes", caller_id="+12025550154", now=LATER)
    assert "sent once already" in replies[-1]


def test_what_was_queued_recorded_and_opted_out_still_is(office):
    business = office.business.id
    with office.database.transaction() as connection:
        assert outbox.depths(connection) == {"queued": 16, "dead": 1}
        assert recordings.audio(connection, business, "call-1") == bytes(range(256))
        assert texts.has_opted_out(connection, business, "+12025550150")


async def test_staff_sign_in_with_their_password_and_reach_all_that_they_could(released):
    async with serving_desk() as desk:
        ana = await desk.stranger()
        await ana.post("/sign-in", name="ana@example.com", password="a long password")
        assert "Ann Lee" in await ana.read("/calls", q="umbrella")
        assert "Zoë Muñoz" in await ana.read("/calls/call-2")
        assert "Maria Alvarez" in await ana.read("/appointments.csv")
        for page in ("", "/appointments", "/appointments/1", "/messages", "/trends", "/calls/call-1/scenario.yaml"):
            assert await ana.read(page)

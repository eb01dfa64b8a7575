from datetime import date, timedelta

import pytest
from sqlalchemy import insert

from frontdesk.business.sheets import read_customers, read_invoices
from frontdesk.errors import UserError
from frontdesk.store import imports, privacy
from frontdesk.store.schema import live_calls
from tests.support.office import MONDAY_NINE
from tests.support.typed import Office, everything


async def two_callers(database):
    office = Office("dental", database)
    await office.talk("What do I owe?", "Maria Alvarez, March 12 1984", "A cleaning on Thursday at ten", "Yes")
    await office.talk("I'm Bo Day, I need a cleaning on Friday at ten", "Yes", caller_id="+12025550102")
    for call in office.stored("calls"):
        texts = dict.fromkeys(("room", "caller", "agent", "agent_name", "process"), "")
        row = {"call_id": call["id"], "business": office.business.id, "state": {"name": call["name"], "live": True}}
        with database.transaction() as connection:
            connection.execute(insert(live_calls).values(beats=0, leaving=False, crashes=0, version=1, **texts, **row))
    return office


@pytest.mark.parametrize("who", [{"phone": "+12025550141", "name": None}, {"phone": None, "name": "maria alvarez"}])
async def test_erasing_a_caller_leaves_nothing_of_them_and_all_of_the_others(database, who):
    office = await two_callers(database)
    with database.transaction() as connection:
        privacy.erase(connection, office.business.id, **who)
    left = everything(database).lower()
    assert [trace for trace in ("alvarez", "5550141", "'1042'") if trace in left] == []
    assert [row["name"] for row in office.stored() + office.stored("calls")] == ["Bo Day", "Bo Day"]


async def test_a_purge_takes_what_is_past_and_keeps_customers_and_coming_appointments(database):
    office = await two_callers(database)
    with database.transaction() as connection:
        privacy.purge(connection, office.business.id, MONDAY_NINE + timedelta(days=4))
    assert (office.stored("calls"), [row["name"] for row in office.stored()]) == ([], ["Bo Day"])
    assert "Priya Raman" in everything(database) and "'live'" not in everything(database)


async def test_a_card_number_is_stored_nowhere(database):
    office = Office("dental", database)
    await office.talk("I'd like to leave a message", "Charge 4111 1111 1111 1111 please", "Ann Lee", "no", "Yes")
    assert office.stored("messages")[0]["text"] == "Charge [card number removed] please"
    assert "1111 1111" not in everything(database)


def test_an_import_can_be_repeated_and_is_all_or_nothing(database):
    people = read_customers("id,name,born\n1,Ann Lee,1984-03-25\n,Bo Day,1990-01-01\n", country="US", today=date.max)
    with database.transaction("b") as connection:
        assert imports.import_customers(connection, "b", people)["added"] == 2
        assert imports.import_customers(connection, "b", people) == {"added": 0, "updated": 0, "unchanged": 2}
    before = everything(database)
    with pytest.raises(UserError, match="line 3: 'Cy' is not a customer"), database.transaction("b") as connection:
        imports.import_invoices(connection, "b", read_invoices("invoice,customer,amount\n1,Bo Day,5\n2,Cy,5\n"))
    assert everything(database) == before

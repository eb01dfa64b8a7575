from tests.support.typed import Office

PHONE = "+12025550123"


async def test_everything_in_one_sentence_goes_straight_to_the_read_back():
    office = Office()
    read_back, outcome = await office.talk(
        "I'm Dana Reyes, I need a cleaning on Thursday at ten", "Yes", caller_id=PHONE
    )
    assert "That's a cleaning on Thursday, March 4th at 10 AM, for Dana Reyes." in read_back
    assert outcome.startswith("You're booked")
    [booked] = office.stored()
    assert (booked["name"], booked["phone"], booked["start"]) == ("Dana Reyes", PHONE, "2027-03-04T10:00:00-05:00")

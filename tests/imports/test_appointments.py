import pytest

from frontdesk.store.schema import appointments, blocks, mirrors, outbox
from tests.support.moving import FILES

MARIA = ("Maria Alvarez", "March 12th 1984")
HEADINGS = "id,start,client,service,with,status\n"


def calendar(*events):
    body = "".join("BEGIN:VEVENT\n" + "\n".join(event.split(" | ")) + "\nEND:VEVENT\n" for event in events)
    return f"BEGIN:VCALENDAR\nVERSION:2.0\n{body}END:VCALENDAR\n"


async def test_a_calendar_s_times_are_not_sold_and_nothing_is_sent(either_office):
    office = either_office
    office.load("appointments", "diary.ics")
    assert [row[:4] for row in office.diary()] == [
        ("03-02T11:00", "11:30", "Maria Alvarez", "cleaning"),
        ("03-04T10:00", "11:00", "Zoë Muñoz", "filling"),
        ("03-05T09:00", "09:30", "Tom Becker", "checkup"),
        ("03-16T11:00", "11:30", "Maria Alvarez", "cleaning"),  # the clocks have changed
        ("03-24T15:00", "15:30", "Maria Alvarez", "cleaning"),
    ]
    assert "0 added, 0 updated, 6 unchanged" in office.load("appointments", "diary.ics")
    assert (office.rows(outbox), office.rows(mirrors), len(office.rows(blocks))) == ([], [], 1)
    for day, is_free in (("March 16th", False), ("March 12th", False), ("March 9th", True)):
        [reply] = await office.talk(
            f"This is Dana Reyes, I'd like a cleaning on {day} at eleven", caller_id="+12025550123"
        )
        assert ("Shall I book" in reply) == is_free


def test_a_series_goes_up_to_the_horizon_and_a_later_import_takes_it_further(office):
    text = calendar("UID:a | DTSTART:20270302T100000 | RRULE:FREQ=MONTHLY;BYDAY=1TU | SUMMARY:Tom Becker cleaning")
    assert "next on Tue 2027-09-07 10:00" in office.load("appointments", text)
    assert office.diary()[-1][0] == "08-03T10:00"
    assert "2 added, 0 updated, 6 unchanged" in office.load("appointments", text, "--until", "2027-10-31")


def test_what_has_left_a_series_is_freed(either_office):
    office, text = either_office, (FILES / "diary.ics").read_text()
    office.load("appointments", text)
    text = text.replace("20270309T110000", "20270309T110000,20270316T110000")
    office.load("appointments", text.replace("SUMMARY:Conference", "SUMMARY:Conference\nSTATUS:CANCELLED"))
    assert ([row[0][:5] for row in office.diary()], office.rows(blocks)) == (["03-02", "03-04", "03-05", "03-24"], [])


async def test_clashes_are_named_with_what_is_booked_and_within_the_file(either_office):
    office = either_office
    office.database.migrate()
    await office.talk("This is Dana Reyes, I'd like a cleaning on Thursday at ten", "Yes", caller_id="+12025550123")
    rows = ["10:00,Dana Reyes,cleaning,Okafor", "10:15,Ann Lee,cleaning,Okafor", "10:30,Bo Day,checkup,Okafor"]
    rows.append("10:00,Cy Fox,checkup,Lindqvist")
    told = office.load("appointments", "start,client,service,with\n" + "".join(f"2027-03-04 {row}\n" for row in rows))
    clashes = [line for line in told.splitlines() if "overlaps" in line]
    assert [("Ann Lee" in line, "Dana Reyes" in line, "Bo Day" in line) for line in clashes] == [
        (True, True, False),
        (True, False, True),
    ]
    assert "3 added, 0 updated, 1 unchanged" in told


async def test_the_file_s_changes_follow_until_a_caller_has_made_one(either_office):
    office, row = either_office, HEADINGS + "1,2027-03-04 {},Maria Alvarez,cleaning,Okafor,booked\n"
    office.load("appointments", row.format("10:00"))
    assert "1 updated" in office.load("appointments", row.format("11:00"))
    await office.talk("I need to move my appointment to Friday at two", *MARIA, "Yes")
    assert "1 unchanged" in office.load("appointments", row.format("11:00"))
    assert "Changed both here and in the file" in office.load("appointments", row.format("15:00"))
    assert [row[0] for row in office.diary()] == ["03-05T14:00"]


async def test_a_cancellation_on_either_side_stands(office):
    rows = (
        HEADINGS + "1,2027-03-04 10:00,Maria Alvarez,cleaning,Okafor,\n2,2027-03-04 11:00,Bo Day,cleaning,Okafor,{}\n"
    )
    office.load("appointments", rows.format(""))
    await office.talk("I need to cancel my appointment", *MARIA, "Yes")
    office.load("appointments", rows.format("Cancelled by client"))
    assert (office.diary(), len(office.stored())) == ([], 2)


@pytest.mark.parametrize(("column", "other"), [("phone", "202 555 0199"), ("email", "m.a@elsewhere.example")])
def test_a_visit_that_could_be_a_namesake_s_goes_on_no_record(office, column, other):
    told = office.load("appointments", f"start,name,{column}\n2027-03-04 10:00,Maria Alvarez,{other}\n")
    assert (f"has another {column}" in told, office.rows(appointments)[0].customer_id) == (True, None)


async def test_a_visit_with_nobody_whom_we_know_holds_everyone_s_time(office):
    assert "everyone's time" in office.load("appointments", HEADINGS + "1,2027-03-04 10:00,Bo Day,x-ray,Dr. Who,\n")
    [reply] = await office.talk("This is Dana Reyes, I'd like a checkup on Thursday at ten", caller_id="+12025550123")
    assert "isn't available" in reply


@pytest.mark.parametrize(
    "text",
    [
        "date,time,minutes,name\n2027-03-04,2:30 PM,45,Bo Day\n",
        "Day;Time;Name\n4 March 2027;2:30-3:15;Bo Day\n",
        'Job #,Scheduled date,Appt. slot,Client\n7,"04 Mar 2027, 2:30pm",14:30:00-15:15:00,Bo Day\n',
        "date,minutes,name\n2027-03-04 11:30:00-08:00,4.5E+01,Bo Day\n",
        calendar("UID:a | DTSTART:20270304T193000Z  | DURATION:PT45M\t | SUMMARY:Bo \n Day"),
        "start,end,name\n2027-03-04T19:30:00Z,2027-03-04T20:15:00Z,Bo Day\n",
        "start,duration,time zone,name\n2027-03-04 11:30,0:45,America/Los_Angeles,Bo Day\n",
        'Start Date,Start Time,End Date,End Time,Name\n"Thu, Mar 4, 2027",14:30:00,2027-03-04,15:15:00,Bo Day\n',
    ],
)
def test_times_as_lists_write_them(office, text):
    office.load("appointments", text)
    assert [row[:3] for row in office.diary()] == [("03-04T14:30", "15:15", "Bo Day")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (calendar("UID:a | DTSTART;TZID=Mars:20270304T100000"), "line 3: the time zone 'Mars'"),
        (calendar("UID:a | DTSTART:20270304T100000 | RRULE:FREQ=SECONDLY"), "line 3: a series must repeat daily"),
        (calendar("UID:a | SUMMARY:x"), "no DTSTART"),
        (calendar("UID:a | DTSTART:20270304T100000")[:-20], "cut short"),
        ("start,name\n2027-03-04,Bo Day\n", "line 2: there is no time of day"),
        ("start,name\n03/04/2027 10:00,Bo Day\n", "--dates"),
        ("start,end,name\n2027-03-04 14:00,13:00,Bo Day\n", "ends before it begins"),
    ],
)
def test_a_time_that_cannot_be_known_is_refused(office, text, cause):
    assert (cause in office.refused("appointments", text), office.stored()) == (True, [])


def test_a_second_import_can_say_whose_calendar_it_was(office):
    text = (FILES / "diary.ics").read_text().replace("X-WR-CALNAME:Dr. Okafor\n", "")
    assert "everyone's time is held" in office.load("appointments", text)
    assert "0 added, 6 updated" in office.load("appointments", text, "--staff", "Dr. Okafor")
    assert [row.staff for row in (*office.rows(appointments), *office.rows(blocks))] == ["Dr. Okafor"] * 6


def test_a_title_may_name_a_pet_and_its_owner_s_surname(office):
    office.load("customers", "vet-patients.csv")
    titles = ("Miso (Reyes) - exams", "Rex Haddad: cleaning", "Rex (Reyes) - exam")
    events = (f"UID:{i} | DTSTART:2027030{i}T100000 | SUMMARY:{title}" for i, title in enumerate(titles, 2))
    office.load("appointments", calendar(*events))
    visits = [(row["name"], row["for"], row["service"]) for row in office.stored()]
    assert visits[:2] == [("Dana Reyes", "Miso", "checkup"), ("Omar Haddad", "Rex", "cleaning")]
    assert office.rows(appointments)[2].customer_id is None

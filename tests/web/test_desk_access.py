import re
from datetime import UTC, datetime, timedelta

import pytest

from frontdesk.store import accounts, recordings
from frontdesk.web.desk.routes import PAGES
from tests.support import programs

PASSWORD = "correct horse battery"


def every_route(call_id="x"):
    for method, path, _ in PAGES:
        for name, value in {"id": "1", "call": call_id, "what": "calls"}.items():
            path = re.sub(rf"\{{{name}:[^/]*\}}", value, path)
        yield method, f"/desk{path}"


async def with_password(desk):
    client = await desk.stranger()
    await client.post(f"/welcome?key={desk.secret('invitation')}", password=PASSWORD)
    return client


async def test_no_route_answers_without_a_session(desk):
    stranger, expired = await desk.stranger(), desk.secret("session", now=datetime.now(UTC) - timedelta(hours=13))
    for cookie in ("", expired, desk.secret("invitation")):
        for method, path in every_route():
            reply = await stranger.http.request(
                method, path, allow_redirects=False, cookies={"frontdesk_session": cookie}
            )
            assert (reply.status, reply.headers["Location"]) == (303, "/desk/sign-in"), path


async def test_a_link_works_once(desk):
    secret, first, second = desk.secret(), await desk.stranger(), await desk.stranger()
    assert "Calls in progress" in await first.read("/link", key=secret)
    assert (await second.http.get("/desk/link", params={"key": secret})).status == 403


async def test_an_invitation_outlives_a_look_and_a_short_password_but_not_its_use(desk):
    client, path = await desk.stranger(), f"/welcome?key={desk.secret('invitation')}"
    assert (await client.http.get(f"/desk{path}")).status == 200
    assert [(await client.post(path, password=given)).status for given in ("short", PASSWORD, PASSWORD)] == [
        400,
        200,
        403,
    ]
    reply = await client.http.post(
        "/desk/sign-in",
        data={"name": " Ana", "password": PASSWORD},
        allow_redirects=False,
        headers={"X-Forwarded-Proto": "https"},
    )
    assert all(flag in reply.headers["Set-Cookie"] for flag in ("HttpOnly", "SameSite=Lax", "Secure", "Path=/desk"))


async def test_guesses_are_limited_and_do_not_show_whether_the_name_exists(desk, monkeypatch):
    monkeypatch.setattr(accounts, "MAX_GUESSES", 2)
    await with_password(desk)
    stranger = await desk.stranger()
    for name in ("ana", "nobody"):
        tries = [await stranger.post("/sign-in", name=name, password=guess) for guess in ("a", "b", PASSWORD)]
        assert [reply.status for reply in tries] == [401, 401, 429]


async def test_signing_out_a_new_password_and_removal_each_end_a_session(desk):
    leaving = await desk.staff()
    [cookie] = leaving.http.cookie_jar
    await leaving.post("/sign-out")
    assert (await leaving.http.get("/desk", cookies={cookie.key: cookie.value})).url.path == "/desk/sign-in"
    before, after = await with_password(desk), await with_password(desk)
    assert ["Sign out" in await client.read("") for client in (before, after)] == [False, True]
    with desk.premises.database.transaction() as connection:
        assert accounts.remove(connection, "north", "ana")
    assert "Sign out" not in await after.read("")


async def test_no_change_is_made_without_the_token_or_from_another_site(desk):
    client, other = await desk.staff(), await desk.staff()
    for path in (path for method, path in every_route() if method == "POST"):
        forged = [
            await client.http.post(path, data={"to": "people"}),
            await client.http.post(path, data={"to": "people", "csrf": other.csrf}),
            await client.http.post(path, data={"csrf": client.csrf}, headers={"Origin": "https://elsewhere.example"}),
            await client.http.post(path, data={"csrf": client.csrf}, headers={"Sec-Fetch-Site": "same-site"}),
        ]
        assert [reply.status for reply in forged] == [403] * 4, path
    assert "The assistant is answering" in await client.read("")


async def test_staff_neither_see_nor_change_another_business(desk):
    await desk.call("I'm Ann Quill, a filling tomorrow at ten", "Yes", "Do you sell kites?", "Yes", "Ring me", "Yes")
    office, south = desk.office(), await desk.staff("south")
    before, [call] = (office.stored(), office.stored("messages")), office.stored("calls")
    with desk.premises.database.transaction() as connection:
        recordings.keep(connection, "north", call["id"], b"Quill")
    form = {"csrf": south.csrf, "state": "done", "start": desk.tomorrow(14).isoformat()}
    for method, path in list(every_route(call["id"]))[:-1]:
        reply = await south.http.request(method, path, data=form if method == "POST" else None)
        assert not re.search("Quill|kites", await reply.text()), path
        assert (reply.status == 404) == bool(re.search(r"/(calls|appointments|messages)/", path)), path
    assert "Quill" not in await south.read("/calls", q="quill") + await south.read(
        "/appointments", day=str(desk.tomorrow(9).date())
    )
    assert (office.stored(), office.stored("messages")) == before
    assert all(before)


async def test_what_a_caller_typed_stays_text_under_a_strict_policy(desk):
    attack = '<img src=x onerror="alert(1)">'
    await desk.call(f"Do you sell {attack} kites?", "Yes", f"=1+1 {attack}", "Ann Lee", "Yes")
    client, [call] = await desk.staff(), desk.office().stored("calls")
    for path in ("", "/calls", f"/calls/{call['id']}", "/messages", "/trends"):
        reply = await client.http.get(f"/desk{path}")
        assert ("&lt;img" in await reply.text(), "<img" in await reply.text()) == (True, False), path
        policy = reply.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy
    sheet = await (await client.http.get("/desk/messages.csv")).read()
    assert sheet.startswith(b"\xef\xbb\xbfid,name") and b"\"'=1+1" in sheet


@pytest.mark.slow
async def test_the_command_invites_and_lists_and_a_name_belongs_to_one_business(desk):
    def staff(*arguments, business="north"):
        return programs.run("staff", *arguments, "--business", business, FRONTDESK_PUBLIC_URL=desk.url)

    link = staff("invite", "Ana@Example.com").stdout.strip()
    assert "ana@example.com" in await (await (await desk.stranger()).http.get(link.removeprefix(desk.url))).text()
    assert staff("invite", "ana@example.com", business="south").returncode == 2
    assert staff("list").stdout == "ana@example.com\n"

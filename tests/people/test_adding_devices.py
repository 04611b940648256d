"""The code that adds a device, and the recovery link."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.people.merging import MOST_DEVICES
from tests.support.devices import Device, only_on, shown
from tests.support.party import Party
from tests.support.server import Server, eventually, sql

DAY = 86_400


@only_on("postgres")
def test_two_devices_on_two_servers_come_to_hold_the_tables_of_both(own_server):
    with Server(own_server.settings.database_url, clock=own_server.clock) as second:
        phone, laptop = Device(own_server), Device(second)
        first, other = phone.open_table("Ana"), laptop.open_table("Ana")
        waiting = laptop.post("/me/join", code=phone.new_code().lower())
        assert shown(phone.get("/me/add"), "number") == shown(waiting, "number")
        assert (phone.seat(other), laptop.seat(first)) == (None, None)

        phone.post("/me/add/confirm", number=shown(waiting, "number"))
        assert "Linked." in shown(laptop.get(waiting.url), "outcome")
        later = laptop.open_table("Ana")
        assert [device.seat(code) for device in (phone, laptop) for code in (first, other, later)] == [0] * 6

        with laptop.page(first) as page:
            phone.sign_out(laptop)
            assert "signed out" in page.until('data-verdict="closed"')
        assert [laptop.seat(code) for code in (first, other, later)] == [None] * 3
        assert [phone.seat(code) for code in (first, other, later)] == [0] * 3


@only_on("postgres")
def test_of_several_devices_that_use_a_code_at_once_only_one_is_asked_about(own_server):
    code = Device(own_server).new_code()
    with ThreadPoolExecutor(4) as threads:
        answers = threads.map(lambda _: Device(own_server).post("/me/join", code=code), range(4))
    assert sorted(answer.status_code for answer in answers) == [200, 404, 404, 404]


def test_opening_the_link_of_a_code_does_not_use_it(server):
    phone, laptop = Device(server), Device(server)
    code = phone.new_code().replace(" ", "")
    assert laptop.get(f"/me/join/{code}").status_code == 200
    assert phone.get("/me/add/state").text == "shown"
    assert laptop.post("/me/join", code=f"{server.url}/me/join/{code}").status_code == 200
    assert phone.get("/me/add/state").text == "used"


@pytest.mark.parametrize("end", ["refused", "withdrawn", "expired", "replaced", "wrong number"])
def test_nothing_is_linked_without_a_yes_to_the_right_number_in_time(server, end):
    phone, stranger = Device(server), Device(server)
    table = phone.open_table("Ana")
    number = shown(stranger.post("/me/join", code=phone.new_code()), "number")
    assert stranger.post("/me/add/confirm", number=number).status_code == 404
    if end == "expired":
        server.clock.advance(600)
    elif end == "replaced":
        phone.new_code()
    elif end == "wrong number":
        number = f"{(int(number) + 1) % 10_000:04}"
    else:
        (phone if end == "refused" else stranger).post("/me/add/cancel")
    assert phone.post("/me/add/confirm", number=number).status_code == 404
    assert stranger.seat(table) is None


@pytest.mark.parametrize("typed", ["", "ABC DEF GHJ", "\0", "é" * 500, "/me/recover#short"])
def test_a_wrong_code_is_explained_and_makes_nobody_a_person(server, typed):
    laptop = Device(server)
    assert "wrong, used or too old" in shown(laptop.post("/me/join", code=typed), "problem")
    assert "Forget me" not in laptop.get("/me").text


def test_the_home_page_knows_a_code_that_is_for_a_device(server):
    code = Device(server).new_code()
    assert "Link this device" in Device(server).get(f"/join?code={code}").text


def test_an_old_code_and_ones_own_are_refused(server):
    phone = Device(server)
    code = phone.new_code()
    assert "for your other device" in shown(phone.post("/me/join", code=code), "problem")
    server.clock.advance(600)
    assert Device(server).post("/me/join", code=code).status_code == 404


def test_guessing_is_cut_short(sqlite_url):
    with Server(sqlite_url, rate_limits=True) as server:
        code, guesser = Device(server).new_code(), Device(server)
        assert 429 in [guesser.post("/me/join", code="ABCDEFGHJ").status_code for _ in range(35)]
        assert guesser.post("/me/join", code=code).status_code == 429
        assert guesser.post("/me/recover", link="x" * 32).status_code == 429


@only_on("postgres")
def test_two_people_become_one_with_all_their_devices_and_both_recovery_links(own_server):
    phone, app, laptop, tablet = devices = [Device(own_server) for _ in range(4)]
    tables = [device.open_table("Ana") for device in devices]
    phone.link(app)
    laptop.link(tablet)
    links = [phone.new_recovery_link(), laptop.new_recovery_link()]
    app.link(tablet)
    for link in links:
        devices.append(Device(own_server))
        devices[-1].post("/me/recover", link=link)
    assert {device.seat(code) for device in devices for code in tables} == {0}
    assert len(sql(own_server.settings.database_url, "SELECT * FROM people")) == 1


def test_a_recovery_link_works_until_it_is_replaced_and_is_never_stored_or_sent_in_an_address(server):
    lost, new, later = Device(server), Device(server), Device(server)
    table = lost.open_table("Ana")
    link = lost.new_recovery_link()
    address, _, secret = link.partition("#")
    assert secret not in str(sql(server.settings.database_url, "SELECT * FROM recovery_links"))
    assert new.get(address).status_code == 200
    assert new.seat(table) is None

    new.post("/me/join", code=f"Mine: {link}.")  # pasted, as in a home-screen app
    assert new.seat(table) == 0
    new.new_recovery_link()
    assert later.post("/me/recover", link=link).status_code == 404
    assert later.seat(table) is None


def test_two_requests_at_once_for_a_recovery_link_leave_one_that_works(server):
    people = server.site.people

    async def double_tap():
        person = (await people.enrol(Device(server).secret, "")).person
        return await asyncio.gather(*(people.recovery_links.replace(person) for _ in range(2)))

    answers = [Device(server).post("/me/recover", link=secret) for secret in server.call(double_tap())]
    assert 200 in [answer.status_code for answer in answers]


def test_no_page_that_holds_a_recovery_link_offers_to_load_itself_in_another_language(server):
    phone = Device(server)
    pages = (phone.get("/me"), phone.post("/me/recovery"), phone.get("/me/recover"))
    assert [(page.status_code, 'action="/language"' in page.text) for page in pages] == [
        (200, True),
        (200, False),
        (200, False),
    ]


def test_the_recovery_link_is_offered_only_to_whoever_has_none(server):
    phone = Device(server)

    def offered():
        return ["Keep a recovery link" in phone.get(path).text for path in ("/", "/me/recovery/offer")]

    phone.open_table("Ana")
    assert offered() == [False, True]
    phone.sit(Party(server, "da-luigi", settings={"pace": "days"}).code, "Ana")
    assert offered() == [True, True]
    phone.new_recovery_link()
    assert offered() == [False, False]


def test_at_the_limit_a_code_adds_no_device_but_a_recovery_link_makes_room(server):
    oldest, newest = Device(server), Device(server)
    table, link = oldest.open_table("Ana"), oldest.new_recovery_link()
    server.clock.advance(60)
    for _ in range(MOST_DEVICES - 1):
        Device(server).post("/me/recover", link=link)
    number = shown(newest.post("/me/join", code=oldest.new_code()), "number")
    assert "too many devices" in oldest.post("/me/add/confirm", number=number).text
    newest.post("/me/recover", link=link)
    assert (oldest.seat(table), newest.seat(table)) == (None, 0)


def test_the_only_device_cannot_sign_itself_out_with_no_way_back(server):
    phone, laptop = Device(server), Device(server)
    table = phone.open_table("Ana")
    phone.link(laptop)
    last = server.call(server.site.people.device_with(phone.secret)).id
    assert Device(server).post(f"/me/devices/{last}/sign-out").status_code == 404
    laptop.sign_out(laptop)
    assert phone.post(f"/me/devices/{last}/sign-out").status_code == 409
    assert (phone.seat(table), laptop.seat(table)) == (0, None)


@only_on("postgres")
def test_an_unused_person_expires_but_not_while_they_have_a_table(own_server):
    idle, visitor, player = devices = [Device(own_server) for _ in range(3)]
    table = player.open_table("Ana")
    for device in devices:
        device.new_recovery_link()
    own_server.clock.advance(89 * DAY)
    visitor.get("/me")
    own_server.clock.advance(2 * DAY)
    eventually(lambda: len(sql(own_server.settings.database_url, "SELECT * FROM people")) == 2)
    assert ["Forget me" in device.get("/me").text for device in (idle, visitor, player)] == [
        False,
        True,
        True,
    ]
    assert player.seat(table) == 0


def test_devices_with_the_same_label_are_numbered_and_dated(server):
    phone, tablet = Device(server), Device(server)
    phone.new_recovery_link()
    assert "(1)" not in phone.get("/me").text
    server.clock.advance(3 * 3600)
    phone.link(tablet)
    listed = re.findall(r"<b>(A browser.*?)</b>.*?<small>(Added .*?)</small>", tablet.get("/me").text, re.S)
    assert [name for name, _ in listed] == ["A browser (1)", "A browser (2)"]
    assert "3 hr" in listed[0][1] and "1 min" in listed[1][1]

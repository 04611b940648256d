"""What becomes of seats as devices are linked, signed out and forgotten."""

import re

import pytest

from app.people import seats
from tests.support.devices import Device, only_on
from tests.support.party import Party
from tests.support.server import eventually, sql
from tests.support.sockets import JsonSocket, PageSocket


@pytest.fixture
def phone(server):
    return Device(server)


@pytest.fixture
def laptop(server):
    return Device(server)


def device_of(party, seat):
    return Device(party.server, party.tokens[seat], [party.code])


def names_played_by(device, code):
    """Whom this device's page may speak for, found by trying to."""
    members = device.server.table(code).members
    with device.page(code) as page:
        return {each.name for each in members if page.do("say", text="Hi", sender=each.id)[0] == "done"}


def choose(device, code, member):
    return device.post("/me/seat", table=device.server.table(code).watch, member=member)


def test_both_devices_play_one_seat_and_a_page_that_was_open_goes_on(server, laptop):
    party = Party(server, "da-luigi").start()
    phone = device_of(party, 0)
    with phone.page(party.code) as before:
        phone.link(laptop)
        with laptop.page(party.code) as after:
            move = {"step": after.step, "actions": [laptop.table(party.code)["legal"][0]]}
            assert before.do("play", **move)[0] == "done"
            assert after.do("play", **move) == ("refused", "Too late: the game has moved on.")
            assert after.do("say", text="From the laptop")[0] == "done"
            before.until("From the laptop")
    assert len(party.table.members) == 2


def test_two_devices_in_one_lobby_take_one_seat(server, phone, laptop):
    phone.link(laptop)
    party = Party(server, players=1)
    with phone.page(party.code) as first, laptop.page(party.code) as second:
        assert first.do("join", name="Ana")[0] == "done"
        assert second.do("join", name="Ana too")[0] == "refused"
        assert second.do("rename", name="Anna")[0] == "done"
    assert [seat["name"] for seat in party.get()["seats"]] == ["Zoë", "Anna"]


def test_a_move_reads_nothing_about_people(server, laptop, monkeypatch):
    party = Party(server, "da-luigi").start()
    device_of(party, 0).link(laptop)
    action = laptop.table(party.code)["legal"][0]
    with laptop.page(party.code) as page:
        monkeypatch.delattr(type(server.site.people), "device_with")
        assert page.do("play", actions=[action])[0] == "done"


def test_a_table_that_the_cookie_no_longer_lists_is_linked_when_it_is_opened(server, laptop):
    party = Party(server)
    phone = Device(server, party.tokens[1])
    phone.link(laptop)
    assert laptop.seat(party.code) is None
    phone.get(f"/t/{party.code}")
    assert laptop.seat(party.code) == 1


def test_beyond_the_limit_a_seat_stays_with_its_device(phone, laptop, monkeypatch):
    monkeypatch.setattr(seats, "MOST_TABLES", 1)
    phone.link(laptop)
    tables = [phone.open_table("Ana"), phone.open_table("Ana")]
    assert [device.seat(code) for device in (phone, laptop) for code in tables] == [0, 0, 0, None]


def test_of_two_seats_at_one_table_each_device_keeps_its_own_until_one_is_chosen(server):
    party = Party(server)
    phone, laptop = device_of(party, 0), device_of(party, 1)
    assert "Your devices hold different seats" in phone.link(laptop).text
    assert (phone.seat(party.code), laptop.seat(party.code)) == (0, 1)
    with JsonSocket(server, party.code, phone.secret) as socket:
        assert "The other seat is kept" in choose(laptop, party.code, 1).text
        socket.until(lambda table: table["you"] == 1)
    choose(phone, party.code, 0)
    assert (phone.seat(party.code), laptop.seat(party.code)) == (0, 0)

    laptop.post("/me/forget")
    assert names_played_by(laptop, party.code) == {"Zoë", "Michał"}


def test_nobody_can_choose_a_seat_that_is_not_theirs(server, laptop):
    party = Party(server)
    device_of(party, 0).link(laptop)
    assert choose(laptop, party.code, 1).status_code == 409
    assert laptop.seat(party.code) == 0


def test_a_seat_goes_before_a_name_given_only_to_watch(server, laptop):
    party = Party(server)
    with laptop.page(party.code) as page:
        page.do("join", name="Just looking", sit=False)
    laptop.new_code()
    laptop.get(f"/t/{party.code}")
    assert "Two seats" not in laptop.link(device_of(party, 1)).text
    assert laptop.seat(party.code) == 1


@pytest.mark.parametrize("linked", ["before", "after"])
def test_other_people_on_a_shared_device_stay_with_that_device(server, phone, laptop, linked):
    code = laptop.open_table("Ana")
    if linked == "before":
        laptop.link(phone)
    with laptop.page(code) as page:
        assert page.do("add_to_device", name="Bo")[0] == "done"
        if linked == "after":
            laptop.link(phone)
        assert [page.do("say", text="Hi", sender=member)[0] for member in (0, 1)] == ["done", "done"]
    assert names_played_by(phone, code) == {"Ana"}

    with phone.page(code) as page:
        page.do("add_to_device", name="Cy")
    assert (names_played_by(laptop, code), names_played_by(phone, code)) == ({"Ana", "Bo"}, {"Ana", "Cy"})
    phone.sign_out(laptop)
    assert (names_played_by(laptop, code), names_played_by(phone, code)) == ({"Bo"}, {"Ana", "Cy"})
    phone.post("/me/forget")
    assert (names_played_by(laptop, code), names_played_by(phone, code)) == ({"Bo"}, {"Ana", "Cy"})


def test_a_persons_token_that_is_signed_out_loses_its_seat_and_its_socket(server, phone):
    program = Device(server, server.http.post("/api/people").json()["token"])
    party = Party(server, players=1)
    party.tokens.append(program.secret)
    party.post("seats", 1, name="Ana")
    program.link(phone)
    with party.socket(1) as socket:
        phone.sign_out(program)
        assert socket.until(lambda frame: "error" in frame)["error"]["code"] == "signed_out"
    assert (program.seat(party.code), phone.seat(party.code)) == (None, 1)


@only_on("postgres")
def test_forget_me_leaves_all_seats_with_this_device_and_nothing_that_links_them(own_server):
    phone, laptop = Device(own_server), Device(own_server)
    tables = [phone.open_table("Ana"), laptop.open_table("Ana")]
    phone.link(laptop)
    link = phone.new_recovery_link()
    with phone.page(tables[1]) as kept, laptop.page(tables[1]) as ended:
        phone.post("/me/forget")
        ended.until('data-verdict="closed"')
        assert kept.do("rename", name="Anna")[0] == "done"
    own_server.restart()
    assert [device.seat(code) for device in (phone, laptop) for code in tables] == [0, 0, None, None]
    assert set(phone.cookies["tables"].split(".")) == set(tables)
    assert laptop.post("/me/recover", link=link).status_code == 404
    for name in ("people", "devices", "memberships", "device_keys", "pairings", "recovery_links"):
        assert not sql(own_server.settings.database_url, f"SELECT * FROM {name}"), name


@only_on("sqlite")
def test_a_sign_out_that_a_crash_cut_short_is_finished_after_the_restart(own_server):
    phone, tablet = Device(own_server), Device(own_server)
    code = tablet.open_table("Ana")
    with tablet.page(code) as page:
        page.do("add_to_device", name="Bo")
    tablet.link(phone)
    people = own_server.site.people
    own_server.call(people.devices.begin_signing_out(own_server.call(people.device_with(tablet.secret)).id))
    own_server.restart()
    eventually(lambda: len(sql(own_server.settings.database_url, "SELECT * FROM devices")) == 1)
    assert (names_played_by(tablet, code), names_played_by(phone, code)) == ({"Bo"}, {"Ana"})


@only_on("sqlite")
def test_a_sign_out_that_waits_for_an_unreadable_table_holds_up_nobody_else(own_server):
    phone, tablet = Device(own_server), Device(own_server)
    code = tablet.open_table("Ana")
    with tablet.page(code) as page:
        page.do("add_to_device", name="Bo")
    tablet.link(phone)
    damaged = f"SELECT code, max(seq) + 1, 0, 0, '[]' FROM entries WHERE code = '{code}'"
    sql(own_server.settings.database_url, f"INSERT INTO entries {damaged}")
    signed_out = own_server.call(own_server.site.people.device_with(tablet.secret)).id
    assert phone.post(f"/me/devices/{signed_out}/sign-out").status_code == 503
    assert own_server.http.post("/api/people").status_code == 201


def test_a_forget_me_that_was_cut_short_loses_no_seat_and_can_be_finished(server, phone, laptop):
    tables = [phone.open_table("Ana"), phone.open_table("Ana")]
    link, people = phone.new_recovery_link(), server.site.people
    server.call(people.devices.begin_forgetting(server.call(people.device_with(phone.secret)).person))
    assert phone.seat(tables[0]) == 0
    assert laptop.post("/me/recover", link=link).status_code == 409
    assert "Forget me" not in phone.post("/me/forget").text
    assert [phone.seat(code) for code in tables] == [0, 0]


def test_a_linked_device_is_a_player_at_a_table_whose_code_is_hidden(server, phone, laptop):
    code = phone.open_table("Ana")
    with phone.page(code) as page:
        assert page.do("set_house", rules={"hide_code": True})[0] == "done"
    assert code not in phone.link(laptop).text
    with PageSocket(server, f"/s/{server.table(code).watch}", laptop.secret) as page:
        assert page.do("add_bot", level="easy")[0] == "done"


def test_a_seat_link_takes_the_seat_from_all_of_one_persons_devices_to_all_of_anothers(server, phone, laptop):
    code, friend, tablet = phone.open_table("Ana"), Device(server), Device(server)
    link = re.search(r'data-share="([^"]+)"', phone.post(f"/t/{code}/handover").text)[1]
    phone.link(laptop)
    friend.link(tablet)
    friend.post(link)
    assert [device.seat(code) for device in (phone, laptop, friend, tablet)] == [None, None, 0, 0]


@only_on("sqlite")
def test_a_claimed_seat_is_taken_back_from_any_device_that_is_still_linked(own_server):
    server, phone, laptop = own_server, Device(own_server), Device(own_server)
    party, claimant = Party(server, players=1), Device(server)
    phone.sit(party.code, "Ana")
    server.restart()  # nobody is present any more
    with party.page(0) as host, claimant.page(party.code) as page:
        assert page.do("claim_seat", member=1)[0] == "done"
        assert host.do("answer_claim", word=party.table.claims[0].word, approve=True)[0] == "done"
    phone.link(laptop)
    phone.get(f"/t/{party.code}")
    laptop.sign_out(phone)
    for device, verdict in ((phone, "refused"), (laptop, "done")):
        with device.page(party.code) as page:
            assert page.do("take_seat_back")[0] == verdict
    assert (claimant.seat(party.code), laptop.seat(party.code)) == (None, 1)

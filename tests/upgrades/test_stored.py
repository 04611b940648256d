"""Databases that releases wrote in the middle of their games, each on both engines.

`0001-mid-game.*` is what a server of the first release left when it was killed. Each later release has a
folder, from `write_release.py`, and the one to come may have one too.
"""

import json

import pytest

from app.tables import entries
from engine import record
from tests.released import FOLDER
from tests.released.test_released import contains
from tests.support import dumps
from tests.support.clock import ManualClock
from tests.support.devices import Device
from tests.support.party import Party
from tests.support.server import Server, eventually, sql
from tests.upgrades.write_release import NEXT

RELEASES = [path.parent for path in (*sorted(FOLDER.glob("*/seen.json")), *NEXT.glob("seen.json"))]
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
_KEPT = ("people", "devices", "memberships", "recovery_links", "push_subscriptions", "card_sets", "reviews")


def seen_in(file, url):
    return json.loads(file.read_text("utf-8"))[dumps.kind_of(url)]


def server_at(url, now):
    clock = ManualClock()
    clock.advance((now - clock.now()) / 1000)
    return Server(url, clock=clock)


def party_at(server, code, tokens):
    party = Party.__new__(Party)
    party.server, party.code, party.tokens = server, code, tokens
    return party


def play_on(party, steps):
    """Bots and hourglasses are given their time."""
    goal = party.get()["step"] + steps
    while (table := party.get())["step"] < goal and table["status"] == "playing":
        if people := [seat for seat in table["waiting_for"] if not table["seats"][seat]["bot"]]:
            party.send(people[0], party.get(people[0])["legal"][0], step=table["step"]).raise_for_status()
        else:
            party.server.clock.advance(1)


def test_games_that_the_first_release_left_in_the_middle_go_on(database_url):
    dumps.load(database_url, FOLDER / "0001-mid-game")
    tables = seen_in(FOLDER / "0001-mid-game.json", database_url)
    [(now,)] = sql(database_url, "SELECT play FROM clock")
    with server_at(database_url, now) as server:
        eventually(lambda: len(sql(database_url, "SELECT code FROM summaries")) == len(tables))
        parties = [party_at(server, code, then["tokens"]) for code, then in tables.items()]
        for party, then in zip(parties, tables.values(), strict=True):
            # The last move is sent again, as by a page that never got its answer.
            assert party.post("actions", then["last"]["seat"], **then["last"]["move"]).status_code == 200
            for seat, table in enumerate(then["seen"]):
                found, timer = party.get(seat), table.pop("timer")
                assert contains(found, table)
                assert found["timer"] == (timer and pytest.approx(timer, abs=2000))
            cookie = {"cookie": then["cookie"]}
            assert f"/t/{party.code}" in server.http.get("/", headers=cookie).text
            assert 'id="board"' in server.http.get(f"/t/{party.code}", headers=cookie).text
        for party in parties:
            play_on(party, steps=6)


@each_release
def test_all_that_a_later_release_stored_opens_whole(release, database_url):
    dumps.load(database_url, release / "database")
    then = seen_in(release / "seen.json", database_url)
    counting = "SELECT " + ", ".join(f"(SELECT count(*) FROM {table})" for table in _KEPT)
    rows = sql(database_url, counting)
    with server_at(database_url, then["now"]) as server:
        for answer in then["answers"]:
            bearer = {"authorization": f"Bearer {answer['token']}"} if answer["token"] else {}
            found = server.http.get(answer["path"], headers=bearer)
            assert found.status_code == answer["status"], answer["path"]
            assert contains(found.json(), answer["json"]), answer["path"]
        assert server.http.get(then["replay"]).status_code == 200
        assert sql(database_url, counting) == rows

        [(version,)] = sql(database_url, "SELECT version FROM reviews")
        if version == server.table(then["review"]["path"].split("/")[3]).game.analyser.version:
            assert contains(server.http.get(then["review"]["path"]).json(), then["review"]["json"])

        browser, lost_it, table = Device(server), Device(server), then["browser"]["table"]
        browser.cookies = then["browser"]["cookies"]
        assert f"/t/{table}" in browser.get("/").text
        lost_it.post("/me/recover", link=then["recovery_link"])
        assert browser.seat(table) == lost_it.seat(table) == 0


@each_release
def test_an_entry_is_still_written_as_that_release_wrote_it(release, sqlite_url):
    """Else that release could not read it, nor know a repeat of it. A new field needs `msgspec.UNSET`."""
    dumps.load(sqlite_url, release / "database")
    for (body,) in sql(sqlite_url, "SELECT body FROM entries"):
        assert entries.encode(entries.decode(body)) == body


@each_release
def test_records_with_sets_and_house_rules_replay(release):
    files = [path.read_bytes() for path in release.glob("*.record.json")]
    setups = [record.read(file).match.setup for file in files]
    assert [setup.options for setup in setups] == [json.loads(file)["options"] for file in files]
    assert sum(setup.cards is not None for setup in setups) == 2

import json
import shutil
import sqlite3
from contextlib import closing
from hashlib import sha256
from typing import get_args

import msgspec
import pytest

from app.rooms.entries import Entry
from engine import record, registry
from engine.values import Onlooker
from tests.released import FOLDER, RECORDS
from tests.support.server import Server, sql

# A hash of every position on the way. After a change to a view's keys that only adds some, renew it.
PLAYTHROUGHS = {
    "da-luigi-basic": "90ba3c062b4e2f69",
    "da-luigi-full": "323cc7a91d8d744b",
    "garcon-pictures": "6ef248e090b51671",
    "garcon-spoken": "e9feebea89bcfab3",
    "garcon": "9112ef7cf069b351",
    "millesime": "696307be602b388b",
}
TABLES = json.loads((FOLDER / "0001.json").read_text("utf-8"))


def contains(now, then):
    """Later releases may add keys."""
    if isinstance(then, dict):
        return isinstance(now, dict) and all(key in now and contains(now[key], then[key]) for key in then)
    if isinstance(then, list):
        return isinstance(now, list) and len(now) == len(then) and all(map(contains, now, then))
    return now == then


def playthrough(name):
    positions = record.read((RECORDS / f"{name}.json").read_bytes()).positions()
    views = [(match.step, match.view(Onlooker.ALL_SEEING)) for match in positions]
    return sha256(msgspec.json.encode(views, order="sorted")).hexdigest()[:16]


@pytest.mark.parametrize("name", PLAYTHROUGHS)
def test_a_recorded_game_replays_through_the_same_positions(name):
    assert playthrough(name) == PLAYTHROUGHS[name]


def test_every_version_of_every_game_has_a_record():
    recorded = {record.read(path.read_bytes()).match.game for path in RECORDS.glob("*.json")}
    assert recorded == set(registry.VERSIONS)


@pytest.fixture
def released_database(database_url, tmp_path):
    """The file itself for SQLite; for Postgres, its rows in the schema of that time."""
    copy = shutil.copy(FOLDER / "0001.sqlite3", tmp_path / "tablee.sqlite3")
    if database_url.startswith("postgres"):
        for statement in (FOLDER / "0001.postgres.sql").read_text("utf-8").split(";\n")[:-1]:
            sql(database_url, statement)
        with closing(sqlite3.connect(copy)) as source:
            for name in ("codes", "tables", "entries", "clock"):
                rows = source.execute(f"SELECT * FROM {name}").fetchall()
                values = ", ".join(f"({', '.join(map(literal, row))})" for row in rows)
                sql(database_url, f"INSERT INTO {name} VALUES {values}".replace(":", "\\:"))
    return database_url


def literal(value):
    return "'" + str(value).replace("'", "''") + "'"


def test_the_database_of_the_first_release_opens_whole(released_database):
    with Server(released_database) as server:
        for code, then in TABLES.items():
            for token, table in then["seen"].items():
                now = server.http.get(f"/api/tables/{code}", headers={"authorization": f"Bearer {token}"})
                assert contains(now.json(), table), code
            for path, words in then["pages"].items():
                assert words in server.http.get(path).text


def test_that_database_has_every_kind_of_entry():
    kinds = {kind.__struct_config__.tag for kind in get_args(Entry.__annotations__["command"])}
    with closing(sqlite3.connect(f"file:{FOLDER / '0001.sqlite3'}?immutable=1", uri=True)) as database:
        stored = {
            json.loads(body)["command"]["do"] for (body,) in database.execute("SELECT body FROM entries")
        }
    assert stored == kinds

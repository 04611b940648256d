"""What servers of different releases make of each other. `test_side_by_side.py` has them in processes."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack

import asyncpg
import pytest
from sqlalchemy import text

from app.rooms import releases
from app.store.database import CannotStart, Database
from app.store.logs import wall_time
from app.store.migrate import migrate
from app.store.reviews import ReviewKey
from app.tables import checkpoint, features
from app.tables.commands.hosting import ChangeSettings, SetOptions
from app.tables.commands.seating import AddBot
from app.tables.refusal import Refusal
from tests.released import FOLDER
from tests.support import dumps
from tests.support.party import Party, refusal
from tests.support.server import Server, eventually, sql


@pytest.fixture
def older(monkeypatch):
    """Starts a server that says it cannot read these features."""
    monkeypatch.setattr(releases, "ROUND_SECONDS", 0.05)
    readable = features.readable()

    def start(url, *lacking):
        assert readable.issuperset(lacking)
        with monkeypatch.context() as patch:
            patch.setattr(features, "readable", lambda: readable.difference(lacking))
            return servers.enter_context(Server(url))

    with ExitStack() as servers:
        yield start


@pytest.mark.parametrize(
    ("feature", "command", "harmless"),
    [
        ("add_bot", AddBot("easy"), SetOptions({})),
        ("add_bot.level", AddBot("easy"), SetOptions({})),
        ("add_bot.level=hard", AddBot("hard"), AddBot("easy")),
        ("settings.pace=days", ChangeSettings({"pace": "days"}), ChangeSettings({"hints": True})),
        ("da-luigi/1.scores", SetOptions({"scores": "open"}), SetOptions({"edition": "full"})),
    ],
)
def test_what_is_new_waits_until_the_older_server_has_gone(older, sqlite_url, feature, command, harmless):
    old, party = older(sqlite_url, feature), Party(older(sqlite_url), "da-luigi")
    party.command(0, harmless)
    with pytest.raises(Refusal, match="upgrade_under_way"):
        party.command(0, command)
    old.stop()
    party.command(0, command)
    with pytest.raises(CannotStart, match=f"from a newer release \\({feature}\\)"):
        older(sqlite_url, feature)


def test_a_new_game_waits_too_but_a_server_may_start_without_it(older, sqlite_url):
    game = [feature for feature in features.readable() if feature.startswith("millesime/")]
    old, new = older(sqlite_url, *game), older(sqlite_url)
    opened = new.http.post("/api/tables", json={"game": "millesime", "name": "Zoë"})
    assert refusal(opened) == (409, "upgrade_under_way")
    old.stop()
    Party(new, "millesime", rounds=2)
    Party(older(sqlite_url, *game), "garcon")


def test_a_silent_server_is_given_up_and_stands_aside_when_it_wakes(older, postgres, monkeypatch):
    url = postgres.new_database()
    old, party = older(url, "add_bot"), Party(older(url))
    assert refusal(party.post("bots", level="easy")) == (409, "upgrade_under_way")
    with old.frozen(), monkeypatch.context() as patch:
        patch.setattr(releases, "TIME_TO_ANSWER", 200)
        eventually(lambda: party.post("bots", level="easy").is_success)
    eventually(lambda: old.http.get("/healthz").status_code == 503)


def test_checkpoints_of_another_release_are_replaced_only_once_it_has_gone(older, sqlite_url):
    dumps.load(sqlite_url, FOLDER / "0002/database")
    sql(sqlite_url, "UPDATE checkpoints SET format = 'other'")
    sql(sqlite_url, "DELETE FROM summaries")  # so that every log is read
    other = {"in_use": ["open"], "readable": {"other": ["open"]}, "servers": {"a": {"release": "other"}}}
    sql(sqlite_url, f"UPDATE roster SET body = '{json.dumps(other)}'")

    def formats():
        return {format for (format,) in sql(sqlite_url, "SELECT format FROM checkpoints")}

    with Server(sqlite_url):
        eventually(lambda: not sql(sqlite_url, "SELECT code FROM tables EXCEPT SELECT code FROM summaries"))
    assert formats() == {"other"}
    sql(sqlite_url, "DELETE FROM roster")
    with Server(sqlite_url):
        eventually(lambda: formats() == {checkpoint.FORMAT})


def test_a_review_replaces_only_an_earlier_analysers(server):
    code, reviews = Party(server).code, server.site.rooms.services.store.reviews
    for version in (1, 3, 2):
        server.call(reviews.write(ReviewKey(code, "record", version), f"by {version}"))
    assert [server.call(reviews.read(ReviewKey(code, "record", it))) for it in (1, 2, 3)] == [
        None,
        None,
        "by 3",
    ]


def test_a_server_of_the_first_release_that_still_calls_in_stops_the_upgrade(database_url):
    dumps.load(database_url, FOLDER / "0001-mid-game")

    def call_in():
        sql(database_url, f"UPDATE servers SET seen_at = {wall_time()}")

    call_in()
    with ThreadPoolExecutor(1) as thread:
        starting = thread.submit(Server(database_url).start)
        while not wait([starting], 0.5).done:
            call_in()
    assert "a server of the first release is still using this database" in str(starting.exception())
    assert sql(database_url, "SELECT version_num FROM alembic_version") == [("0001",)]


@pytest.mark.anyio
async def test_a_migration_gives_way_while_a_table_is_in_use(postgres, caplog):
    url = postgres.new_database()
    dumps.load(url, FOLDER / "0001-mid-game")
    database, backup = Database(url), await asyncpg.connect(url)
    async with backup.transaction():
        await backup.execute("LOCK TABLE clock IN ACCESS SHARE MODE")  # as `pg_dump` does
        migrating = asyncio.create_task(migrate(database))
        await asyncio.to_thread(eventually, lambda: "waits for a table" in caplog.text)
        await database.run(text("UPDATE clock SET play = play + 1"))
    await migrating
    assert await backup.fetchval("SELECT count(*) FROM schemas") == 1
    await backup.close()
    await database.close()

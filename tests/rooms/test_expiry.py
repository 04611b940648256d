"""Deleting what has expired, and a code that was reserved but never got its first entry."""

import pytest

from app.rooms.expiry import ROUND_SECONDS
from app.store.logs import wall_time
from app.store.store import open_store
from tests.support.party import Party
from tests.support.server import eventually, sql
from tests.support.statements import before_each_statement


def reserved(server):
    return {code for (code,) in sql(server.settings.database_url, "SELECT code FROM tables")}


def test_a_code_left_by_a_crash_expires_even_when_tables_are_kept_for_ever(own_server):
    party = Party(own_server)
    sql(own_server.settings.database_url, "INSERT INTO tables (code, watch) VALUES ('CRASHED', 'W')")
    own_server.restart()
    assert reserved(own_server) == {"CRASHED", party.code}  # for all it knows, another server is opening it
    eventually(lambda: own_server.clock.advance(ROUND_SECONDS) or "CRASHED" not in reserved(own_server))
    assert reserved(own_server) == {party.code}


@pytest.mark.anyio
async def test_a_table_that_opens_between_two_rounds_or_is_still_opening_is_kept(database_url):
    async with open_store(database_url) as store:
        for code in ("CRASHED", "SLOW"):
            await store.logs.reserve(code, f"watch {code}")
        empty = await store.logs.empty()
        await store.writer.append("SLOW", 1, "entry")
        await store.logs.reserve("OPENING", "watch")
        await store.logs.delete_if_empty(empty)
        assert await store.logs.heads(["CRASHED", "SLOW", "OPENING"]) == {"SLOW": 1, "OPENING": None}


@pytest.mark.anyio
async def test_a_table_that_gets_a_move_just_as_it_expires_is_kept(database_url):
    def move_just_before(statement):
        if statement.startswith("DELETE FROM tables"):
            sql(database_url, f"INSERT INTO entries VALUES ('REVIVED', 2, 0, {wall_time()}, 'move')")

    async with open_store(database_url) as store:
        for code in ("OLD", "REVIVED"):
            await store.logs.reserve(code, f"watch {code}")
            await store.writer.append(code, 1, "opening")
        sql(database_url, "UPDATE entries SET stored_at = 0")
        with before_each_statement(database_url, move_just_before):
            await store.logs.expire(days=1)
        assert await store.logs.heads(["OLD", "REVIVED"]) == {"REVIVED": 2}

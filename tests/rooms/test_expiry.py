"""A code that was reserved, and never got its first entry."""

import pytest

from app.rooms.expiry import ROUND_SECONDS
from app.store.store import open_store
from tests.support.party import Party
from tests.support.server import eventually, sql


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

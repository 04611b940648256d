"""Behind a real PgBouncer."""

import asyncio

import asyncpg
import pytest

from app.store.backup import back_up, restore
from app.store.database import CannotStart
from app.store.store import open_store
from tests.support.party import Party
from tests.support.pgbouncer import pgbouncer
from tests.support.server import Server, eventually, sql
from tests.support.sockets import JsonSocket

# Refuses a move that would be acknowledged before it is on disk.
ONLY_DURABLY = "ALTER TABLE entries ADD CHECK (current_setting('synchronous_commit') = 'on')"


def test_two_servers_play_durably_behind_a_transaction_pooler(postgres, tmp_path, caplog):
    direct, empty = postgres.new_database(), postgres.new_database()
    settings = {"pool_mode": "transaction", "default_pool_size": 3, "server_round_robin": 1}
    with pgbouncer(postgres, direct, **settings) as url, Server(url) as first, Server(url) as second:
        sql(direct, ONLY_DURABLY)
        party = Party(first, "da-luigi").start()
        with JsonSocket(second, party.code):
            step = party.play_until(lambda table: table["step"] > 5)["step"]
            eventually(lambda: second.site.rooms.loaded[party.code].table.step == step)
        asyncio.run(back_up(url, tmp_path / "backup"))
        asyncio.run(restore(url.rpartition("/")[0] + "/" + empty.rpartition("/")[2], tmp_path / "backup"))
    assert sql(empty, "SELECT count(*) FROM entries") == sql(direct, "SELECT count(*) FROM entries")
    assert not caplog.records


@pytest.mark.anyio
async def test_a_session_pooler_carries_hints_and_gets_its_sessions_back_unchanged(postgres):
    with pgbouncer(postgres, postgres.new_database(), pool_mode="session", server_reset_query="") as url:
        heard = asyncio.Event()
        listener = await asyncpg.connect(url)
        await listener.add_listener("tablee", lambda *_: heard.set())
        async with open_store(url) as store:
            await asyncio.wait_for(heard.wait(), 10)
            assert not store.database.behind_pooler
        sessions = [await asyncpg.connect(url, statement_cache_size=0) for _ in range(6)]
        assert {await session.fetchval("SHOW synchronous_commit") for session in sessions} == {"on"}
        for session in (listener, *sessions):
            await session.close()


@pytest.mark.anyio
async def test_a_transaction_pooler_is_noticed_even_with_one_session(postgres):
    with pgbouncer(postgres, postgres.new_database(), pool_mode="transaction", default_pool_size=1) as url:
        async with open_store(url) as store:
            assert store.database.behind_pooler


def test_a_statement_pooler_is_refused_in_its_own_words(postgres):
    with (
        pgbouncer(postgres, postgres.new_database(), pool_mode="statement") as url,
        pytest.raises(CannotStart, match="statement pooling"),
    ):
        Server(url).start()

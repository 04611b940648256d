import asyncio

import pytest
from sqlalchemy import text

from app.background import running
from app.store.database import Database, Unavailable
from app.store.migrate import migrate
from app.store.store import Store, open_store
from tests.support.wire import Wire

pytestmark = pytest.mark.anyio


async def test_rows_of_many_tables_are_stored_together_and_read_in_order(database_url):
    async with open_store(database_url) as store:
        for code in "AB":
            assert await store.logs.reserve(code, f"watch {code}")
        rows = [("B", 2), ("A", 1), ("B", 1)]
        assert await asyncio.gather(*(store.writer.append(*row, f"{row}") for row in rows)) == [True] * 3
        assert await store.logs.read("B", 1) == [(1, "('B', 1)"), (2, "('B', 2)")]
        assert await store.logs.heads(["A", "B", "C"]) == {"A": 1, "B": 2}


async def test_a_taken_number_fails_only_its_own_row(database_url):
    async with open_store(database_url) as one, open_store(database_url) as other:
        await one.logs.reserve("A", "a")
        await one.logs.reserve("B", "b")
        await one.writer.append("A", 1, "first")
        batch = [other.writer.append(code, 1, "second") for code in ("A", "B", "deleted")]
        assert await asyncio.gather(*batch) == [False, True, False]
        assert await one.logs.read("A", 1) == [(1, "first")]


async def test_two_servers_racing_for_the_same_numbers_win_each_exactly_once(database_url):
    async with open_store(database_url) as one, open_store(database_url) as other:
        codes = [f"T{number}" for number in range(30)]
        for code in codes:
            await one.logs.reserve(code, f"watch {code}")
        ours = [one.writer.append(code, 1, "one") for code in codes]
        theirs = [other.writer.append(code, 1, "other") for code in reversed(codes)]
        for code, won, lost in zip(codes, ours, reversed(theirs), strict=True):
            assert await won != await lost
            assert await one.logs.read(code, 1) == [(1, "one" if await won else "other")]


async def test_a_deleted_table_loses_its_log_and_its_code_is_not_used_again(database_url):
    async with open_store(database_url) as store:
        await store.logs.reserve("A", "a")
        await store.writer.append("A", 1, "entry")
        await store.logs.delete("A")
        assert await store.logs.read("A", 1) == []
        assert await store.logs.code_of("a") is None
        assert not await store.logs.reserve("A", "b")


async def test_a_write_whose_answer_is_lost_is_known_as_ours_and_stored_once(postgres):
    url = postgres.new_database()
    with Wire(postgres.port) as wire:
        async with open_store(url.replace(str(postgres.port), str(wire.port))) as store:
            await store.logs.reserve("A", "a")
            wire.lose_answer_to = b"doubtful"
            assert await store.writer.append("A", 1, "doubtful")
            assert wire.lose_answer_to is None
            assert await store.logs.read("A", 1) == [(1, "doubtful")]


async def test_a_full_disk_is_reported_stops_the_clock_and_loses_nothing(sqlite_url):
    database = Database(sqlite_url)  # the limit below holds only for its own connection
    await migrate(database)
    store = Store(database)
    async with running(store.writer.run, store.timekeeper.run):
        await store.logs.reserve("A", "a")
        stored = asyncio.Event()
        store.notifier.on_hint = lambda code, seq: stored.set()
        await database.run(text("PRAGMA max_page_count = 1"))  # SQLite's own "disk is full"

        with pytest.raises(Unavailable, match="full"):
            await store.writer.append("A", 1, "x" * 50_000)
        assert not store.health.good
        before = await database.run(text("SELECT play FROM clock"))
        await asyncio.sleep(0.7)  # longer than a tick
        assert await database.run(text("SELECT play FROM clock")) == before

        await database.run(text("PRAGMA max_page_count = 100000"))
        await asyncio.wait_for(stored.wait(), 10)
        assert await store.logs.heads(["A"]) == {"A": 1}
        assert store.health.good
    await database.close()

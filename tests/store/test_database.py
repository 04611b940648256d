import asyncio

import pytest
from sqlalchemy import literal_column, select

from app.store import database as module
from app.store.database import POOL_SIZE, Database
from app.store.schema import clock
from app.store.store import open_store

pytestmark = pytest.mark.anyio

COUNTING = "WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c WHERE n < 60000)"
SLOW = select(literal_column(f"({COUNTING} SELECT max(n) FROM c)"))


async def test_a_pool_that_is_busy_with_reads_is_no_outage_and_holds_up_no_write(database_url, monkeypatch):
    async with open_store(database_url):
        pass
    monkeypatch.setattr(module, "POOL_TIMEOUT_SECONDS", 1.5)  # longer than a busy machine stalls a test
    database = Database(database_url)
    try:
        await asyncio.gather(
            database.run(clock.update().values(play=0)), *(database.run(SLOW) for _ in range(POOL_SIZE))
        )
        reads = [asyncio.create_task(database.run(SLOW)) for _ in range(300)]
        await asyncio.sleep(0)
        await database.run(clock.update().values(play=1))
        assert sum(read.done() for read in reads) < 150
        assert {tuple(rows[0]) for rows in await asyncio.gather(*reads)} == {(60000,)}
    finally:
        await database.close()

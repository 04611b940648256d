import asyncio

import asyncpg
import pytest

from app.background import running
from app.store.activity import Activity
from app.store.database import Database
from app.store.notifier import Notifier
from app.store.store import open_store

pytestmark = pytest.mark.anyio


async def until(condition):
    async with asyncio.timeout(10):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_a_server_that_was_alone_tells_a_newcomer_its_news(postgres):
    url, seconds, sent, heard = postgres.new_database(), 0, [], []
    old = Notifier(Database(url), Activity(), monotonic=lambda: seconds)
    silent = await asyncpg.connect(url)  # hears every notice and sends none, so it is no company
    await silent.add_listener("tablee", lambda *notice: sent.extend(notice[-1].split()))
    async with running(old.run):
        await until(lambda: not old.alone)
        seconds = 60
        old.tell("UNTOLD", 1)
        async with open_store(url) as new:
            new.notifier.on_hint = lambda *hint: heard.append(hint)
            await until(lambda: not old.alone)
            old.tell("TOLD", 2)
            await until(lambda: heard and sent)
    await silent.close()
    assert (heard, sent) == ([("TOLD", 2)], ["TOLD:2"])

import asyncio

import pytest

from app.store.store import open_store

pytestmark = pytest.mark.anyio


async def until(condition):
    async with asyncio.timeout(10):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_a_server_that_was_alone_tells_a_newcomer_its_news(postgres):
    url, heard = postgres.new_database(), []
    async with open_store(url) as old:
        await until(lambda: not old.notifier.alone)
        old.notifier._alone_from = 0  # as after a long silence
        old.notifier.tell("UNTOLD", 1)
        assert old.notifier._unsent == []
        async with open_store(url) as new:
            new.notifier.on_hint = lambda *hint: heard.append(hint)
            await until(lambda: not old.notifier.alone)
            old.notifier.tell("TOLD", 2)
            await until(lambda: heard)
    assert heard == [("TOLD", 2)]

import asyncio
import gc

import pytest

from app.background import shared


@pytest.mark.anyio
async def test_shared_work_that_fails_after_everyone_has_left_logs_nothing(caplog):
    async def fail():
        await asyncio.sleep(0)
        raise OSError

    task = shared(fail())
    asyncio.shield(task).cancel()
    await asyncio.wait([task])
    del task
    gc.collect()
    assert caplog.records == []

import pytest
from sqlalchemy import text

from app.store.clock import PlayClock
from app.store.database import Database
from app.store.migrate import migrate

pytestmark = pytest.mark.anyio


@pytest.fixture
async def database(database_url):
    opened = Database(database_url)
    await migrate(opened)
    yield opened
    await opened.engine.dispose()


async def after(database, milliseconds):
    """What a tick adds to the play time, so long after the last one."""
    await database.run(text(f"UPDATE clock SET play = 5000, wall = {database.now} - ({milliseconds})"))
    clock = PlayClock(database)
    await clock.tick()
    [(play,)] = await database.run(text("SELECT play FROM clock"))
    return play - 5000, clock.resumed


async def test_it_advances_by_the_databases_elapsed_time(database):
    added, resumed = await after(database, 500)
    assert 500 <= added <= 2000
    assert resumed == 0


async def test_a_long_gap_counts_as_no_time_and_is_remembered(database):
    assert await after(database, 60_000) == (0, 5000)


async def test_it_goes_on_when_the_databases_own_clock_is_set_back(database):
    assert await after(database, -3_600_000) == (0, 0)
    [(ahead,)] = await database.run(text(f"SELECT wall - {database.now} FROM clock"))
    assert ahead <= 0


async def test_a_server_that_was_frozen_asks_the_time_before_it_stamps_a_move(database):
    seconds = 0
    clock = PlayClock(database, monotonic=lambda: seconds)
    await clock.tick()
    await database.run(text("UPDATE clock SET play = 60000"))  # the others have gone on
    assert await clock.sure_now() < 60_000
    seconds = 60
    assert await clock.sure_now() >= 60_000

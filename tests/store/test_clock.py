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
    await opened.close()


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


async def after_a_rest(database, *, rested, away=0, meanwhile=None):
    """What a server adds to the play time that has rested, and then been frozen, for so many seconds."""
    seconds = 0
    clock = PlayClock(database, monotonic=lambda: seconds)
    for step in [1] * rested + [away]:
        seconds += step
        clock.count_rest()
    wall = f"{database.now} - {(rested + away) * 1000}"
    await database.run(text(f"UPDATE clock SET play = 60000, used = 0, wall = {wall}"))
    for statement in meanwhile or ():
        await database.run(text(statement))
    await clock.tick()
    return (clock.now() - 60_000) // 1000


async def test_a_rest_counts_as_time_unless_the_server_was_away_or_others_played(database):
    assert await after_a_rest(database, rested=3600) in (3600, 3601)
    assert await after_a_rest(database, rested=100, away=3600) == 100
    assert await after_a_rest(database, rested=3600, meanwhile=["UPDATE clock SET used = play"]) == 0
    deadline = ["INSERT INTO tables VALUES ('A', 'a')", "INSERT INTO summaries VALUES ('A', 1, 5, 5, '')"]
    assert await after_a_rest(database, rested=3600, meanwhile=deadline) == 302

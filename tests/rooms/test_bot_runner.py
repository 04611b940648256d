"""Who plays when a bot cannot: `normal` first, and the first legal move only when that is broken too."""

import asyncio
import os
import time
from dataclasses import replace
from functools import partial

import pytest

from app.rooms.bot_runner import BotRunner
from app.rooms.search_pool import WORKERS, OutOfTime, SearchPool
from engine.bots import Plan
from engine.match import Match, Setup
from tests.olives.game import GAME as OLIVES
from tests.olives.game import Take

pytestmark = pytest.mark.anyio

FIRST_LEGAL, BY_NORMAL = Take(1), Take(2)
LONG = 60  # seconds that no test waits for


def bot(others, mind):
    return Plan(BY_NORMAL) if mind.level == "normal" else others()


def match_where(others):
    """`others` is what the levels besides `normal` do."""
    return Match.begin(replace(OLIVES, bot=partial(bot, others)), Setup({"olives": 12}, 2, 0, "seed"))


def wait_for(gate):
    """Keeps a process busy until the file exists."""
    while not gate.exists():
        time.sleep(0.01)


def fail():
    raise ZeroDivisionError


@pytest.fixture
def gate(tmp_path):
    return tmp_path / "gate"


@pytest.fixture
async def runner(gate):
    opened = BotRunner()
    yield opened
    gate.touch()
    opened.close()


async def test_normal_plays_for_a_crowd_of_hard_bots_that_get_no_time_and_one_line_says_so(
    runner, gate, caplog
):
    match = match_where(partial(wait_for, gate))
    plans = await asyncio.gather(*(runner.plan(match, 0, "hard", "whim", patience=1.1) for _ in range(200)))
    assert {plan.action for plan in plans} == {BY_NORMAL}
    assert [(record.levelname, record.exc_info) for record in caplog.records] == [("WARNING", None)]


@pytest.mark.parametrize(
    ("level", "failure"), [("easy", fail), ("easy", partial(Plan, None)), ("hard", fail)]
)
async def test_normal_plays_for_a_bot_that_fails_and_the_log_says_why_once(runner, caplog, level, failure):
    for _ in range(3):
        assert (await runner.plan(match_where(failure), 0, level, "whim", patience=LONG)).action == BY_NORMAL
    [logged] = caplog.records
    assert f"The {level} bot of olives failed" in logged.message
    assert logged.exc_info


async def test_the_first_legal_move_is_made_when_normal_fails_too(runner, caplog):
    match = Match.begin(replace(OLIVES, bot=lambda mind: fail()), Setup({"olives": 12}, 2, 0, "seed"))
    assert (await runner.plan(match, 0, "easy", "whim")).action == FIRST_LEGAL
    assert "first legal move" in caplog.messages[-1]


async def test_work_that_was_given_up_never_runs_and_a_process_that_dies_is_replaced(gate, tmp_path):
    pool, trace = SearchPool(), tmp_path / "trace"
    try:
        for _ in range(WORKERS):
            with pytest.raises(OutOfTime):
                await pool.run(partial(wait_for, gate), start_within=0, end_within=0)
        with pytest.raises(OutOfTime):
            await pool.run(trace.touch, start_within=0.01, end_within=LONG)
        cancelled = asyncio.ensure_future(pool.run(trace.touch, start_within=LONG, end_within=LONG))
        await asyncio.sleep(0)
        cancelled.cancel()
        gate.touch()
        assert await pool.run(trace.exists, start_within=LONG, end_within=LONG) is False

        with pytest.raises(RuntimeError, match="terminated abruptly"):
            await pool.run(partial(os._exit, 1), start_within=LONG, end_within=LONG)
        assert await pool.run(gate.exists, start_within=LONG, end_within=LONG)
    finally:
        gate.touch()
        pool.close()

"""Long replays leave room for the tables, and what is kept of them is bounded."""

import asyncio
import json

import pytest

from app.rooms.replays import Replays
from engine import record
from tests.released import RECORDS
from tests.support.long_games import long_record

pytestmark = pytest.mark.anyio


async def test_other_work_goes_on_while_a_long_record_is_read():
    data = json.dumps(record.to_json(long_record(3000))).encode()
    replays, turns = Replays(), 0
    reading = asyncio.ensure_future(replays.read(data))
    while not reading.done():
        async with replays.pacer.slice():
            turns += 1
    assert len(reading.result()[0].record.match.moves) == 3000
    assert turns > 3


async def test_a_game_is_replayed_once_for_all_who_ask_and_forgotten_when_others_need_the_room():
    game = record.read((RECORDS / "garcon.json").read_bytes())
    replays = Replays(moves_kept=2 * len(game.match.moves))
    first, same = await asyncio.gather(replays.of_record("A", 1, game), replays.of_record("A", 1, game))
    await replays.of_record("A", 2, game)
    assert first is same is await replays.of_record("A", 1, game)
    for watch in "BC":
        await replays.of_record(watch, 1, game)
    again = await replays.of_record("A", 1, game)
    assert again == first and again is not first

"""Any position of a finished game, without replaying it from the start."""

from dataclasses import replace

import pytest

from engine import record, registry
from engine.match import Move, Setup
from engine.millesime.actions import Bid
from engine.timeline import CHECKPOINT_EVERY, at_once, replaying
from tests.released import RECORDS


@pytest.mark.parametrize("path", sorted(RECORDS.glob("*.json")), ids=lambda path: path.stem)
def test_every_position_is_the_one_that_playing_from_the_start_gives(path):
    game = at_once(record.reading(path.read_bytes()))
    positions = list(game.record.positions())
    assert [game.timeline.after(moves) for moves in range(len(positions))] == positions
    assert game.record.match == positions[-1]


def test_a_position_takes_only_the_moves_since_a_checkpoint():
    match, applied = record.read((RECORDS / "da-luigi-full.json").read_bytes()).match, []
    counting = replace(match.game, apply=lambda *move: applied.append(move) or match.game.apply(*move))
    timeline = at_once(replaying(counting, match.setup, match.moves))
    assert len(applied) == len(match.moves)
    for moves in range(len(match.moves) + 1):
        applied.clear()
        timeline.after(moves)
        assert len(applied) < CHECKPOINT_EVERY


def test_a_replaced_bid_leaves_no_trace():
    game, setup = registry.games()["millesime"], Setup({}, 3, 0, "seed")
    first, other, changed = (
        Move(seat, Bid(("cidre", "medoc"), jokers)) for seat, jokers in [(0, 1), (1, 2), (0, 3)]
    )
    assert at_once(replaying(game, setup, [first, other, changed])) == at_once(
        replaying(game, setup, [changed, other])
    )


@pytest.mark.parametrize("path", sorted(RECORDS.glob("*.json")), ids=lambda path: path.stem)
def test_turns_cover_every_move_once_and_something_happens_in_each(path):
    timeline = at_once(record.reading(path.read_bytes())).timeline
    turns, moves = timeline.turns, len(timeline.match.moves)
    assert [move for turn in turns for move in range(turn.start, turn.end)] == list(range(moves))
    assert len(turns) < 0.7 * moves
    assert all(timeline.events_after[turn.start] < timeline.events_after[turn.end] for turn in turns)
    assert sorted({turn.round for turn in turns}) == list(range(1, turns[-1].round + 1))
    for number, turn in enumerate(turns, 1):
        assert timeline.turn_at(turn.start + 1) == timeline.turn_at(turn.end) == number

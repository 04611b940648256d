"""What the pages tell of the latest moves."""

import pytest

from engine.chance import Chance
from engine.millesime import GAME
from engine.millesime.actions import Bid, Chef, Cognac, Done, Serve, Take, Transfer
from engine.millesime.recap import Recap, latest_count, recap
from tests.engine.millesime.table import A, B, C, new_game, play, position


def kinds(told):
    return {seat: [deed.type for deed in deeds] for seat, deeds in told.others}


def after_the_draft():
    """The order is A, B, C. A and B have an order in Meat, and C has two bottles of Cidre."""
    match = play(new_game(), A, Bid(("medoc", "pomerol"), 1))
    match = play(play(match, B, Bid(("medoc", "pomerol"), 0)), C, Bid(("cidre", "cidre"), 0))
    return play(play(match, A, Take(("medoc", "pomerol"))), B, Take(("medoc", "pomerol")))


def test_there_is_nothing_to_tell_before_the_first_tiles_are_taken():
    assert recap(new_game().events, A) == Recap(missed=False, against_you=(), others=())


def test_it_begins_after_your_own_turn_but_tells_of_tiles_that_were_left_to_you():
    events = after_the_draft().events
    assert kinds(recap(events, A)) == kinds(recap(events, B)) | {B: ["took"]} == {B: ["took"], C: ["took"]}
    assert list(kinds(recap(events, C))) == [A, B, C]


def test_a_move_of_your_bottle_outlasts_your_pass_and_your_next_sealed_bid():
    match = play(after_the_draft(), A, Transfer(C, "cidre", "saumur"), Cognac(1, 1), Done())
    match = play(play(match, B, Done()), C, Done())
    match = play(play(match, A, Serve(3, (1, 1)), Chef(2)), B, Serve(3, (2, 2)), Chef(4))
    match = play(match, C, Bid(("medoc", "medoc"), 0))
    told = recap(match.events, C)
    assert told.missed
    assert [(move.seat, move.target) for move in told.against_you] == [(A, "saumur")]
    assert kinds(told) == {
        A: ["took", "blocked", "served"],
        B: ["took", "served", "chef_placed"],
        C: ["took"],
    }

    for seat in (A, B):
        match = play(match, seat, Bid(("saumur", "saumur"), 0))
    assert recap(match.events, C).others == ()


def test_spectators_and_whoever_moved_last_get_the_whole_round():
    match = play(after_the_draft(), A, Transfer(C, "cidre", "saumur"))
    for viewer in (None, A):
        told = recap(match.events, viewer)
        assert not told.missed
        assert kinds(told) == {A: ["took", "transferred"], B: ["took"], C: ["took"]}


def test_an_order_is_counted_by_the_row_where_the_chef_stood():
    room = "A . . . AA \n . . B . . \n . . A . . \n . . . . ."
    match = position("serve", cellar={"pomerol": "A", "medoc": "A"}, room=room)
    match = play(match, A, Serve(3, (1, 4)), Chef(3))
    count = latest_count(match.events, match.state.tables)
    assert count.chef == 1
    assert count.down_the_column == ((1, 1), (3, 2), (4, 3))
    assert count.along_the_row == ((1, 1), (3, 2), (5, 4))


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_count_ends_at_what_was_scored(seats):
    match, chance, counted = new_game(seats), Chance("counts", seats), set()
    while match.result is None:
        seat = match.waiting_for[0]
        match = match.play(seat, chance.choice(GAME.legal(match.view(seat))))
        if count := latest_count(match.events, match.state.tables):
            assert count.down_the_column[-1][1] == count.served.in_column
            assert max((total for _, total in count.along_the_row), default=0) == count.served.in_row
            counted.add(count.served)
    assert counted == {event for event in match.events if event.type == "served"}

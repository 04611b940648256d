"""A review's reason agrees with what its reader then sees on the board."""

from engine.da_luigi import GAME
from engine.da_luigi.actions import Buy, Push, SeatGuest, Welcome
from engine.da_luigi.review.reasons import explain
from engine.review import Reason
from tests.engine.da_luigi.positions import mine, play, seen, selling, table

HUNGRY = "40:g53([wine] [salad] [pizza] pasta)"


def turn(state, *first):
    """With the steps that follow by themselves."""
    return GAME.with_forced_steps(seen(state), first)


def test_points_are_told_as_the_board_shows_them_with_the_guest_who_walks_out():
    state = table(f"{HUNGRY} 10:B", stalls=selling("pasta pasta"))
    free, keeping, losing = (
        turn(state, Buy(1, 1)),
        turn(state, Buy(2, 1), Push(40)),
        turn(state, Buy(2, 1), Push(10)),
    )
    gain = mine(state, *keeping).score - mine(state, *free).score
    assert mine(state, *losing).walked_out and mine(state, *losing).score == mine(state, *keeping).score - 1
    assert explain(seen(state), keeping, free) == Reason("cashes_in", gain)
    for worse in (free, (Welcome(),)):
        assert explain(seen(state), losing, worse) == Reason("cashes_in_at_a_cost", gain - 1)
    assert explain(seen(state), losing, keeping) == Reason("worth_a_guest")
    assert explain(seen(state), keeping, losing) == Reason("keeps_guest")


def test_keeping_a_guest_who_pushes_another_out_says_so():
    state = play(table("10:A", pile="g01 g02 g03 g04 g05 g06"), Welcome())
    assert mine(state, SeatGuest(0)).walked_out
    assert explain(seen(state), (SeatGuest(0),), (SeatGuest(1),)) == Reason("worth_a_guest")

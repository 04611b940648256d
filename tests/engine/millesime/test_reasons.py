"""What a review says is true."""

import pytest

from engine.millesime import GAME
from engine.millesime.actions import Bid, Done, Transfer
from engine.millesime.review.reasons import explain
from tests.engine.millesime.table import A, B, C, position

TILES = ("cidre", "medoc")


@pytest.mark.parametrize(
    ("phase", "better", "worse", "earlier", "last"),
    [
        ("bid", Bid(TILES, 0), Bid(TILES, 2), "keeps_jokers", "goes_later"),
        ("transfer", Done(), Transfer(A, "cidre", "medoc"), "keeps_transfers", "better_placed"),
    ],
)
def test_nothing_is_kept_for_later_in_the_last_round(phase, better, worse, earlier, last):
    views = [position(phase, round=round, cellar={"cidre": "A"}).view(A) for round in (9, 10)]
    assert [explain(view, (better,), (worse,)).code for view in views] == [earlier, last]


def test_a_bid_that_completes_one_more_order_says_how_many():
    view = position("bid", cellar={"medoc": "A", "cidre": "A"}).view(A)
    reason = explain(view, (Bid(("pomerol", "champagne"), 0),), (Bid(("pomerol", "saumur"), 0),))
    assert (reason.code, reason.figure) == ("offers_order", 2)


@pytest.mark.parametrize(("round", "beaten"), [(9, []), (10, [C])])
def test_whoever_is_behind_with_nothing_left_to_serve_in_the_last_round_has_no_chance(round, beaten):
    scores = {A: {"score": 20}, B: {"score": 32}, C: {"score": 31}}
    state = position("serve", round=round, cellar={"medoc": "A", "pomerol": "A"}, players=scores).state
    chances = GAME.analyser.forecast(state).chances(GAME.analyser.doubts[3])
    assert [seat for seat, chance in enumerate(chances) if not chance] == beaten
    assert sum(chances) == pytest.approx(1)

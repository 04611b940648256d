"""The reason that a review gives is true."""

import pytest

from engine.millesime.actions import Bid, Done, Transfer
from engine.millesime.review.reasons import explain
from tests.engine.millesime.table import A, position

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

"""Goes that are tried out in private, and the pass that is lodged in advance."""

import pytest

from engine.draft import preview
from engine.errors import IllegalAction
from engine.millesime import GAME
from engine.millesime.actions import Bid, Chef, Cognac, Done, Serve, Take, Transfer
from engine.values import Onlooker
from tests.engine.millesime.table import A, B, C, go, new_game, play, position

TWO_ORDERS = {"pomerol": "AA", "medoc": "AA"}


def tried(match, *actions):
    return preview(GAME, match.view(A), A, actions)


def test_transfers_are_complete_with_done():
    match, move = position("transfer", cellar={"cidre": "A"}), Transfer(A, "cidre", "medoc")
    half = tried(match, move, Cognac(1, 1))
    assert (half.complete, half.view.players[A].transfers) == (False, 6)
    assert Transfer(A, "medoc", "cidre") in half.legal
    assert tried(match, move, Done()).complete
    assert go(match.play_draft(A, [move, Done()])) == ("transfer", B)


def test_serving_is_complete_with_the_chef_after_the_last_order():
    match = position("serve", cellar=TWO_ORDERS)
    actions = [Serve(3, (1, 1)), Chef(1), Serve(3, (1, 2)), Chef(4)]
    assert [tried(match, *actions[:n]).complete for n in (1, 2, 3, 4)] == [False, False, False, True]
    assert tried(match, *actions).view.players[A].score == match.play_draft(A, actions).state.scores[A] == 16


def test_a_complete_draft_still_shows_the_go_that_it_ends():
    match = position("serve", round=10, cellar={"pomerol": "A", "medoc": "A"})
    view = tried(match, Serve(3, (1, 1)), Chef(2)).view
    assert (view.phase, view.turn, view.chef) == ("serve", A, 2)


def test_a_draft_does_not_run_on_from_transfers_into_serving():
    match = position("transfer", cellar=TWO_ORDERS, order=(B, C, A))
    assert go(play(match, A, Done())) == ("serve", A)
    with pytest.raises(IllegalAction, match="draft_too_long"):
        tried(match, Done(), Serve(3, (1, 1)))


def test_bids_and_takes_are_not_drafted():
    tiles = ("cidre", "medoc")
    for match, action in [(new_game(), Bid(tiles, 0)), (position("draft", pool=tiles * 3), Take(tiles))]:
        with pytest.raises(IllegalAction, match="not_in_a_draft"):
            tried(match, action)


def may_pass_in_advance(match):
    return [seat for seat in (A, B, C) if GAME.in_advance(match.view(seat)) == Done()]


def test_a_pass_can_be_lodged_from_the_draft_until_the_go_comes():
    assert may_pass_in_advance(new_game()) == []
    assert may_pass_in_advance(position("draft", turn=B)) == [A, B, C]
    assert may_pass_in_advance(position("transfer", turn=B)) == [C]
    assert may_pass_in_advance(position("serve", cellar=TWO_ORDERS)) == []
    assert GAME.in_advance(position("draft").view(Onlooker.SPECTATOR)) is None


@pytest.mark.parametrize("phase", ["draft", "transfer"])
def test_no_pass_is_offered_for_a_go_that_will_be_skipped(phase):
    players = {B: {"transfers": 0, "cognac": False}, C: {"transfers": 1, "cognac": False}}
    match = position(phase, cellar={"cidre": "ABC"}, players=players)
    assert B not in may_pass_in_advance(match)
    assert C in may_pass_in_advance(match)
    assert not GAME.legal(match.view(C))

"""Choices made in advance: the moves that they make, and when they lapse."""

import pytest

from engine.millesime.actions import Bid, Done, Take
from engine.millesime.components import FULL_HAND, WINE, hand_without
from engine.millesime.plan import NextBid, Plan, Wishes, fitted, move
from tests.engine.millesime.table import A, B, C, new_game, play, position

POOL = ("cidre", "medoc", "medoc", "saumur", "chablis", "chablis")


@pytest.mark.parametrize(
    ("wines", "taken"),
    [
        (("pomerol", "saumur", "medoc", "cidre"), Take(("medoc", "saumur"))),
        (("pomerol", "medoc"), None),
    ],
)
def test_wishes_take_the_two_best_wines_that_are_left_or_nothing(wines, taken):
    assert move(position("draft", pool=POOL).view(A), Plan(Wishes(1, wines))) == taken


def test_wishes_last_until_the_go_and_the_last_player_has_none():
    draft, plan = position("draft", pool=POOL), Plan(Wishes(1, ("cidre", "medoc")))
    assert [fitted(draft.view(seat), plan) for seat in (A, B, C)] == [Plan(), plan, Plan()]


def test_wishes_for_the_next_round_take_nothing_in_this_one():
    view, plan = position("draft", pool=POOL).view(A), Plan(Wishes(2, ("cidre", "medoc")))
    assert (move(view, plan), fitted(view, plan)) == (None, plan)


def test_the_next_bid_lapses_when_the_sealed_one_is_changed_to_use_its_tiles_or_jokers():
    plan = Plan(bid=NextBid(2, ("medoc", "medoc"), -4))
    for sealed, kept in [
        (Bid(("cidre", "saumur"), 3), plan),
        (Bid(("cidre", "medoc"), 0), Plan()),
        (Bid(("cidre", "saumur"), 4), Plan()),
    ]:
        assert fitted(play(new_game(), A, sealed).view(A), plan) == kept


def test_only_a_whole_bid_is_sealed():
    view = position("bid", round=2).view(A)
    assert move(view, Plan(bid=NextBid(2, ("medoc", "cidre"), 1))) == Bid(("cidre", "medoc"), 1)
    assert move(view, Plan(bid=NextBid(2, ("medoc",), 1))) is None


def test_never_asking_passes_on_transfers_only_and_does_not_lapse():
    plan, transfer = Plan(never_transfer=True), position("transfer").view(A)
    assert (move(transfer, plan), move(transfer, Plan()), fitted(transfer, plan)) == (Done(), None, plan)
    assert move(position("chef").view(A), plan) is None


def test_the_only_legal_move_needs_no_plan():
    last_two = hand_without(FULL_HAND, [wine for wine in WINE if wine != "cidre"] * 2)
    for jokers, forced in ((0, Bid(("cidre", "cidre"), 0)), (1, None)):
        view = position("bid", round=10, players={A: {"tiles": last_two, "jokers": jokers}}).view(A)
        assert move(view, Plan()) == forced

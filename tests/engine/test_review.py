"""The review of a finished game, in the games that judge decisions."""

from dataclasses import replace
from functools import cache

import msgspec
import pytest

from engine import registry
from engine.arena import bot, play_out, random_play
from engine.chance import Chance
from engine.judging import advantage
from engine.match import Match, Setup
from engine.millesime.actions import Bid, Cognac, Done, Transfer
from engine.options import settle
from engine.record import Record
from engine.review import Estimate
from engine.reviewing import MOST_MOVES, SURE, decode, review_of
from tests.engine.millesime.table import position
from tests.support.card_sets import random_pile
from tests.support.long_games import long_record

LUIGI, MILLESIME = registry.games()["da-luigi"], registry.games()["millesime"]
SHORT = {
    "da-luigi": (LUIGI, {"guests": 3, "edition": "full"}, None),
    "another pile": (LUIGI, {"guests": 3}, random_pile(Chance("pile"))),
    "millesime": (MILLESIME, {"rounds": 4}, None),
}


@cache
def random_against_normal(name):
    game, options, cards = SHORT[name]
    setup = Setup(settle(game.options, options), 2, 0, "review", cards)
    match = play_out(game, setup, [random_play(game), bot(game, "normal")])
    return review_of(match), list(Record(match, ()).positions())


@pytest.fixture(params=SHORT)
def reviewed(request):
    return random_against_normal(request.param)


def test_chances_add_up_to_one_after_every_move_and_end_with_the_winner(reviewed):
    review, positions = reviewed
    assert [sum(chances) for chances in review.chances] == pytest.approx([1] * len(positions))
    assert review.chances[-1].index(1) == positions[-1].result.winners[0]
    assert len(set(review.chances)) > 5


def test_a_random_player_gives_up_more_than_normal(reviewed):
    random, normal = reviewed[0].seats
    assert random.loss > normal.loss


def test_turning_points_are_costly_decisions_and_their_better_turns_can_be_played(reviewed):
    review, positions = reviewed
    losses = {it.move: it.loss for it in review.decisions if it.seat == 0 and it.loss}
    remarks = review.seats[0].turning_points
    sure = sum(loss >= SURE * positions[0].game.analyser.judge.tolerance for loss in losses.values())
    assert len(remarks) == min(3, max(1, sure))
    assert all(remark.points == losses[remark.move] for remark in remarks)
    for remark in remarks:
        before = positions[remark.move]
        assert positions[remark.move + 1].moves[-1].action == remark.worse[0] != remark.better[0]
        assert before.play_draft(0, remark.better).state != before.play_draft(0, remark.worse).state


def test_the_move_that_is_praised_was_played(reviewed):
    review, positions = reviewed
    praised = review.seats[1].best_move
    assert positions[-1].moves[praised.move].action == praised.better[0] != Done()


def test_a_review_is_read_back_as_it_was_stored(reviewed):
    review, positions = reviewed
    assert decode(positions[0].game, msgspec.json.encode(review).decode()) == review


def test_one_players_luck_is_the_others_bad_luck(reviewed):
    first, second = reviewed[0].seats
    assert first.luck == -second.luck != 0


def test_a_rivals_sealed_bid_changes_ones_luck_and_neither_verdict_nor_chances():
    def review_after(sealed):
        match = Match.begin(MILLESIME, Setup(settle(MILLESIME.options, {"rounds": 2}), 2, 0, "seed"))
        match = match.play(0, sealed).play(1, Bid(("medoc", "pomerol"), 0))
        while not match.result:
            seat = match.waiting_for[0]
            match = match.play(seat, MILLESIME.hint(match.view(seat)).action)
        return review_of(match)

    low, high = review_after(Bid(("cidre", "muscadet"), 0)), review_after(Bid(("champagne", "champagne"), 2))
    assert low.decisions[1] == high.decisions[1]
    assert low.chances[:2] == high.chances[:2]
    assert low.seats[1].luck != high.seats[1].luck


@pytest.mark.parametrize(
    ("gap", "points"), [(Estimate(9, 1), 9), (Estimate(9, 5), 0), (Estimate(1, 0), 0), (Estimate(-9, 1), 0)]
)
def test_a_difference_within_the_noise_of_the_search_is_no_mistake(gap, points):
    judge = replace(MILLESIME.analyser.judge, compare=lambda *_: gap)
    assert advantage(judge, "a view", "one move", "another") == points


def test_of_a_huge_game_only_so_many_moves_are_looked_at():
    match, forecasts = long_record(3000).match, []
    analyser = match.game.analyser
    counting = replace(analyser, forecast=lambda state: forecasts.append(state) or analyser.forecast(state))
    review = review_of(msgspec.structs.replace(match, game=replace(match.game, analyser=counting)))
    assert (len(review.chances), len(forecasts), review.complete) == (3001, MOST_MOVES, False)


def test_a_move_that_can_still_be_made_in_the_same_go_is_not_lost_by_making_another_first():
    helpless = {1: {"transfers": 0, "cognac": False}}
    match = position("transfer", seats=2, round=10, cellar={"pomerol": "A", "cidre": "A"}, players=helpless)
    completing, idle = Transfer(0, "cidre", "medoc"), Cognac(1, 4)
    judge, view = MILLESIME.analyser.judge, match.view(0)
    assert advantage(judge, view, completing, Done()) > 0 == advantage(judge, view, completing, idle)


def test_the_reason_for_a_go_at_transfers_is_that_of_its_first_step():
    cellar = {"pomerol": "A", "saumur": "A", "champagne": "B", "cidre": "B"}
    view, explain = position("transfer", seats=2, cellar=cellar).view(0), MILLESIME.analyser.judge.explain
    own, spoiler = Transfer(0, "saumur", "medoc"), Transfer(1, "cidre", "sancerre")
    reasons = [
        explain(view, (*steps, Done()), (Done(),)).code
        for steps in ((own, spoiler), (spoiler, own), (Cognac(5, 1), own))
    ]
    assert reasons == ["completes_order", "breaks_order", "blocks_rival"]

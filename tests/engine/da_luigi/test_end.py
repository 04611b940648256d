import pytest
from msgspec.structs import replace

from engine.da_luigi import GAME
from engine.da_luigi.actions import Buy, SeatGuest, Welcome
from engine.da_luigi.events import BagRefilled, FinalRound, Skipped, TurnBegan
from engine.values import Result
from tests.engine.da_luigi.audit import check_pieces
from tests.engine.da_luigi.positions import outcome, play, refusal, table
from tests.engine.da_luigi.random_games import random_game


def test_l17_after_the_last_card_everybody_has_one_serve_turn_ending_with_who_drew_it():
    played = outcome(table("60:A", "60:B", "60:C", pile="g26", turn=1), Welcome(), SeatGuest(1))
    assert played.events[-2:] == (FinalRound(1), TurnBegan(2))
    state, turns = played.state, []
    assert refusal(state, Welcome()) == "pile_empty"
    for stall in (1, 2, 3):
        assert GAME.result(state) is None
        turns.append((state.turn, state.last_turns))
        state = play(state, Buy(1, stall))
    assert turns == [(2, 3), (0, 2), (1, 1)]
    assert (state.phase, GAME.waiting_for(state)) == ("over", ())


def test_l17_a_player_with_no_guest_is_skipped():
    played = outcome(table("60:A", "", "60:C", pile="g26"), Welcome(), SeatGuest(0))
    assert played.events[-3:] == (FinalRound(0), Skipped(1), TurnBegan(2))
    assert played.state.last_turns == 2


def test_l17_an_empty_market_leaves_only_a_welcome_and_then_skips_everybody():
    state = replace(table("60:A", pile="g26", stalls="- | - | -\n" * 4), bag=())
    assert GAME.legal(GAME.view(state, 0)) == [Welcome()]
    played = outcome(state, Welcome(), SeatGuest(0))
    assert played.events[-2:] == (Skipped(1), Skipped(0))
    assert played.state.phase == "over"


def test_l18_served_guests_less_lemons_plus_bouquets_and_equal_scores_share_the_place():
    state = table(
        "| served g36 g02 | lemons 2",
        "| served g17 | bouquets 1",
        "60:g69(water [salad] [pizza] [dessert]) | lemons 1",
        phase="over",
    )
    assert GAME.result(state) == Result(scores=(5, 5, -1), winners=(0, 1), places=(1, 1, 3))


@pytest.mark.parametrize("edition", ["basic", "full"])
def test_random_play_keeps_every_piece_through_an_empty_bag_and_a_short_last_welcome(edition):
    emptied_bags = short_welcomes = 0
    for seed in range(5):
        for match in random_game(edition, 4, str(seed)):
            check_pieces(match.state)
        emptied_bags += any(isinstance(event, BagRefilled) for event in match.events)
        short_welcomes += len(match.state.welcomed) < 5
    assert emptied_bags
    assert short_welcomes

"""The play-outs on arrays, beside the outline of a single restaurant, which is tested against the rules."""

import numpy as np
import pytest

from engine.bots import Mind
from engine.chance import Chance
from engine.da_luigi import GAME
from engine.da_luigi.bots import outline, shopping
from engine.da_luigi.bots.experience import experience_of
from engine.da_luigi.bots.memory import memory_of
from engine.da_luigi.bots.playouts import restaurants
from engine.da_luigi.bots.playouts.choosing import take_turn
from engine.da_luigi.bots.playouts.games import Games, leads
from engine.da_luigi.bots.playouts.guesses import Hidden
from engine.da_luigi.bots.playouts.network import trained
from engine.da_luigi.bots.playouts.restaurants import POINT, Restaurants, counted
from engine.da_luigi.bots.playouts.shopping import IMPOSSIBLE, purchases
from engine.da_luigi.bots.playouts.worths import Appraiser
from engine.da_luigi.bots.position import position_of
from engine.da_luigi.bots.taste import worth
from engine.da_luigi.cards import DECK
from engine.da_luigi.components import ALL_CUBES
from engine.options import settle
from tests.engine.da_luigi.positions import seen
from tests.engine.da_luigi.random_games import random_game, random_states

TASTE = experience_of(full=False, seats=2).tastes[3]
APPRAISER, ONLY_TASTE = Appraiser([TASTE], most_points=5, most_missing=4), np.array([0])
TURNS = [state for state in random_states(4) if state.phase == "turn"]
OUTLINES = [outline.outline_of(seen(state).active) for state in TURNS]


def test_many_restaurants_are_worth_what_each_is_alone():
    worths = APPRAISER.worths(Restaurants.of(OUTLINES), ONLY_TASTE) / POINT
    assert worths == pytest.approx([worth(TASTE, each) for each in OUTLINES], abs=0.05)


def test_newcomers_are_seated_as_one_at_a_time():
    cards = [Chance("card", number).choice(DECK) for number in range(len(OUTLINES))]
    guests = np.array([(*counted(card.wants), card.points, 1) for card in cards], np.int8).T
    together = restaurants.seated(
        Restaurants.of(OUTLINES), guests, np.array([it.minutes // 10 - 1 for it in cards])
    )
    singly = [outline.seated(each, card, specials=False) for each, card in zip(OUTLINES, cards, strict=True)]
    assert all(map(np.array_equal, together, Restaurants.of(singly)))


def test_a_quick_purchase_is_never_better_than_the_best_way_to_make_it_and_mostly_as_good():
    own = Restaurants(*(part[..., None, :] for part in Restaurants.of(OUTLINES)))
    markets = np.array([[counted(stall) for row in it.market for stall in row] for it in TURNS], np.int8).T
    quick = purchases(APPRAISER, own, markets, ONLY_TASTE, swaps=False).worths.T
    shortfalls = []
    for state, start, worths in zip(TURNS, OUTLINES, quick, strict=True):
        exact = [points for points, _ in shopping.purchases(TASTE, start, state.market, swaps=False).values()]
        shortfalls += [a - b / POINT for a, b in zip(exact, worths[worths > IMPOSSIBLE], strict=True)]
    assert min(shortfalls) > -0.05
    assert np.median(shortfalls) < 0.05


@pytest.mark.parametrize(("edition", "seats"), [("basic", 2), ("full", 3)])
def test_a_player_who_asks_the_network_beats_those_who_go_by_taste(edition, seats):
    """It fails if the features change and the network is not trained again."""
    deals = [GAME.setup(settle(GAME.options, {"edition": edition}), seats, 0, str(n)) for n in range(20)]
    starts, hidden, won = [position_of(seen(state)) for state in deals], Hidden(DECK, ALL_CUBES), []
    for seat in range(seats):
        games = Games(starts, hidden, 10, Chance("network", seat), starts[0].experience, shared=False)
        while not games.over:
            take_turn(games, trained()) if games.turn == seat else games.play_by_taste()
        won.append(leads(games.worths())[seat])
    assert np.mean(won) > POINT / 2


def test_hard_remembers_every_score_though_the_rivals_cards_are_face_down():
    for match in random_game("full", 3, "seed"):
        remembered = memory_of(Mind(match.view(0), match.events, "hard", "whim")).scores
        assert remembered == tuple(restaurant.score for restaurant in match.state.restaurants)

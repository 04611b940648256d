"""Da Luigi's part in the random-play test."""

from collections import Counter
from itertools import combinations_with_replacement

from msgspec.structs import replace

from engine.da_luigi.cards import CARDS
from engine.da_luigi.components import GOODS
from tests.support.card_sets import random_pile

CUBES = Counter(water=20, wine=18, salad=16, pizza=14, pasta=12, dessert=10)
PLACES = (60, 50, 40, 30, 20, 10)
STARTERS = ["start-40", "start-60"]


def cards_in(restaurant):
    return [*(guest.id for guest in restaurant.guests), *restaurant.served, *restaurant.walked_out]


def cards_drawn(state):
    cards = [*state.pile, *([state.arriving] if state.arriving else [])]
    return cards + [card for each in state.restaurants for card in cards_in(each) if card not in STARTERS]


def check_pieces(state, guests=12, **_):
    cubes = Counter(state.bag + state.discarded)
    cubes.update(good for row in state.market for stall in row for good in stall)
    for restaurant in state.restaurants:
        cubes.update(restaurant.store)
        for guest in restaurant.guests:
            cubes.update(guest.served)
            cubes.subtract(guest.stand_ins)
        check_restaurant(state, restaurant)
    assert cubes == CUBES
    assert cubes.total() == 90

    drawn = cards_drawn(state)
    assert len(drawn) == len(set(drawn)) == guests * len(state.restaurants)


def check_restaurant(state, restaurant):
    assert sorted(card for card in cards_in(restaurant) if card in STARTERS) == STARTERS
    places = [guest.minutes for guest in restaurant.guests]
    assert places == [place for place in PLACES if place in places]
    shopping = restaurant.seat == state.turn and state.phase in ("pay", "serve")
    for guest in restaurant.guests:
        assert Counter(guest.stand_ins) <= Counter(guest.served) < Counter(guest.card.wants)
        assert shopping or not set(guest.missing) & set(restaurant.store)

    specials = Counter(CARDS[card].special for card in cards_in(restaurant) if state.edition == "full")
    balance = specials["bouquet"] - specials["lemon"] - len(restaurant.walked_out)
    assert (restaurant.bouquets, restaurant.lemons) == (max(balance, 0), max(-balance, 0))


def disguise(state, viewer, chance):
    """Another seed, bag and pile, and other cards face down in the rivals' restaurants."""
    secret = state.phase != "over" and not state.open_scores
    hidden = [each for each in state.restaurants if each.seat != viewer and secret]
    shown = set(cards_drawn(state)) - {*state.pile, *(card for each in hidden for card in each.served)}
    cards = list(chance.shuffled(card for card in state.deck.ids if card not in shown))
    return replace(
        state,
        seed=chance.seed(),
        bag=chance.shuffled(state.bag),
        pile=tuple(cards.pop() for _ in state.pile),
        restaurants=tuple(
            replace(each, served=tuple(it if it in STARTERS else cards.pop() for it in each.served))
            if each in hidden
            else each
            for each in state.restaurants
        ),
    )


def candidates(state):
    wishes = [{"good": good, "minutes": minutes} for good in GOODS for minutes in PLACES]
    pays = [["dessert", "dessert"]]
    if state.phase == "swap":
        pays += [["water", "water"], ["dessert"] * 3, *combinations_with_replacement(sorted(GOODS), 4)]
    return [
        {"type": "welcome"},
        {"type": "done"},
        *({"type": "buy", "row": row, "stall": stall} for row in (1, 2, 3, 4) for stall in (1, 2, 3)),
        *({"type": "push", "minutes": minutes} for minutes in PLACES),
        *({"type": "seat", "seat": seat} for seat in range(4)),
        *({"type": "discard", "good": good} for good in GOODS),
        *({"type": "serve", **wish} for wish in wishes),
        *({"type": "swap", "pay": pay, **wish} for pay in pays for wish in wishes),
    ]


def random_set(seats, chance):
    """Often with no card to spare."""
    return random_pile(chance, 12 * seats + chance.choice([0, 0, 30]))

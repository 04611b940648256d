"""The rule of thumb for a bid: the draft that would follow it, against each rival's likely tiles."""

from collections.abc import Iterator
from itertools import product
from math import exp
from typing import TypeAlias

from engine.millesime.actions import Bid
from engine.millesime.bots.worth import Rated, pair_worths
from engine.millesime.components import (
    FULL_HAND,
    JOKER_VALUE,
    JOKERS,
    ROUNDS,
    WINE,
    Pair,
    bid_total,
    hand_without,
)
from engine.millesime.legal import pairs_in
from engine.millesime.view import View
from engine.values import Seat, without

Worths: TypeAlias = dict[Pair, float]

OWN_PAIRS = 14  # so many get a closer look
RIVAL_PAIRS = 6  # which they are tried against, of all the rivals together
UNSURE = 1.5  # about how far a rival's total strays from the guess at it
# Points, while there are later bids to keep them for.
TILE_WORTH = 1.6  # for each unit of a tile's value
JOKER_WORTH = 3.0

_TOTAL: dict[Pair, int] = {pair: bid_total(pair) for pair in product(WINE, WINE)}


def rate_bids(view: View, seat: Seat) -> Iterator[Rated]:
    """What the draft should bring, less what the tiles and jokers would be worth later."""
    worths, rivals = _worths(view), without(view.order, seat)
    prices, tile_price = _joker_prices(view, seat), _tile_price(view)
    guesses = [
        (tiles, worths[rival], _TOTAL[tiles] + _head_start(view, rival, seat))
        for rival in rivals
        for tiles in _at_a_glance(view, rival, worths)[: RIVAL_PAIRS // len(rivals)]
    ]
    for tiles in _at_a_glance(view, seat, worths)[:OWN_PAIRS]:
        gains = [0.0] * len(prices)
        for other, theirs, total in guesses:
            splits = _splits(tiles, other, worths[seat], theirs, len(rivals))
            as_first, as_second = max(splits), min(splits)
            for jokers in range(len(prices)):
                first = 1 / (1 + exp((total - _TOTAL[tiles] - JOKER_VALUE * jokers) / UNSURE))  # the odds
                gains[jokers] += first * as_first + (1 - first) * as_second
        for jokers, price in enumerate(prices):
            yield gains[jokers] / len(guesses) - price - tile_price * _TOTAL[tiles], Bid(tiles, jokers)


def likely_pairs(view: View, seat: Seat) -> list[Pair]:
    """All the pairs behind a seat's screen, best first."""
    return _at_a_glance(view, seat, _worths(view))


def _worths(view: View) -> dict[Seat, Worths]:
    return {seat: pair_worths(view, seat, tuple(_TOTAL)) for seat in view.order}


def _at_a_glance(view: View, seat: Seat, worths: dict[Seat, Worths]) -> list[Pair]:
    """Cheap tiles that suit the seat and no rival come first. A rival's screen follows from their bids."""
    mine, theirs = worths[seat], [worths[rival] for rival in without(view.order, seat)]
    price = _tile_price(view)

    def worth(tiles: Pair) -> float:
        first = min(0.95, max(0.05, (_TOTAL[tiles] - 2) / 9))  # the odds of going first
        tempting = sum([each[tiles] for each in theirs]) / len(theirs)
        return mine[tiles] * (1 + first) / 2 - tempting * (1 - first) / len(theirs) - price * _TOTAL[tiles]

    player = view.players[seat]
    screen = hand_without(FULL_HAND, player.tiles_played) if player.tiles is None else player.tiles
    return sorted(pairs_in(screen), key=worth, reverse=True)


def _splits(tiles: Pair, other: Pair, mine: Worths, theirs: Worths, rivals: int) -> tuple[float, ...]:
    """The lead from each way in which two players can share their four tiles."""
    (a, b), (c, d) = tiles, other
    return (
        mine[a, b] - theirs[c, d] / rivals,
        mine[a, c] - theirs[b, d] / rivals,
        mine[a, d] - theirs[b, c] / rivals,
        mine[b, c] - theirs[a, d] / rivals,
        mine[b, d] - theirs[a, c] / rivals,
        mine[c, d] - theirs[a, b] / rivals,
    )


def _head_start(view: View, rival: Seat, seat: Seat) -> float:
    """What a rival should add to their tiles: an even share of their jokers, and half a point for a tie."""
    ration = (JOKERS - view.players[rival].jokers_played) / (view.rounds + 1 - view.round)
    return JOKER_VALUE * ration + (0.5 if view.order.index(rival) > view.order.index(seat) else -0.5)


def _tile_price(view: View) -> float:
    """Nothing in the last round, or in a game that leaves half of the tiles over."""
    scarcity = max(0, 2 * view.rounds / ROUNDS - 1)
    return TILE_WORTH * scarcity if view.round < view.rounds else 0


def _joker_prices(view: View, seat: Seat) -> list[float]:
    """Of none, one, two and so on, as far as is worth a thought. Those that would be left over are free."""
    held, later = view.players[seat].jokers, view.rounds - view.round
    assert held is not None
    most, useful = min(held, 2 + held // (later + 1)), 2 * later
    return [JOKER_WORTH * (min(held, useful) - min(held - spent, useful)) for spent in range(most + 1)]

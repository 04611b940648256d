"""What the network is told about many games at once. The features are small whole numbers."""

import numpy as np

from engine.da_luigi.bots.playouts.games import Games
from engine.da_luigi.bots.playouts.restaurants import (
    MISSING,
    POINTS,
    PRESENT,
    Array,
    along,
    best,
    flags,
    total,
)
from engine.da_luigi.components import GOODS, ROWS, STALLS

_MOST_POINTS = 5  # as on the usual cards. What a dearer guest is worth beyond that is left to the tastes
_MOST_WELCOMES = 8  # a larger pile counts as one of so many
_MOST_SEATS = 4
_RARE = slice(GOODS.index("pizza"), None)
_CLOCKS = np.repeat(np.arange(len(ROWS), dtype=np.int8), len(STALLS))  # by stall
_SCALE = np.float32(1 / 2)  # brings a restaurant's features near to 1, where a network learns best


def inputs(games: Games) -> Array:
    """By input, seat and game: the seat's restaurant, its average rival's, when it plays, and the table."""
    playing = games.waits() < games.turns_left
    restaurants = np.concatenate([*_orders(games), *_offers(games)]) * flags(playing)
    waits = _one_of(np.where(playing, games.waits(), _MOST_SEATS), _MOST_SEATS + 1)
    table, size = np.concatenate(_table(games)), len(restaurants)

    result = np.empty((2 * size + len(waits) + len(table), *playing.shape), np.float32)
    own, rivals, rest = np.split(result, (size, 2 * size))
    np.multiply(restaurants, _SCALE, out=own)
    others = restaurants.sum(1, np.int16, keepdims=True) - restaurants
    np.multiply(others, _SCALE / (games.seats - 1), out=rivals)
    rest[: len(waits)], rest[len(waits) :] = waits, table[:, None]
    return result


def _orders(games: Games) -> list[Array]:
    """By place, what its guest misses and pays. By good, what is wanted and what is in store."""
    guests, store, _ = games.restaurants
    missing, points = guests[:, MISSING].swapaxes(0, 1), np.minimum(guests[:, POINTS], _MOST_POINTS)
    misses = [flags(total(missing) == count) for count in (1, 2, 3, 4)]
    by_place = [*misses, points, points * misses[0], points * misses[1], total(missing[_RARE])]
    return [*by_place, total(guests[:, MISSING]), store, flags(store > 0)]


def _offers(games: Games) -> list[Array]:
    """How well the best stall of each row suits a restaurant, and whose order each row could complete."""
    guests = games.restaurants.guests
    missing, points = guests[:, MISSING], np.minimum(guests[:, POINTS], _MOST_POINTS)
    stalls = games.market[:, :, None]  # by good, stall, any seat, and game
    completes = (missing[:, :, None] <= stalls).all(1) * guests[:, None, PRESENT]
    useful, earned = total(np.minimum(total(missing)[:, None], stalls)), total(completes * points[:, None])
    appeal = 2 * useful + earned + total(completes)
    by_row = [_by_row(it).max(0) for it in (useful, earned, total(completes), appeal)]
    by_row += [total(_by_row(appeal)), *_by_row(completes.swapaxes(0, 1)).max(0)]

    # The best of all stalls, the next best, and the best that is left once the player on turn has theirs.
    appeal = (appeal + 2 * (_CLOCKS.max() - along(_CLOCKS, 3))) * flags(total(stalls) > 0)
    others = flags(best(appeal.astype(np.int32)) != along(np.arange(len(appeal)), 3))
    favourites = [(appeal * it).max(0) // 2 for it in (1, others, others[:, games.turn, None])]
    return [*by_row, np.stack(favourites)]


def _table(games: Games) -> list[Array]:
    """How near each row is to its refill, how much of the pile is left, and which game this is."""
    stalls_left = total(_by_row(flags(total(games.market) > 0)))
    welcomes = np.minimum(-(-games.pile // (games.seats + 1)), _MOST_WELCOMES)
    everywhere = np.ones_like(games.pile)
    return [
        *_one_of(stalls_left, len(STALLS)),
        _one_of(welcomes, _MOST_WELCOMES + 1),
        _one_of(everywhere * games.seats, _MOST_SEATS + 1)[2:],
        _one_of(everywhere * games.full, 2),
    ]


def _one_of(values: Array, count: int) -> Array:
    """A flag for each value below `count`, as a new first axis."""
    return flags(values == along(np.arange(count), values.ndim + 1))


def _by_row(by_stall: Array) -> Array:
    """The first axis becomes two: the stall within its row, and the row."""
    return by_stall.reshape(len(ROWS), len(STALLS), *by_stall.shape[1:]).swapaxes(0, 1)

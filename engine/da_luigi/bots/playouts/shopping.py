"""A quick serve turn in many games at once. Each clock is paid where it does least harm."""

from typing import NamedTuple

import numpy as np

from engine.da_luigi.bots.playouts.restaurants import (
    MISSING,
    PLACES,
    POINT,
    POINTS,
    Array,
    Restaurants,
    along,
    best,
    cashed_in,
    flags,
    pushed,
    served,
    total,
)
from engine.da_luigi.bots.playouts.worths import Appraiser
from engine.da_luigi.components import ANY_CUBES, GOODS, ROWS, STALLS, TWO_DESSERTS

IMPOSSIBLE = -10_000 * POINT
_DESSERT = GOODS.index("dessert")


class Purchases(NamedTuple):
    """By stall: the restaurant after buying it, and its worth then, or `IMPOSSIBLE`."""

    after: Restaurants
    worths: Array

    def or_better(self, others: "Purchases") -> "Purchases":
        better = others.worths > self.worths
        return Purchases(others.after.where(better, self.after), np.maximum(self.worths, others.worths))

    def of(self, stall: Array) -> Restaurants:
        chosen = flags(stall == along(np.arange(len(self.worths)), 2))
        return Restaurants(*((part * chosen).sum(-2, part.dtype, keepdims=True) for part in self.after))


def purchases(
    appraiser: Appraiser,
    own: Restaurants,
    market: Array,
    taste: Array,
    *,
    swaps: bool,
    from_the_door: bool = True,
) -> Purchases:
    after = served(own, market, from_the_door=from_the_door)
    for row in ROWS[:-1]:  # each row costs a clock more than the one before
        paying = after.between(row * len(STALLS), None)
        paying.become(pushed(paying, appraiser.cheapest_push(paying, taste)))
    closed = (total(market) == 0) | (own.pattern() == 0)

    def appraised(restaurants: Restaurants) -> Purchases:
        return Purchases(restaurants, np.where(closed, IMPOSSIBLE, appraiser.worths(restaurants, taste)))

    plain = appraised(cashed_in(after))
    return plain.or_better(appraised(_swapped(plain.after))) if swaps else plain


def _swapped(restaurants: Restaurants) -> Restaurants:
    """A stand-in for the dearest guest who misses one cube, where the store can pay for it (L20)."""
    guests, store, gained = restaurants
    nearly = flags(total(guests[:, MISSING].swapaxes(0, 1)) == 1)
    desserts = store[_DESSERT] >= len(TWO_DESSERTS)
    possible = nearly.any(0) & (desserts | (total(store) >= ANY_CUBES))
    place = best((guests[:, POINTS] + np.int32(1)) * nearly)
    guests, store = guests.copy(), store.copy()
    guests[:, MISSING] *= flags(~possible | (place != along(np.arange(PLACES), place.ndim + 1)))[:, None]
    store[_DESSERT] -= flags(possible & desserts) * len(TWO_DESSERTS)
    due = flags(possible & ~desserts) * ANY_CUBES
    for kept in (1, 0):  # duplicates go first, and common goods before rare ones
        for cubes in store:
            paid = np.minimum(np.maximum(cubes - kept, 0), due)
            cubes -= paid
            due -= paid
    return cashed_in(Restaurants(guests, store, gained))

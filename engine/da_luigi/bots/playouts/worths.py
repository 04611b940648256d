"""What many restaurants are worth at once. It agrees with `taste.worth`."""

from collections.abc import Callable, Sequence

import numpy as np

from engine.da_luigi.bots.playouts.restaurants import (
    MISSING,
    PLACES,
    POINT,
    POINTS,
    PRESENT,
    Array,
    Restaurants,
    along,
    best,
    flags,
    places_in,
    total,
)
from engine.da_luigi.bots.taste import FULL_STORE, RARITY, Taste, guest_worth, queue_of, stake
from engine.da_luigi.components import GOODS

_QUEUES = np.array([queue_of(places_in(pattern)) for pattern in range(2**PLACES)], np.int32)
_RARITIES = np.array([round(RARITY[good] * 100) for good in GOODS], np.int16)  # in hundredths
_NEVER = 1000 * POINT


class Appraiser:
    """Each method takes `taste`: for each restaurant, an index into the tastes that it was made with."""

    def __init__(self, tastes: Sequence[Taste], most_points: int, most_missing: int) -> None:
        # A kind of guest is a number of points and of missing cubes. Kind 0 is an empty place.
        self._points = most_points + 1
        kinds = [(points, missing) for missing in range(most_missing + 1) for points in range(self._points)]
        self._kinds = len(kinds)

        def by_kind(worth: Callable[[Taste, int, int, int], float]) -> Array:
            return _whole(
                [[[worth(it, *kind, at + 1) for kind in kinds] for at in range(PLACES)] for it in tastes]
            )

        self._guests = by_kind(lambda taste, points, missing, steps: (
            guest_worth(taste, points, missing, steps) if missing else points
        ))  # fmt: skip
        self._doors = by_kind(lambda taste, points, missing, _: (
            taste.queue + taste.door * stake(points, missing) if missing else 0
        ))  # fmt: skip
        # What a guest loses by a push. From the first place, it leads to a lemon.
        self._pushes = np.diff(self._guests, axis=1, prepend=np.int32(-POINT))
        self._weights = _whole([
            (it.crowd, it.idle, it.variety, it.workload, it.cube, it.surplus, it.kind, it.scarcity, it.rarity)
            for it in tastes
        ]).T  # fmt: skip
        self.tempo = _whole([taste.tempo for taste in tastes])

    def worths(self, restaurants: Restaurants, taste: Array) -> Array:
        guests, store, gained = restaurants
        entries, wanted = self._entries(guests, taste), total(guests[:, MISSING])
        count, missing = total(guests[:, PRESENT]), total(wanted).astype(np.int32)
        cubes, stocked, rarities = total(store), flags(store > 0), along(_RARITIES, store.ndim)
        crowd, idle, variety, workload, cube, surplus, kind, scarcity, rarity = self._weights[:, taste]
        worths: Array = (
            gained
            + total(self._guests.take(entries))
            + _QUEUES.take(restaurants.pattern()) * self._doors.take(entries[0])
            + crowd * (count * count)
            + idle * (count == 0)
            + variety * total(flags(wanted > 0))
            + workload * (missing * missing)
            + cube * cubes
            + surplus * (np.maximum(cubes, FULL_STORE) - FULL_STORE)
            + kind * total(stocked)
            + (scarcity * total(wanted * rarities) + rarity * total(stocked * rarities)) // 100
        )
        return worths

    def cheapest_push(self, restaurants: Restaurants, taste: Array) -> Array:
        """The place where a clock does least harm to those whom it moves."""
        present = restaurants.guests[:, PRESENT]
        harm = self._pushes.take(self._entries(restaurants.guests, taste)) * present
        for place in range(1, PLACES):
            harm[place] += harm[place - 1] * present[place]
        return best(present * np.int32(_NEVER) - harm)

    def _entries(self, guests: Array, taste: Array) -> Array:
        """Where each guest is found in the tables by taste, place and kind."""
        kind = total(guests[:, MISSING].swapaxes(0, 1)) * np.int16(self._points) + guests[:, POINTS]
        entries: Array = (taste * PLACES + along(np.arange(PLACES), kind.ndim)) * self._kinds + kind
        return entries


def _whole(points: object) -> Array:
    whole: Array = np.rint(np.array(points) * POINT).astype(np.int32)
    return whole

"""Many restaurants at once, and what the rules do to them. `outline.py` does the same for one."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.da_luigi.bots.outline import Outline
from engine.da_luigi.components import GOODS, STEP, Cubes
from engine.da_luigi.strip import Places, shifted

Array: TypeAlias = NDArray[Any]

POINT = 1000
PLACES = 6  # counted from the door: place 0 is 10 minutes

# A guest is a count for each good that they miss, then their points, then 1. An empty place is all 0.
MISSING = slice(len(GOODS))
POINTS, PRESENT = len(GOODS), len(GOODS) + 1


class Restaurants(NamedTuple):
    guests: Array  # by place, by field of the guest, and then any axes
    store: Array  # by good, and then the same axes
    gained: Array

    @classmethod
    def of(cls, outlines: Sequence[Outline]) -> "Restaurants":
        guests = np.zeros((PLACES, PRESENT + 1, len(outlines)), np.int8)
        for index, outline in enumerate(outlines):
            for minutes, (points, missing) in zip(outline.places, outline.orders, strict=True):
                guests[minutes // STEP - 1, :, index] = (*counted(missing), points, 1)
        store = np.array([counted(outline.store) for outline in outlines], np.int8).T
        return cls(guests, store, np.array([round(it.gained * POINT) for it in outlines], np.int32))

    def between(self, start: int, end: int | None) -> "Restaurants":
        """Those in this stretch of the axis before the last, without a copy."""
        return Restaurants(*(part[..., start:end, :] for part in self))

    def become(self, others: "Restaurants") -> None:
        for part, new in zip(self, others, strict=True):
            part[:] = new

    def where(self, chosen: Array, others: "Restaurants") -> "Restaurants":
        """These where `chosen` holds, and else the others. On small numbers it beats `np.where` tenfold."""
        return Restaurants(
            *(old + (new - old) * flags(chosen) for new, old in zip(self, others, strict=True))
        )

    def pattern(self) -> Array:
        """The places that are taken, as bits."""
        return total(self.guests[:, PRESENT] * along(_BITS, self.guests.ndim - 1))


def counted(cubes: Cubes) -> tuple[int, ...]:
    return tuple(map(cubes.count, GOODS))


def flags(holds: Array) -> Array:
    return holds.view(np.int8)


def total(array: Array) -> Array:
    """Over the first axis, without widening the numbers."""
    summed: Array = np.add.reduce(array, dtype=array.dtype)
    return summed


def along(values: Array, axes: int) -> Array:
    """These values as the first of so many axes."""
    return values.reshape(-1, *(1,) * (axes - 1))


def best(worths: Array) -> Array:
    """As `argmax` over a first axis of up to 16, which numpy does slowly."""
    index: Array = (worths * 16 + along(np.arange(len(worths), dtype=np.int32), worths.ndim)).max(0) & 15
    return index


def places_in(pattern: int) -> Places:
    return tuple((place + 1) * STEP for place in reversed(range(PLACES)) if pattern >> place & 1)


def _chain(pattern: int, place: int) -> int:
    """The places whose guests move when this one is cleared, as bits."""
    before = places_in(pattern)
    moves = zip(before, shifted(before, (place + 1) * STEP), strict=True)
    return sum(1 << minutes // STEP - 1 for minutes, to in moves if to != minutes)


_BITS = np.array([1 << place for place in range(PLACES)], np.int8)
_CHAINS = np.array([[_chain(pattern, at) for pattern in range(2**PLACES)] for at in range(PLACES)], np.int8)


def pushed(restaurants: Restaurants, place: Array) -> Restaurants:
    guests, chain = restaurants.guests, _CHAINS.take(place * 2**PLACES + restaurants.pattern())
    moving = guests * flags(chain & along(_BITS, chain.ndim + 1) != 0)[:, None]
    guests = guests - moving
    guests[:-1] += moving[1:]
    return Restaurants(guests, restaurants.store, restaurants.gained - moving[0, PRESENT] * np.int32(POINT))


def served(restaurants: Restaurants, cubes: Array, *, from_the_door: bool) -> Restaurants:
    """The cubes complete what orders they can, and the rest go to whoever wants them, or to the store.

    A guest who has everything stays until `cashed_in`, since the clocks must be paid first.
    """
    guests = np.empty((PLACES, PRESENT + 1, *cubes.shape[1:]), np.int8)
    guests[:], cubes = restaurants.guests, cubes.copy()
    in_order = guests[:: 1 if from_the_door else -1, MISSING]
    for missing in in_order:
        given = missing * flags((missing <= cubes).all(0))
        missing -= given
        cubes -= given
    for missing in in_order:
        given = np.minimum(missing, cubes)
        missing -= given
        cubes -= given
    return Restaurants(
        guests, restaurants.store + cubes, np.broadcast_to(restaurants.gained, cubes.shape[1:]).copy()
    )


def cashed_in(restaurants: Restaurants) -> Restaurants:
    guests = restaurants.guests
    waiting = flags(total(guests[:, MISSING].swapaxes(0, 1)) > 0)
    points = (guests[:, POINTS] * (1 - waiting)).sum(0, dtype=np.int32)
    return Restaurants(guests * waiting[:, None], restaurants.store, restaurants.gained + points * POINT)


def seated(restaurants: Restaurants, guest: Array, place: Array) -> Restaurants:
    """The newcomer sits down and is served from the store."""
    guests, store, gained = pushed(restaurants, place)
    given = np.minimum(guest[MISSING], store)
    newcomer = np.empty(guests.shape[1:], np.int8)
    newcomer[:] = guest
    newcomer[MISSING] -= given
    guests += newcomer * flags(place == along(np.arange(PLACES), place.ndim + 1))[:, None]
    return cashed_in(Restaurants(guests, store - given, gained))

"""The cubes, the market and the strip (L1–L3), and the figures of the rules."""

from collections.abc import Iterable
from typing import Literal, TypeAlias, get_args

Good: TypeAlias = Literal["water", "wine", "salad", "pizza", "pasta", "dessert"]
Cubes: TypeAlias = tuple[Good, ...]
Minutes: TypeAlias = Literal[60, 50, 40, 30, 20, 10]
Edition: TypeAlias = Literal["basic", "full"]

MIN_SEATS, MAX_SEATS = 2, 4

GOODS: Cubes = get_args(Good)
SUPPLY: dict[Good, int] = {"water": 20, "wine": 18, "salad": 16, "pizza": 14, "pasta": 12, "dessert": 10}
ALL_CUBES: Cubes = tuple(good for good in GOODS for _ in range(SUPPLY[good]))

ROWS = (1, 2, 3, 4)  # a stall holds as many cubes as its row's number
STALLS = (1, 2, 3)

STEP = 10  # minutes from one place to the next
EXIT = 0

GUESTS_PER_PLAYER = 12
STARTING_CUBES = 3
OWN_SHARE, RIVAL_SHARE = 2, 1

TWO_DESSERTS: Cubes = ("dessert", "dessert")
ANY_CUBES = 4  # the other price of a stand-in
STORE_LIMIT = 10


def clocks_of(row: int) -> int:
    return row - 1


def plus(cubes: Cubes, more: Iterable[Good]) -> Cubes:
    """Sorted, so that equal heaps are equal values."""
    return tuple(sorted((*cubes, *more)))


def minus(cubes: Cubes, taken: Iterable[Good]) -> Cubes:
    """What is left when each of `taken` that is there has gone."""
    left = list(cubes)
    for good in taken:
        if good in left:
            left.remove(good)
    return tuple(left)

"""What a restaurant is worth to a bot, in points."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cache, lru_cache
from itertools import islice
from typing import Any

from engine.da_luigi.bots.outline import Order, Outline
from engine.da_luigi.components import STEP, SUPPLY, Cubes
from engine.da_luigi.strip import Places

_AVERAGE_SUPPLY = sum(SUPPLY.values()) / len(SUPPLY)
RARITY = {good: _AVERAGE_SUPPLY / supply - 1 for good, supply in SUPPLY.items()}
FULL_STORE = 4  # cubes


@dataclass(frozen=True, eq=False, kw_only=True)
class Taste:
    """Weights. The first two go by the number of cubes that a guest is missing, from one to four."""

    share: tuple[float, ...] = (0, 0, 0, 0)  # of a waiting guest's points
    guest: tuple[float, ...] = (0, 0, 0, 0)  # for the guest, whatever their points
    bargain: float = 0  # for each point beyond one per missing cube
    scarcity: float = 0  # for missing goods that are rarer than the average
    time: float = 0  # for each place between a guest and the exit
    hurry: float = 0  # for a guest's stake, times the cubes that they have no time to wait for
    risk: tuple[float, ...] = (0, 0, 0)  # for the stake of a guest at 10, 20 and 30 minutes
    queue: float = 0  # for each guest in an unbroken line to the door, where any arrival costs a lemon
    door: float = 0  # for that line's length times the stake of the guest at its head
    variety: float = 0  # for each different good that is wanted
    workload: float = 0  # for the square of the number of missing cubes
    crowd: float = 0  # for the square of the number of guests
    idle: float = 0  # for having no guest
    cube: float = 0  # in store
    kind: float = 0  # for each different good in store
    rarity: float = 0  # for those of them that are rarer than the average
    surplus: float = 0  # for each cube beyond a full store
    tempo: float = 0  # for being the next to play

    @classmethod
    def of(cls, weights: Iterable[float]) -> "Taste":
        """From all the weights in a row, in the order of the fields."""
        rest = iter(weights)
        values: dict[str, Any] = {
            it.name: tuple(islice(rest, len(it.default))) if isinstance(it.default, tuple) else next(rest)
            for it in fields(cls)
        }
        return cls(**values)


def worth(taste: Taste, outline: Outline) -> float:
    """`playouts/worths.py` does the same for many restaurants at once."""
    total = outline.gained + _store_worth(taste, outline.store)
    if not outline.orders:
        return total + taste.idle
    wanted: Cubes = ()
    for order, minutes in zip(outline.orders, outline.places, strict=True):
        total += _order_worth(taste, order, minutes)
        wanted += order[1]
    if queue := queue_of(outline.places):
        points, missing = outline.orders[-1]
        total += queue * (taste.queue + taste.door * stake(points, len(missing)))
    total += taste.crowd * len(outline.orders) ** 2
    return total + taste.variety * len(set(wanted)) + taste.workload * len(wanted) ** 2


@lru_cache(maxsize=4096)
def _store_worth(taste: Taste, store: Cubes) -> float:
    kinds = sum(taste.kind + taste.rarity * RARITY[good] for good in dict.fromkeys(store))
    return taste.cube * len(store) + taste.surplus * max(0, len(store) - FULL_STORE) + kinds


@lru_cache(maxsize=32_768)
def _order_worth(taste: Taste, order: Order, minutes: int) -> float:
    points, missing = order
    rarity = sum(RARITY[good] for good in missing)
    return guest_worth(taste, points, len(missing), minutes // STEP) + taste.scarcity * rarity


def guest_worth(taste: Taste, points: int, missing: int, steps: int) -> float:
    """Of a guest who misses so many cubes, whichever they are, and sits so many places from the exit."""
    size = min(missing, len(taste.share)) - 1
    risk = taste.risk[steps - 1] if steps <= len(taste.risk) else 0
    return (
        taste.share[size] * points
        + taste.guest[size]
        + taste.bargain * max(0, points - missing)
        + taste.time * steps
        + (risk + taste.hurry * max(0, missing + 1 - steps)) * stake(points, missing)
    )


def stake(points: int, missing: int) -> float:
    """What a walk-out would lose: the lemon, and the points as far as they are within reach."""
    return 1 + points / missing


@cache
def queue_of(places: Places) -> int:
    length = 0
    while (length + 1) * STEP in places:
        length += 1
    return length


# When no turn is left, only the score counts.
SCORE_ONLY = Taste()

# A guest counts for more the nearer their order is to complete, and for less when time is short.
COMMON_SENSE = Taste(
    share=(0.65, 0.45, 0.3, 0.2),
    guest=(-0.5, -0.8, -1.0, -1.2),
    time=0.15,
    hurry=-0.1,
    door=-0.08,
    cube=0.25,
)

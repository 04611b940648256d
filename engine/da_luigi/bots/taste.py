"""What a restaurant is worth to a bot, in points."""

from dataclasses import dataclass
from functools import cache, lru_cache

from engine.da_luigi.bots.outline import Order, Outline
from engine.da_luigi.components import STEP, SUPPLY, Cubes
from engine.da_luigi.strip import Places

_AVERAGE_SUPPLY = sum(SUPPLY.values()) / len(SUPPLY)


@dataclass(frozen=True, eq=False, kw_only=True)
class Taste:
    """Weights. The two tuples go by the number of cubes that a guest is missing, from one to four."""

    share: tuple[float, ...] = (0, 0, 0, 0)  # of a waiting guest's points
    guest: tuple[float, ...] = (0, 0, 0, 0)  # for the guest, whatever their points
    bargain: float = 0  # for each point beyond one per missing cube
    scarcity: float = 0  # for missing goods that are rarer than the average
    time: float = 0  # for each place between a guest and the exit
    hurry: float = 0  # for a guest's stake, times the cubes that they have no time to wait for
    queue: float = 0  # for each guest in an unbroken line to the door, where any arrival costs a lemon
    door: float = 0  # for that line's length times the stake of the guest at its head
    variety: float = 0  # for each different good that is wanted
    workload: float = 0  # for the square of the number of missing cubes
    cube: float = 0  # in store
    kind: float = 0  # for each different good in store
    tempo: float = 0  # for being the next to play


def worth(taste: Taste, outline: Outline) -> float:
    total = outline.gained + taste.cube * len(outline.store) + taste.kind * len(set(outline.store))
    wanted: Cubes = ()
    for order, minutes in zip(outline.orders, outline.places, strict=True):
        total += _guest_worth(taste, order, minutes)
        wanted += order[1]
    if queue := _queue(outline.places):
        total += queue * (taste.queue + taste.door * _stake(outline.orders[-1]))
    return total + taste.variety * len(set(wanted)) + taste.workload * len(wanted) ** 2


@lru_cache(1 << 16)
def _guest_worth(taste: Taste, order: Order, minutes: int) -> float:
    points, missing = order
    count, steps = len(missing), minutes // STEP
    return (
        taste.share[count - 1] * points
        + taste.guest[count - 1]
        + taste.bargain * max(0, points - count)
        + taste.scarcity * sum(_AVERAGE_SUPPLY / SUPPLY[good] - 1 for good in missing)
        + taste.time * steps
        + taste.hurry * _stake(order) * max(0, count + 1 - steps)
    )


def _stake(order: Order) -> float:
    """What a walk-out would lose: the lemon, and the points as far as they are within reach."""
    points, missing = order
    return 1 + points / len(missing)


@cache
def _queue(places: Places) -> int:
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

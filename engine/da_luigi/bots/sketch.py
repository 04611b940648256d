"""A restaurant cut down to what matters for a decision, so that a bot can try thousands of moves."""

from functools import lru_cache
from typing import TypeAlias

from engine.da_luigi.cards import Card, Special
from engine.da_luigi.components import EXIT, Cubes, Good, minus, plus
from engine.da_luigi.strip import Places, places_of, shifted
from engine.da_luigi.view import RestaurantView
from engine.values import Value, with_item, without

Order: TypeAlias = tuple[int, Cubes]  # a guest's points, and what is missing

# In points, roughly. A sketch draws neither cubes nor friends.
SPECIALS: dict[Special | None, float] = {"cube": 0.4, "cubes": 0.8, "bouquet": 1, "lemon": -1, "friend": 0.5}


class Sketch(Value, frozen=True):
    places: Places
    orders: tuple[Order, ...]  # of the guests at these places
    store: Cubes
    gained: float = 0  # points less lemons, since the sketch was made


def sketch_of(restaurant: RestaurantView) -> Sketch:
    orders = tuple((guest.card.points, guest.missing) for guest in restaurant.guests)
    return Sketch(places_of(restaurant.guests), orders, restaurant.cubes)


def moved(sketch: Sketch, places: Places) -> Sketch:
    """The guests go to `places`. Whoever reaches the exit costs a lemon."""
    staying = len(places) - places.count(EXIT)
    lemons = len(places) - staying
    return Sketch(places[:staying], sketch.orders[:staying], sketch.store, sketch.gained - lemons)


def cashed_in(places: Places, orders: tuple[Order, ...], store: Cubes, gained: float) -> Sketch:
    for index in reversed(range(len(orders))):
        points, missing = orders[index]
        if not missing:
            gained += points
            places, orders = places[:index] + places[index + 1 :], orders[:index] + orders[index + 1 :]
    return Sketch(places, orders, store, gained)


def given(sketch: Sketch, minutes: int, good: Good, pay: Cubes) -> Sketch:
    """A guest gets `good`, for which `pay` leaves the store."""
    orders = _with_good(sketch.orders, sketch.places.index(minutes), good)
    return cashed_in(sketch.places, orders, minus(sketch.store, pay), sketch.gained)


def stocked(sketch: Sketch, cubes: Cubes) -> Sketch:
    return Sketch(sketch.places, sketch.orders, plus(sketch.store, cubes), sketch.gained)


def seated(sketch: Sketch, card: Card, specials: bool) -> Sketch:
    """A newcomer sits down and is served from the store."""
    sketch = moved(sketch, shifted(sketch.places, card.minutes))
    index = sum(place > card.minutes for place in sketch.places)
    order = (card.points, minus(card.wants, sketch.store))
    return cashed_in(
        (*sketch.places[:index], card.minutes, *sketch.places[index:]),
        (*sketch.orders[:index], order, *sketch.orders[index:]),
        minus(sketch.store, card.wants),
        sketch.gained + (SPECIALS.get(card.special, 0) if specials else 0),
    )


@lru_cache(maxsize=4096)
def servings(orders: tuple[Order, ...], store: Cubes) -> tuple[tuple[tuple[Order, ...], ...], Cubes]:
    """Every way to serve these orders from this store, and the cubes that are left in any case."""
    ways = [orders]
    for good in store:
        if any(good in missing for _, missing in ways[0]):
            store = without(store, good)
            ways = list(
                dict.fromkeys(
                    _with_good(way, index, good)
                    for way in ways
                    for index, (_, missing) in enumerate(way)
                    if good in missing
                )
            )
    return tuple(ways), store


def _with_good(orders: tuple[Order, ...], index: int, good: Good) -> tuple[Order, ...]:
    points, missing = orders[index]
    return with_item(orders, index, (points, without(missing, good)))

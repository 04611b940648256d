"""A restaurant cut down to what matters for a decision, so that a bot can try thousands of moves."""

from functools import lru_cache
from typing import TypeAlias

from engine.da_luigi.cards import Card, Special
from engine.da_luigi.components import EXIT, Cubes, Good, minus, plus
from engine.da_luigi.strip import Places, places_of, shifted
from engine.da_luigi.view import RestaurantView
from engine.values import Value, with_item, without

Order: TypeAlias = tuple[int, Cubes]  # a guest's points, and what is missing

# In points, roughly. An outline draws neither cubes nor friends.
SPECIALS: dict[Special | None, float] = {"cube": 0.4, "cubes": 0.8, "bouquet": 1, "lemon": -1, "friend": 0.5}


class Outline(Value, frozen=True):
    places: Places
    orders: tuple[Order, ...]  # of the guests at these places
    store: Cubes
    gained: float = 0  # points less lemons, since the outline was made


def outline_of(restaurant: RestaurantView) -> Outline:
    orders = tuple((guest.card.points, guest.missing) for guest in restaurant.guests)
    return Outline(places_of(restaurant.guests), orders, restaurant.cubes)


def moved(outline: Outline, places: Places) -> Outline:
    """The guests go to `places`. Whoever reaches the exit costs a lemon."""
    staying = len(places) - places.count(EXIT)
    lemons = len(places) - staying
    return Outline(places[:staying], outline.orders[:staying], outline.store, outline.gained - lemons)


def cashed_in(places: Places, orders: tuple[Order, ...], store: Cubes, gained: float) -> Outline:
    for index in reversed(range(len(orders))):
        points, missing = orders[index]
        if not missing:
            gained += points
            places, orders = places[:index] + places[index + 1 :], orders[:index] + orders[index + 1 :]
    return Outline(places, orders, store, gained)


def given(outline: Outline, minutes: int, good: Good, pay: Cubes) -> Outline:
    """A guest gets `good`, for which `pay` leaves the store."""
    orders = _with_good(outline.orders, outline.places.index(minutes), good)
    return cashed_in(outline.places, orders, minus(outline.store, pay), outline.gained)


def stocked(outline: Outline, cubes: Cubes) -> Outline:
    return Outline(outline.places, outline.orders, plus(outline.store, cubes), outline.gained)


def seated(outline: Outline, card: Card, specials: bool) -> Outline:
    """A newcomer sits down and is served from the store."""
    outline = moved(outline, shifted(outline.places, card.minutes))
    index = sum(place > card.minutes for place in outline.places)
    order = (card.points, minus(card.wants, outline.store))
    return cashed_in(
        (*outline.places[:index], card.minutes, *outline.places[index:]),
        (*outline.orders[:index], order, *outline.orders[index:]),
        minus(outline.store, card.wants),
        outline.gained + (SPECIALS.get(card.special, 0) if specials else 0),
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

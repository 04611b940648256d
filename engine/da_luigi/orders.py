"""Cubes on their way from the store to the guests (L11, L12, L20)."""

from functools import lru_cache
from itertools import combinations

from msgspec.structs import replace

from engine.da_luigi.components import ANY_CUBES, TWO_DESSERTS, Cubes, Good, minus, plus
from engine.da_luigi.events import CashedIn, Served, Swapped
from engine.da_luigi.state import Guest, Guests, Restaurant
from engine.values import Event, Outcome, with_item, without


def wanting(guests: Guests, good: Good) -> list[Guest]:
    return [guest for guest in guests if good in guest.missing]


def serve(restaurant: Restaurant, guest: Guest, good: Good) -> Outcome[Restaurant]:
    event = Served(restaurant.seat, guest.id, guest.minutes, good)
    restaurant = replace(restaurant, store=without(restaurant.store, good))
    return _give(restaurant, guest, replace(guest, served=plus(guest.served, [good])), event)


def swap(restaurant: Restaurant, guest: Guest, good: Good, pay: Cubes) -> Outcome[Restaurant]:
    """L20."""
    event = Swapped(restaurant.seat, pay, guest.id, guest.minutes, good)
    restaurant = replace(restaurant, store=minus(restaurant.store, pay))
    given = replace(guest, served=plus(guest.served, [good]), stand_ins=plus(guest.stand_ins, [good]))
    return _give(restaurant, guest, given, event)


def _give(restaurant: Restaurant, guest: Guest, given: Guest, event: Event) -> Outcome[Restaurant]:
    guests = restaurant.guests
    if given.missing:
        return Outcome(replace(restaurant, guests=with_item(guests, guests.index(guest), given)), (event,))
    # L12
    restaurant = replace(restaurant, guests=without(guests, guest), served=(*restaurant.served, guest.id))
    return Outcome(restaurant, (event, CashedIn(restaurant.seat, given.cubes, guest.id, guest.minutes)))


def serve_the_obvious(restaurant: Restaurant) -> Outcome[Restaurant]:
    """L11: serve every wanted cube, except goods that several guests want with too few cubes for all."""
    events: tuple[Event, ...] = ()
    wanted = [good for guest in restaurant.guests for good in guest.missing]
    for good in restaurant.store:
        if good not in wanted:
            continue
        takers = wanting(restaurant.guests, good)
        if len(takers) == 1 or restaurant.store.count(good) >= wanted.count(good):
            served = serve(restaurant, takers[-1], good)
            restaurant, events = served.state, events + served.events
            wanted.remove(good)
    return Outcome(restaurant, events)


def must_choose(restaurant: Restaurant) -> bool:
    """After the obvious, a wanted cube that is still in store is one to choose a guest for."""
    return any(good in restaurant.store for guest in restaurant.guests for good in guest.missing)


def is_price(pay: Cubes) -> bool:
    return pay == TWO_DESSERTS or len(pay) == ANY_CUBES


@lru_cache(maxsize=1024)
def prices(store: Cubes) -> tuple[Cubes, ...]:
    """L20: the ways in which this store can pay for a stand-in."""
    fours = tuple(dict.fromkeys(combinations(store, ANY_CUBES)))
    return (TWO_DESSERTS, *fours) if store.count("dessert") >= len(TWO_DESSERTS) else fours


def affordable_swaps(store: Cubes) -> int:
    pairs = store.count("dessert") // len(TWO_DESSERTS)
    return pairs + (len(store) - pairs * len(TWO_DESSERTS)) // ANY_CUBES

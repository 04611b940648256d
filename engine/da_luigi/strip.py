"""Guests on their way to the exit (L6, L7, L15)."""

from functools import cache
from typing import TypeAlias

from msgspec.structs import replace

from engine.da_luigi.cards import Card
from engine.da_luigi.components import EXIT, STEP
from engine.da_luigi.events import Pushed, WalkedOut
from engine.da_luigi.state import Guest, Guests, Restaurant
from engine.errors import IllegalAction
from engine.values import Event, Outcome

Places: TypeAlias = tuple[int, ...]  # where each guest of a restaurant sits, from 60 down


def places_of(guests: Guests) -> Places:
    return tuple([guest.minutes for guest in guests])


def guest_at(guests: Guests, minutes: int) -> Guest:
    for guest in guests:
        if guest.minutes == minutes:
            return guest
    raise IllegalAction("no_guest_there")


@cache
def shifted(places: Places, minutes: int) -> Places:
    """L6: where everybody is once the place at `minutes` has been cleared. A gap ends the chain."""
    gap = minutes
    while gap != EXIT and gap in places:
        gap -= STEP
    return tuple(place - STEP if gap < place <= minutes else place for place in places)


@cache
def payments(places: Places, clocks: int) -> tuple[Places, ...]:
    """L10: everywhere that the guests can be after paying these clocks."""
    waiting = [place for place in places if place != EXIT]
    if not clocks or not waiting:
        return (places,)
    ways = (after for minutes in waiting for after in payments(shifted(places, minutes), clocks - 1))
    return tuple(dict.fromkeys(ways))


def push(restaurant: Restaurant, minutes: int) -> Outcome[Restaurant]:
    staying = []
    events: list[Event] = []
    for guest, to in zip(restaurant.guests, shifted(places_of(restaurant.guests), minutes), strict=True):
        if to == guest.minutes:
            staying.append(guest)
        elif to != EXIT:
            staying.append(replace(guest, minutes=to))
            events.append(Pushed(restaurant.seat, guest.id, guest.minutes, to))
        else:  # L7
            events.append(WalkedOut(restaurant.seat, guest.cubes, guest.id, cancels=restaurant.bouquets > 0))
            restaurant = with_lemon(replace(restaurant, walked_out=(*restaurant.walked_out, guest.id)))
    return Outcome(replace(restaurant, guests=tuple(staying)), tuple(events))


def sit_down(restaurant: Restaurant, card: Card) -> Outcome[Restaurant]:
    """L15."""
    pushed = push(restaurant, card.minutes)
    guests = sorted((*pushed.state.guests, Guest(card.minutes, card.id)), key=lambda guest: -guest.minutes)
    return Outcome(replace(pushed.state, guests=tuple(guests)), pushed.events)


def with_lemon(restaurant: Restaurant) -> Restaurant:
    """L19: a bouquet and a lemon cancel each other."""
    if restaurant.bouquets:
        return replace(restaurant, bouquets=restaurant.bouquets - 1)
    return replace(restaurant, lemons=restaurant.lemons + 1)


def with_bouquet(restaurant: Restaurant) -> Restaurant:
    if restaurant.lemons:
        return replace(restaurant, lemons=restaurant.lemons - 1)
    return replace(restaurant, bouquets=restaurant.bouquets + 1)

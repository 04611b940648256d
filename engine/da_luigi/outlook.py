"""What a tap would bring about. Nothing here knows more than the view."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from engine.da_luigi.cards import CARDS
from engine.da_luigi.components import EXIT, STEP, Cubes, clocks_of, minus
from engine.da_luigi.legal import on_sale
from engine.da_luigi.orders import affordable_swaps
from engine.da_luigi.state import Guest, Guests
from engine.da_luigi.strip import Places, payments, places_of, shifted
from engine.da_luigi.view import View
from engine.da_luigi.welcoming import with_room
from engine.values import Seat, Value


class Shove(Value, frozen=True):
    """What one clock does, spent on this guest."""

    to: int | None  # None: out of the door
    walks_out: Guest | None


class Seating(Value, frozen=True):
    """What the arriving guest does to a restaurant, leaving aside whatever their special would draw."""

    minutes: int
    moved: Guests  # who moves one place and stays
    walks_out: Guest | None
    served_at_once: bool


def stall_points(view: View) -> dict[tuple[int, int], int]:
    """By (row, stall), for each stall with cubes: the most points that buying it can cash in this turn."""
    own, swaps = view.active, view.edition == "full"
    return {
        (buy.row, buy.stall): max(
            _most_points(own.guests[:staying], own.cubes + cubes, swaps)
            for staying in _numbers_staying(places_of(own.guests), clocks_of(buy.row), swaps)
        )
        for buy, cubes in on_sale(view.market).items()
    }


@lru_cache(maxsize=1024)
def _numbers_staying(places: Places, clocks: int, swaps: bool) -> frozenset[int]:
    """Guests leave in order. Letting one go without need can pay only by freeing cubes for a swap."""
    staying = frozenset(len(after) - after.count(EXIT) for after in payments(places, clocks))
    return staying if swaps else frozenset({max(staying)})


def _most_points(guests: Guests, cubes: Cubes, swaps: bool) -> int:
    stand_ins = affordable_swaps(minus(cubes, _missing(guests))) if swaps else 0
    within_reach = [guest for guest in guests if len(minus(guest.missing, cubes)) <= stand_ins]
    return max(
        (
            sum(guest.card.points for guest in party)
            for party in _parties(within_reach)
            if len(party) == 1 or len(minus(_missing(party), cubes)) <= stand_ins
        ),
        default=0,
    )


def _missing(guests: Guests) -> Cubes:
    return tuple([good for guest in guests for good in guest.missing])


def _parties(guests: list[Guest]) -> Iterator[Guests]:
    for size in range(1, len(guests) + 1):
        yield from combinations(guests, size)


def pushes(view: View) -> dict[int, Shove]:
    """By minutes, for each guest of the player whose turn it is."""
    guests = view.active.guests
    shoves = {}
    for guest in guests:
        moved, walks_out = _chain(guests, guest.minutes)
        shoves[guest.minutes] = Shove(guest.minutes - STEP if moved else None, walks_out)
    return shoves


def seatings(view: View) -> dict[Seat, Seating]:
    """By seat, for each restaurant that can take the arriving guest."""
    if view.arriving is None:
        return {}
    card = CARDS[view.arriving]
    outlook = {}
    for seat in with_room(view.shares):
        restaurant = view.restaurants[seat]
        missing = minus(card.wants, restaurant.cubes)
        moved, walks_out = _chain(restaurant.guests, card.minutes)
        outlook[seat] = Seating(card.minutes, moved, walks_out, served_at_once=not missing)
    return outlook


def _chain(guests: Guests, minutes: int) -> tuple[Guests, Guest | None]:
    moves = list(zip(guests, shifted(places_of(guests), minutes), strict=True))
    moved = tuple(guest for guest, to in moves if to not in (guest.minutes, EXIT))
    return moved, next((guest for guest, to in moves if to == EXIT), None)

"""What the pages ask of the engine, so that they hold no rule. Nothing here knows more than the view."""

from engine.da_luigi.cards import CARDS, Card, Special, deck_of
from engine.da_luigi.components import ROWS, STALLS, STEP, Cubes, minus
from engine.da_luigi.hint import spare_cube
from engine.da_luigi.outlook import pushes, seatings, stall_points
from engine.da_luigi.plan import plan
from engine.da_luigi.recap import Newcomer, Reception, recap
from engine.da_luigi.state import Guest, Guests
from engine.da_luigi.strip import places_of
from engine.da_luigi.view import RestaurantView, View
from engine.da_luigi.welcoming import shares_of
from engine.values import Event, Value

__all__ = ["CARDS", "deck_of", "plan", "pushes", "recap", "seatings", "spare_cube"]  # passed on as they are


class Corner(Value, frozen=True):
    """The pile of guests, and the card that is turned up on it."""

    pile: int
    last_turns: int | None
    arriving: Card | None
    special: Special | None
    welcome: int  # how many guests a tap would bring, friends aside


def corner(view: View, may_welcome: bool = False) -> Corner:
    if view.arriving:
        card = CARDS[view.arriving]
        return Corner(view.pile, None, card, card.special if view.edition == "full" else None, 0)
    welcome = min(view.pile, sum(shares_of(view.turn, len(view.restaurants)))) if may_welcome else 0
    return Corner(view.pile, view.last_turns, None, None, welcome)


def offers(view: View) -> tuple[tuple[int, ...], ...] | None:
    """Row by row, the most points that each stall can cash in. None if there is no buying now."""
    if view.phase != "turn" or not view.active.guests or not (points := stall_points(view)):
        return None
    return tuple(tuple(points.get((row, stall), 0) for stall in STALLS) for row in ROWS)


def newcomers(events: tuple[Event, ...]) -> tuple[Newcomer, ...]:
    """Who has been seated in the latest turn."""
    return next((turn.newcomers for turn in recap(events, 1) if isinstance(turn, Reception)), ())


def queue_behind(guest: Guest, guests: Guests) -> int:
    """How many sit behind this guest without a gap: after a push, those who passed it on."""
    taken, behind = places_of(guests), 0
    while guest.minutes + (behind + 1) * STEP in taken:
        behind += 1
    return behind


def score(restaurant: RestaurantView) -> int | None:
    """L18, for a viewer who may know the points."""
    return None if restaurant.points is None else restaurant.points - restaurant.lemons + restaurant.bouquets


def served_cards(restaurant: RestaurantView) -> tuple[Card, ...]:
    return tuple(CARDS[card] for card in restaurant.served or ())


def overpaid(store: Cubes, picks: tuple[str, ...], price: Cubes) -> bool:
    """Whether the picked places of the store hold a cube that is no part of this price."""
    return bool(minus(_picked(store, picks), price))


def places_to_pay(store: Cubes, picks: tuple[str, ...], price: Cubes) -> list[int]:
    """The places of the store that would add a cube that the picked ones lack for this price."""
    lacking = minus(price, _picked(store, picks))
    return [place for place, good in enumerate(store) if good in lacking and str(place) not in picks]


def _picked(store: Cubes, picks: tuple[str, ...]) -> Cubes:
    return tuple(good for place, good in enumerate(store) if str(place) in picks)

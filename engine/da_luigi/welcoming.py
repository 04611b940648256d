"""A welcome: guests turn up one at a time and are seated (L14–L16, L19)."""

from msgspec.structs import replace

from engine.da_luigi import orders, strip
from engine.da_luigi.cards import CARDS, Card, Special
from engine.da_luigi.components import OWN_SHARE, RIVAL_SHARE, plus
from engine.da_luigi.effects import Effects
from engine.da_luigi.events import CubeDrawn, How, Seated, SpecialUsed, TurnedUp, WelcomeBegan
from engine.da_luigi.serving import check_store
from engine.da_luigi.state import Restaurant, Welcomed
from engine.errors import require
from engine.values import Seat, with_item


def shares_of(welcomer: Seat, seats: int) -> tuple[int, ...]:
    return with_item((RIVAL_SHARE,) * seats, welcomer, OWN_SHARE)


def with_room(shares: tuple[int, ...] | None) -> list[Seat]:
    return [seat for seat, share in enumerate(shares or ()) if share]


def welcome(effects: Effects) -> None:
    state = effects.state
    require(state.pile, "pile_empty")
    effects.change(welcomed=())
    effects.announce(WelcomeBegan(state.turn))
    _next_guest(effects, shares_of(state.turn, len(state.restaurants)))


def choose_restaurant(effects: Effects, seat: Seat) -> None:
    arriving, shares = effects.state.arriving, effects.state.shares
    assert arriving is not None and shares is not None
    require(seat in with_room(shares), "no_share")
    _give_share(effects, CARDS[arriving], seat, shares, "chosen")


def _next_guest(effects: Effects, shares: tuple[int, ...]) -> None:
    """L14."""
    seats = with_room(shares)
    if not seats or not effects.state.pile:
        effects.change(arriving=None, shares=None)
        check_store(effects)
    elif len(seats) == 1:
        _give_share(effects, _turn_up(effects), seats[0], shares, "automatic")
    else:
        effects.change(phase="welcome", arriving=_turn_up(effects).id, shares=shares)


def _turn_up(effects: Effects) -> Card:
    card = CARDS[effects.state.pile[0]]
    effects.change(pile=effects.state.pile[1:])
    effects.announce(TurnedUp(effects.state.turn, card.id))
    return card


def _give_share(effects: Effects, card: Card, seat: Seat, shares: tuple[int, ...], how: How) -> None:
    _seat(effects, card, seat, how)
    _next_guest(effects, with_item(shares, seat, shares[seat] - 1))


def _seat(effects: Effects, card: Card, seat: Seat, how: How) -> None:
    """L15, the special (L19), L16, and last a friend."""
    full = effects.state.edition == "full"
    effects.change(welcomed=(*effects.state.welcomed, Welcomed(card.id, seat)))
    effects.announce(Seated(seat, card.id, card.minutes, effects.state.turn, how))
    effects.record(strip.sit_down(effects.state.restaurants[seat], card))
    if full and card.special and card.special != "friend":
        cancels = _cancels(card.special, effects.state.restaurants[seat])
        effects.announce(SpecialUsed(seat, card.id, card.special, cancels))
        _use_special(effects, card, seat)
    effects.record(orders.serve_the_obvious(effects.state.restaurants[seat]))
    if full and card.special == "friend" and effects.state.pile:
        effects.announce(SpecialUsed(seat, card.id, card.special))
        _seat(effects, _turn_up(effects), seat, "friend")


def _cancels(special: Special, restaurant: Restaurant) -> bool:
    """L19: whether a bouquet meets a lemon, or a lemon a bouquet."""
    return bool({"bouquet": restaurant.lemons, "lemon": restaurant.bouquets}.get(special))


def _use_special(effects: Effects, card: Card, seat: Seat) -> None:
    match card.special:
        case "bouquet":
            effects.put(strip.with_bouquet(effects.state.restaurants[seat]))
        case "lemon":
            effects.put(strip.with_lemon(effects.state.restaurants[seat]))
        case "cube":
            _draw_cube(effects, seat)
        case "cubes":
            _draw_cube(effects, seat)
            _draw_cube(effects, seat)


def _draw_cube(effects: Effects, seat: Seat) -> None:
    """L19: for the guest nearest the exit who wants it, else for the store."""
    restaurant = effects.state.restaurants[seat]
    for good in effects.draw(1):
        restaurant = replace(restaurant, store=plus(restaurant.store, [good]))
        effects.put(restaurant)
        effects.announce(CubeDrawn(seat, good))
        if takers := orders.wanting(restaurant.guests, good):
            effects.record(orders.serve(restaurant, takers[-1], good))

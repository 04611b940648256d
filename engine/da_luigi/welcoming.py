"""A welcome: guests turn up one at a time and are seated (L14–L16, L19)."""

from msgspec.structs import replace

from engine.da_luigi import orders, strip
from engine.da_luigi.cards import CARDS, Card
from engine.da_luigi.components import OWN_SHARE, RIVAL_SHARE, plus
from engine.da_luigi.events import CubeDrawn, How, Seated, SpecialUsed, TurnedUp, WelcomeBegan
from engine.da_luigi.serving import check_store
from engine.da_luigi.state import Welcomed
from engine.da_luigi.table import Table
from engine.errors import require
from engine.values import Seat, with_item


def shares_of(welcomer: Seat, seats: int) -> tuple[int, ...]:
    return with_item((RIVAL_SHARE,) * seats, welcomer, OWN_SHARE)


def with_room(shares: tuple[int, ...] | None) -> list[Seat]:
    return [seat for seat, share in enumerate(shares or ()) if share]


def welcome(table: Table) -> None:
    state = table.state
    require(state.pile, "pile_empty")
    table.change(welcomed=())
    table.announce(WelcomeBegan(state.turn))
    _next_guest(table, shares_of(state.turn, len(state.restaurants)))


def choose_restaurant(table: Table, seat: Seat) -> None:
    arriving, shares = table.state.arriving, table.state.shares
    assert arriving is not None and shares is not None
    require(seat in with_room(shares), "no_share")
    _give_share(table, CARDS[arriving], seat, shares, "chosen")


def _next_guest(table: Table, shares: tuple[int, ...]) -> None:
    """L14."""
    seats = with_room(shares)
    if not seats or not table.state.pile:
        table.change(arriving=None, shares=None)
        check_store(table)
    elif len(seats) == 1:
        _give_share(table, _turn_up(table), seats[0], shares, "automatic")
    else:
        table.change(phase="welcome", arriving=_turn_up(table).id, shares=shares)


def _turn_up(table: Table) -> Card:
    card = CARDS[table.state.pile[0]]
    table.change(pile=table.state.pile[1:])
    table.announce(TurnedUp(table.state.turn, card.id))
    return card


def _give_share(table: Table, card: Card, seat: Seat, shares: tuple[int, ...], how: How) -> None:
    _seat(table, card, seat, how)
    _next_guest(table, with_item(shares, seat, shares[seat] - 1))


def _seat(table: Table, card: Card, seat: Seat, how: How) -> None:
    """L15, the special (L19), L16, and last a friend."""
    full = table.state.edition == "full"
    table.change(welcomed=(*table.state.welcomed, Welcomed(card.id, seat)))
    table.announce(Seated(seat, card.id, card.minutes, table.state.turn, how))
    table.record(strip.sit_down(table.state.restaurants[seat], card))
    if full and card.special and card.special != "friend":
        table.announce(SpecialUsed(seat, card.id, card.special))
        _use_special(table, card, seat)
    table.record(orders.serve_the_obvious(table.state.restaurants[seat]))
    if full and card.special == "friend" and table.state.pile:
        table.announce(SpecialUsed(seat, card.id, card.special))
        _seat(table, _turn_up(table), seat, "friend")


def _use_special(table: Table, card: Card, seat: Seat) -> None:
    match card.special:
        case "bouquet":
            table.put(strip.with_bouquet(table.state.restaurants[seat]))
        case "lemon":
            table.put(strip.with_lemon(table.state.restaurants[seat]))
        case "cube":
            _draw_cube(table, seat)
        case "cubes":
            _draw_cube(table, seat)
            _draw_cube(table, seat)


def _draw_cube(table: Table, seat: Seat) -> None:
    """L19: for the guest nearest the exit who wants it, else for the store."""
    restaurant = table.state.restaurants[seat]
    for good in table.draw(1):
        restaurant = replace(restaurant, store=plus(restaurant.store, [good]))
        table.put(restaurant)
        table.announce(CubeDrawn(seat, good))
        if takers := orders.wanting(restaurant.guests, good):
            table.record(orders.serve(restaurant, takers[-1], good))

"""What a viewer may do now."""

from collections.abc import Iterator

from engine.da_luigi.actions import AnyAction, Buy, Discard, Done, Push, SeatGuest, Serve, Swap, Welcome
from engine.da_luigi.components import ROWS, STALLS, Cubes, Good
from engine.da_luigi.orders import prices
from engine.da_luigi.state import Guests, Market
from engine.da_luigi.view import View
from engine.da_luigi.welcoming import with_room

_BUYS = tuple(Buy(row, stall) for row in ROWS for stall in STALLS)


def legal(view: View) -> list[AnyAction]:
    if view.you != view.turn:
        return []
    guests, store = view.active.guests, view.active.cubes
    match view.phase:
        case "turn":
            buys = on_sale(view.market) if guests else {}
            return [*buys, Welcome()] if view.pile else [*buys]
        case "pay":
            return [Push(guest.minutes) for guest in guests]
        case "serve":
            return [Serve(good, minutes) for good, minutes in _wishes(guests) if good in store]
        case "swap":
            swaps = (Swap(pay, good, minutes) for good, minutes in _wishes(guests) for pay in prices(store))
            return [*swaps, Done()]
        case "discard":
            return [*discards(store)]
        case "welcome":
            return [SeatGuest(seat) for seat in with_room(view.shares)]
        case "over":
            return []


def on_sale(market: Market) -> dict[Buy, Cubes]:
    return {buy: cubes for buy in _BUYS if (cubes := market[buy.row - 1][buy.stall - 1])}


def discards(store: Cubes) -> list[Discard]:
    return [Discard(good) for good in dict.fromkeys(store)]


def _wishes(guests: Guests) -> Iterator[tuple[Good, int]]:
    return ((good, guest.minutes) for guest in guests for good in dict.fromkeys(guest.missing))

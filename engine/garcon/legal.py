"""What a viewer may do now, typed names aside."""

from functools import lru_cache

from engine.garcon.actions import Challenge, Confirm, Deal, Done, Gift, GiveUp, Mistake, Order, Pick
from engine.garcon.menu import Menu
from engine.garcon.state import Recital
from engine.garcon.view import View
from engine.seats import others
from engine.values import Action


def legal(view: View) -> tuple[Action, ...]:
    if view.recital:
        return _in_recital(view, view.recital)
    if view.you != view.turn:
        return ()
    match view.phase:
        case "turn":
            return (Order(), Challenge()) if view.tray.count else (Order(),)
        case "deal":
            return tuple(map(Deal, view.tray.unnamed))
        case "gift":
            opponents = others(view.turn, view.seats)
            return (*(Gift(card, seat) for card in view.tray.cards or () for seat in opponents), Done())
    return ()


def _in_recital(view: View, recital: Recital) -> tuple[Action, ...]:
    if view.you in recital.reciters:
        return _whole_menu(view.menu) if view.options.naming == "pictures" else (GiveUp(),)
    if view.you in recital.holders and view.options.naming == "spoken":
        heard = tuple(map(Confirm, view.tray.unnamed))
        return (*heard, Mistake()) if view.phase == "solo" else heard
    return ()


@lru_cache(16)
def _whole_menu(menu: Menu) -> tuple[Action, ...]:
    return (*map(Pick, menu.items), GiveUp())

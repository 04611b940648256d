"""Dealing and giving so as to hurt whoever leads: the dearest card goes to the lowest bill."""

from collections.abc import Sequence

from engine.garcon.actions import Deal, Gift
from engine.garcon.state import dealt_after
from engine.garcon.view import View
from engine.seats import others
from engine.values import Seat


def guessed_bills(view: View) -> list[int]:
    """Without a memory: open bills and the recap's cards at their price, and any other at the average."""
    if view.options.bills == "open":
        return [bill.total or 0 for bill in view.bills]
    shown = map(view.just_got, range(view.seats))
    return [
        view.menu.total(cards) + (bill.count - len(cards)) * view.menu.average
        for cards, bill in zip(shown, view.bills, strict=True)
    ]


def deal_order(view: View) -> tuple[Seat, ...]:
    """Who gets each card still to be dealt, the next one first."""
    if view.deal_to is None:
        return ()
    seats = [view.deal_to]
    for _ in view.tray.unnamed[1:]:
        seats.append(dealt_after(seats[-1], view.turn, view.seats))
    return tuple(seats)


def deals(view: View, bills: Sequence[int]) -> tuple[Deal, ...]:
    """All of the deal but its last card, which deals itself."""
    owed, places = list(bills), dict(enumerate(deal_order(view)))
    dealt = {}
    for card in view.tray.unnamed if places else ():
        place = min(places, key=lambda place: owed[places[place]])
        owed[places.pop(place)] += view.menu.price[card]
        dealt[place] = card
    return tuple(Deal(dealt[place]) for place in range(len(dealt) - 1))


def next_gift(view: View, bills: Sequence[int]) -> Gift:
    assert view.tray.cards
    return Gift(view.tray.cards[0], min(others(view.turn, view.seats), key=bills.__getitem__))

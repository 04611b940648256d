"""What the pages need to know, so that they hold no rule."""

from engine.garcon.actions import LONGEST_TEXT, Deal
from engine.garcon.menu import MENU, Item
from engine.garcon.recitals import MISSES_ALLOWED
from engine.garcon.sharing import deal_order, deals, guessed_bills
from engine.garcon.state import GARCONS, dealt_after
from engine.garcon.view import View
from engine.values import Seat

__all__ = [
    "COURSES",
    "GARCONS",
    "ITEMS",
    "LONGEST_TEXT",
    "MISSES_ALLOWED",
    "best_memories",
    "deal_order",
    "deal_the_rest",
    "first_dealt",
    "garcons_left",
]

ITEMS: dict[str, Item] = {item.id: item for item in MENU}
COURSES: dict[str, tuple[Item, ...]] = {
    course: tuple(item for item in MENU if item.course == course)
    for course in dict.fromkeys(item.course for item in MENU)
}


def garcons_left(view: View) -> int:
    return GARCONS - view.garcons


def first_dealt(view: View) -> Seat:
    """Who gets the first card if the challenge of the player on turn succeeds."""
    return dealt_after(view.turn, view.turn, view.seats)


def deal_the_rest(view: View) -> tuple[Deal, ...]:
    """A draft that finishes the deal, with the dearest cards for the bills that look lowest."""
    return deals(view, guessed_bills(view))


def best_memories(view: View) -> tuple[Seat, ...]:
    """Who named the most dishes; nobody if none was named."""
    most = max(view.dishes_named)
    return tuple(seat for seat, named in enumerate(view.dishes_named) if named == most > 0)

"""What the whole table sees and hears.

Everyone heard an order and saw who got a card, so those events carry the item, and bots remember through
them. A log must not print it: that would do the players' remembering for them (G6, G20).
The events whose item a log does print carry the menu too.
"""

from engine.garcon.components import GARCONS
from engine.garcon.menu import USUAL, Menu
from engine.garcon.state import Ending
from engine.values import Event, Seat


class Ordered(Event, frozen=True):
    seat: Seat
    item: str


class Challenged(Event, frozen=True):
    seat: Seat
    count: int  # cards on the tray


class GarconDrawn(Event, frozen=True, omit_defaults=True):
    seat: Seat
    count: int  # cards on the tray; with none there is no recital
    number: int  # from 1
    of: int = GARCONS


class Named(Event, frozen=True, omit_defaults=True):
    seat: Seat | None  # None when a holder confirms a shout that several may have made
    item: str
    menu: Menu = USUAL


class Repeated(Event, frozen=True, omit_defaults=True):
    """The item had been named already."""

    seat: Seat
    item: str
    menu: Menu = USUAL


class Missed(Event, frozen=True, omit_defaults=True):
    """The item is on the menu, but not on the tray."""

    seat: Seat
    item: str
    menu: Menu = USUAL


class NotOnMenu(Event, frozen=True):
    seat: Seat


class GaveUp(Event, frozen=True):
    seat: Seat


class OutOfGuesses(Event, frozen=True):
    seat: Seat


class MistakeCalled(Event, frozen=True):
    seat: Seat  # the holder who heard it


class RecitalEnded(Event, frozen=True):
    seat: Seat  # the challenger or the solo reciter
    solo: bool
    ending: Ending
    count: int  # cards on the tray
    unnamed: int


class Billed(Event, frozen=True):
    seat: Seat
    item: str
    giver: Seat | None  # None for a penalty (G11, G16)


class RoundBegan(Event, frozen=True):
    """Every round but the first."""

    seat: Seat  # who starts it

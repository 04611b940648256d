"""What the whole table sees happen. `guest` is a card's id, and `seat` the restaurant concerned."""

from typing import Literal, TypeAlias

from engine.da_luigi.cards import Special
from engine.da_luigi.components import Cubes, Good
from engine.da_luigi.state import Row
from engine.values import Event, Seat

# By the welcoming player's choice, because no other restaurant could take the card, or as a friend.
How: TypeAlias = Literal["chosen", "automatic", "friend"]


class TurnBegan(Event, frozen=True):
    """Every turn but the game's first."""

    seat: Seat


class Bought(Event, frozen=True):
    seat: Seat
    row: int
    stall: int
    cubes: Cubes
    clocks: int


class Pushed(Event, frozen=True):
    """One for each guest of a chain who stays, starting from the guest who was pushed first."""

    seat: Seat
    guest: str
    minutes: int
    to: int


class Served(Event, frozen=True):
    """A cube goes from the store to a guest."""

    seat: Seat
    guest: str
    minutes: int
    good: Good


class Discarding(Event, frozen=True):
    """The events in which `cubes` go from a restaurant to the discards."""

    seat: Seat
    cubes: Cubes


class WalkedOut(Discarding, frozen=True):
    """Costs a lemon."""

    guest: str
    cancels: bool = False  # the lemon takes away a bouquet, and neither stays


class CashedIn(Discarding, frozen=True):
    guest: str
    minutes: int


class Swapped(Discarding, frozen=True):
    guest: str
    minutes: int
    good: Good


class Discarded(Discarding, frozen=True):
    """One cube too many for the store."""


class WelcomeBegan(Event, frozen=True):
    seat: Seat


class TurnedUp(Event, frozen=True):
    seat: Seat  # who is welcoming
    guest: str


class Seated(Event, frozen=True):
    """Comes before the pushes that it causes."""

    seat: Seat
    guest: str
    minutes: int
    by: Seat
    how: How


class SpecialUsed(Event, frozen=True):
    seat: Seat
    guest: str
    special: Special
    cancels: bool = False  # a bouquet takes away a lemon, or a lemon a bouquet


class CubeDrawn(Event, frozen=True):
    """From the bag to the store, for a special. If a guest wants it, `Served` follows."""

    seat: Seat
    good: Good


class RowRefilled(Event, frozen=True):
    row: int
    stalls: Row


class BagRefilled(Event, frozen=True):
    """The discards go back into the empty bag."""

    count: int


class FinalRound(Event, frozen=True):
    seat: Seat  # drew the last card, and has the last turn


class Skipped(Event, frozen=True):
    seat: Seat

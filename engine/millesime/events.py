"""What the whole table sees happen."""

from engine.millesime.components import ROUNDS, Column, Pair, Row, Rows, WineId
from engine.millesime.state import Offer
from engine.values import Event, Seat


class Sealed(Event, frozen=True):
    """A first bid is in. Changing it makes no event."""

    seat: Seat


class BidsShown(Event, frozen=True):
    bids: tuple[Offer, ...]  # per seat
    totals: tuple[int, ...]  # per seat
    order: tuple[Seat, ...]


class Took(Event, frozen=True):
    seat: Seat
    tiles: Pair
    automatic: bool = False  # the last two tiles


class Transferred(Event, frozen=True):
    seat: Seat
    owner: Seat
    source: WineId
    target: WineId
    price: int


class Passed(Event, frozen=True):
    """The seat ended its go at transfers, having made some or none."""

    seat: Seat


class Served(Event, frozen=True):
    seat: Seat
    column: Column
    rows: Rows
    in_column: int
    in_row: int
    points: int


class ChefPlaced(Event, frozen=True):
    seat: Seat
    row: Row
    moved: bool


class Blocked(Event, frozen=True):
    seat: Seat
    column: Column
    row: Row


class OrderWaits(Event, frozen=True):
    """The seat's go at serving has passed, and this column had no room for its order."""

    seat: Seat
    column: Column


class RoundBegan(Event, frozen=True, omit_defaults=True):
    round: int
    rounds: int = ROUNDS

"""A position, with all its secrets."""

from functools import lru_cache
from typing import Literal, TypeAlias

from engine.da_luigi.cards import CARDS, USUAL, Card, Deck
from engine.da_luigi.components import Cubes, Edition, minus
from engine.values import Seat, Value, with_item

Phase: TypeAlias = Literal["turn", "pay", "serve", "welcome", "swap", "discard", "over"]
Row: TypeAlias = tuple[Cubes, ...]
Market: TypeAlias = tuple[Row, ...]


def sold(market: Market, row: int, stall: int) -> Market:
    return with_item(market, row - 1, with_item(market[row - 1], stall - 1, ()))


class Guest(Value, frozen=True):
    """A card that waits in a restaurant."""

    minutes: int
    id: str
    served: Cubes = ()
    stand_ins: Cubes = ()  # those of `served` that are no real cube (L20)

    @property
    def card(self) -> Card:
        return CARDS[self.id]

    @property
    def missing(self) -> Cubes:
        return _missing(self.id, self.served)

    @property
    def cubes(self) -> Cubes:
        """The real cubes on the card."""
        return minus(self.served, self.stand_ins)


@lru_cache(1 << 14)
def _missing(card: str, served: Cubes) -> Cubes:
    return minus(CARDS[card].wants, served)


Guests: TypeAlias = tuple[Guest, ...]  # from 60 minutes down to 10


class Restaurant(Value, frozen=True):
    seat: Seat
    guests: Guests = ()
    store: Cubes = ()
    lemons: int = 0
    bouquets: int = 0
    served: tuple[str, ...] = ()  # face down
    walked_out: tuple[str, ...] = ()

    @property
    def points(self) -> int:
        return sum(CARDS[card].points for card in self.served)

    @property
    def score(self) -> int:
        """L18."""
        return self.points - self.lemons + self.bouquets


class Welcomed(Value, frozen=True):
    id: str
    seat: Seat


class State(Value, frozen=True, kw_only=True):
    edition: Edition
    open_scores: bool = False
    deck: Deck = USUAL
    seed: str
    phase: Phase = "turn"
    turn: Seat
    clocks: int = 0
    last_turns: int | None = None
    market: Market
    restaurants: tuple[Restaurant, ...]

    pile: tuple[str, ...]  # the next card first
    arriving: str | None = None
    welcomed: tuple[Welcomed, ...] = ()
    shares: tuple[int, ...] | None = None

    bag: Cubes  # the next cube first
    discarded: Cubes = ()
    bag_refills: int = 0  # gives each shuffle of the discards its own chance

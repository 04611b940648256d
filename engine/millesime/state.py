"""A position, with all its secrets."""

from typing import Literal, TypeAlias

from msgspec.structs import replace

from engine.millesime.cellar import Cellar
from engine.millesime.components import (
    FULL_HAND,
    JOKERS,
    ROUNDS,
    TRANSFERS,
    Hand,
    Pair,
    Row,
    WineId,
    bid_total,
)
from engine.millesime.restaurant import Restaurant
from engine.values import Seat, Value, with_item

Phase: TypeAlias = Literal["bid", "draft", "transfer", "serve", "chef", "over"]


class Offer(Value, frozen=True):
    """A bid as it lies on the table, sealed or shown."""

    tiles: Pair
    jokers: int  # signed

    @property
    def total(self) -> int:
        return bid_total(self.tiles, self.jokers)


class Player(Value, frozen=True):
    score: int = 0
    transfers: int = TRANSFERS
    cognac: bool = True
    bid: Offer | None = None
    # Behind the screen. A bid leaves it only when it is shown.
    tiles: Hand = FULL_HAND
    jokers: int = JOKERS
    # What the table has seen leave it.
    tiles_played: tuple[WineId, ...] = ()
    jokers_played: int = 0


class State(Value, frozen=True, kw_only=True):
    phase: Phase = "bid"
    round: int = 1
    rounds: int = ROUNDS
    turn: Seat | None = None
    order: tuple[Seat, ...]  # while bidding, that of the round before
    pool: tuple[WineId, ...] = ()
    cellar: Cellar
    tables: Restaurant
    chef: Row = 1
    players: tuple[Player, ...]
    totals: tuple[int, ...] = ()  # of this round's bids, per seat, once they are shown
    history: tuple[tuple[int, ...], ...] = ()  # the scores after each round

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(player.score for player in self.players)

    def with_player(self, seat: Seat, **changes: object) -> "State":
        return replace(self, players=with_item(self.players, seat, replace(self.players[seat], **changes)))

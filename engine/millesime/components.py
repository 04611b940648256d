"""What is in the box (M1–M3)."""

from collections.abc import Iterable
from typing import Annotated, Literal, TypeAlias, TypeVar

from msgspec import Meta

from engine.values import Value

T = TypeVar("T")

MIN_SEATS, MAX_SEATS = 2, 4

ROUNDS = 10
COPIES = 2  # of each wine, behind each screen
JOKERS = 7
JOKER_VALUE = 2
TRANSFERS = 7

COLUMNS = (1, 2, 3, 4, 5)
ROWS = (1, 2, 3, 4)
COURSES = dict(zip(COLUMNS, ("starters", "fish", "meat", "cheese", "desserts"), strict=True))

Column: TypeAlias = Annotated[int, Meta(ge=1, le=len(COLUMNS))]
Row: TypeAlias = Annotated[int, Meta(ge=1, le=len(ROWS))]
Rows: TypeAlias = tuple[Row, Row]  # where the two bottles of an order go
WineId: TypeAlias = Literal[
    "sancerre",
    "sauternes",
    "saumur",
    "muscadet",
    "pomerol",
    "medoc",
    "beaujolais",
    "chablis",
    "champagne",
    "cidre",
]
Pair: TypeAlias = tuple[WineId, WineId]


class Wine(Value, frozen=True):
    id: WineId
    column: Column
    value: int


WINES = (
    Wine("sancerre", 1, 3),
    Wine("sauternes", 1, 4),
    Wine("saumur", 2, 2),
    Wine("muscadet", 2, 1),
    Wine("pomerol", 3, 5),
    Wine("medoc", 3, 4),
    Wine("beaujolais", 4, 2),
    Wine("chablis", 4, 3),
    Wine("champagne", 5, 5),
    Wine("cidre", 5, 1),
)
WINE = {wine.id: wine for wine in WINES}
WINES_OF = {column: tuple(wine.id for wine in WINES if wine.column == column) for column in COLUMNS}


class PerWine(dict[WineId, T]):
    """Something for each of the ten wines. A map in JSON, but hashable, and never changed in place."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(self.values()))

    def having(self, wine: WineId, value: T) -> "PerWine[T]":
        changed = PerWine(self)
        changed[wine] = value
        return changed


Hand: TypeAlias = PerWine[int]
FULL_HAND: Hand = PerWine(dict.fromkeys(WINE, COPIES))


def hand_without(hand: Hand, tiles: Iterable[WineId]) -> Hand:
    for tile in tiles:
        hand = hand.having(tile, hand[tile] - 1)
    return hand


def bid_total(tiles: Iterable[WineId], jokers: int = 0) -> int:
    return sum(WINE[tile].value for tile in tiles) + JOKER_VALUE * jokers

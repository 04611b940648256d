"""The guest cards (L4, L5)."""

from functools import lru_cache
from typing import Literal, TypeAlias

import msgspec

from engine.card_sets import CardSet, Cells, Fingerprinted
from engine.da_luigi.components import Cubes, Minutes
from engine.values import Value

Special: TypeAlias = Literal["cube", "cubes", "bouquet", "lemon", "friend"]


class Card(Value, frozen=True):
    id: str
    minutes: Minutes
    wants: Cubes
    points: int
    special: Special | None = None  # counts in the full edition only


STARTERS = (
    Card("start-60", 60, ("pasta", "salad", "wine", "water"), 3),
    Card("start-40", 40, ("pizza", "dessert"), 2),
)

DECK = (
    Card("g01", 10, ("pizza",), 1, "cube"),
    Card("g02", 10, ("salad",), 2),
    Card("g03", 10, ("wine",), 2),
    Card("g04", 10, ("water", "wine"), 1, "bouquet"),
    Card("g05", 10, ("wine", "pasta"), 2, "cube"),
    Card("g06", 10, ("water", "pizza"), 3),
    Card("g07", 10, ("water", "salad"), 3),
    Card("g08", 10, ("water", "pizza", "pasta"), 1, "bouquet"),
    Card("g09", 10, ("wine", "pasta", "dessert"), 4, "cubes"),
    Card("g10", 20, ("dessert",), 1),
    Card("g11", 20, ("water",), 2),
    Card("g12", 20, ("pasta",), 3),
    Card("g13", 20, ("water", "pizza"), 1, "cube"),
    Card("g14", 20, ("wine", "pasta"), 2, "cube"),
    Card("g15", 20, ("water", "dessert"), 3),
    Card("g16", 20, ("wine", "salad"), 3),
    Card("g17", 20, ("pizza", "dessert"), 4),
    Card("g18", 20, ("wine", "pasta", "pasta"), 1, "cubes"),
    Card("g19", 20, ("water", "salad", "dessert"), 2, "bouquet"),
    Card("g20", 20, ("wine", "pizza", "pasta"), 3, "cube"),
    Card("g21", 20, ("water", "wine", "wine"), 4),
    Card("g22", 20, ("water", "pizza", "dessert"), 5),
    Card("g23", 20, ("water", "water", "wine", "pasta"), 2, "cubes"),
    Card("g24", 20, ("water", "salad", "pizza", "pizza"), 4, "cubes"),
    Card("g25", 30, ("water",), 1),
    Card("g26", 30, ("pizza",), 3),
    Card("g27", 30, ("wine", "dessert"), 1),
    Card("g28", 30, ("water", "pasta"), 2),
    Card("g29", 30, ("water", "wine"), 2),
    Card("g30", 30, ("water", "salad"), 3),
    Card("g31", 30, ("wine", "salad"), 4),
    Card("g32", 30, ("wine", "pizza", "dessert"), 1),
    Card("g33", 30, ("salad", "pizza", "pasta"), 2, "cube"),
    Card("g34", 30, ("water", "water", "wine"), 3),
    Card("g35", 30, ("water", "wine", "dessert"), 3),
    Card("g36", 30, ("wine", "salad", "pasta"), 5),
    Card("g37", 30, ("wine", "wine", "salad", "pizza"), 1, "bouquet"),
    Card("g38", 30, ("wine", "salad", "pizza", "pizza"), 2, "cubes"),
    Card("g39", 30, ("wine", "salad", "pasta", "dessert"), 5),
    Card("g40", 40, ("salad",), 1, "friend"),
    Card("g41", 40, ("pasta",), 3, "lemon"),
    Card("g42", 40, ("salad", "pasta"), 2),
    Card("g43", 40, ("water", "dessert"), 2),
    Card("g44", 40, ("wine", "pizza"), 3, "friend"),
    Card("g45", 40, ("water", "pizza"), 4, "lemon"),
    Card("g46", 40, ("water", "wine", "pizza"), 1, "bouquet"),
    Card("g47", 40, ("water", "salad", "pizza"), 3),
    Card("g48", 40, ("wine", "wine", "salad"), 3),
    Card("g49", 40, ("salad", "pizza", "dessert"), 4, "friend"),
    Card("g50", 40, ("water", "wine", "salad"), 5, "lemon"),
    Card("g51", 40, ("salad", "pizza", "pasta", "dessert"), 1, "bouquet"),
    Card("g52", 40, ("water", "wine", "pizza", "dessert"), 2),
    Card("g53", 40, ("wine", "salad", "pizza", "pasta"), 4),
    Card("g54", 40, ("water", "wine", "salad", "salad"), 5),
    Card("g55", 50, ("wine",), 1, "cube"),
    Card("g56", 50, ("salad",), 2),
    Card("g57", 50, ("water", "salad"), 2),
    Card("g58", 50, ("water", "wine"), 2),
    Card("g59", 50, ("wine", "salad"), 2, "friend"),
    Card("g60", 50, ("water", "pizza"), 4, "lemon"),
    Card("g61", 50, ("water", "salad", "pasta"), 1, "cube"),
    Card("g62", 50, ("salad", "pasta", "dessert"), 2),
    Card("g63", 50, ("water", "pasta", "dessert"), 3),
    Card("g64", 50, ("water", "water", "pasta"), 3),
    Card("g65", 50, ("water", "water", "salad"), 5, "lemon"),
    Card("g66", 50, ("water", "water", "pizza", "dessert"), 2, "cube"),
    Card("g67", 50, ("water", "wine", "salad", "pizza"), 3),
    Card("g68", 50, ("water", "wine", "pizza", "pasta"), 4),
    Card("g69", 50, ("water", "salad", "pizza", "dessert"), 5),
    Card("g70", 60, ("wine",), 1),
    Card("g71", 60, ("pizza",), 2),
    Card("g72", 60, ("water", "salad"), 2),
    Card("g73", 60, ("wine", "dessert"), 2, "friend"),
    Card("g74", 60, ("wine", "salad"), 2),
    Card("g75", 60, ("pizza", "pasta", "dessert"), 3),
    Card("g76", 60, ("water", "wine", "pasta"), 3),
    Card("g77", 60, ("wine", "salad", "dessert"), 3),
    Card("g78", 60, ("wine", "salad", "pizza"), 5, "lemon"),
    Card("g79", 60, ("water", "wine", "salad", "pasta"), 1, "cubes"),
    Card("g80", 60, ("water", "pizza", "pasta", "dessert"), 3),
    Card("g81", 60, ("water", "salad", "pizza", "pasta"), 4),
    Card("g82", 60, ("water", "salad", "pasta", "dessert"), 5, "friend"),
)


class _Cards(dict[str, Card]):
    """Any card by its id, though it holds only our own. The id of a card from a set spells the card out."""

    def __missing__(self, id: str) -> Card:
        return _spelt_out(id)


CARDS = _Cards({card.id: card for card in (*STARTERS, *DECK)})


class Deck(Fingerprinted):
    """The cards from which one game's pile is taken."""

    def __init__(self, ids: tuple[str, ...]) -> None:
        super().__init__(ids)
        self.ids = ids


USUAL = Deck(tuple(card.id for card in DECK))


def deck_of(cards: CardSet | None) -> Deck:
    if cards is None or cards.built_in:
        return USUAL
    return Deck(tuple(_id_of(number, cells) for number, cells in enumerate(cards.cards, 1)))


def _id_of(number: int, cells: Cells) -> str:
    """Such as `30-water_wine-2-lemon-07`. An id then means one card at every table, and in every cache."""
    minutes, wants, points, special = cells
    return f"{minutes}-{wants.replace(' ', '_')}-{points}-{special or 'plain'}-{number:02}"


@lru_cache(4096)
def _spelt_out(id: str) -> Card:
    try:
        minutes, wants, points, special, _ = id.split("-")
        card = {"id": id, "minutes": int(minutes), "wants": wants.split("_"), "points": int(points)}
        return msgspec.convert(card | {"special": None if special == "plain" else special}, Card)
    except ValueError:
        raise KeyError(id) from None

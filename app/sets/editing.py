"""The text from which a copy of a set is edited."""

from typing import Any

from app.sets.download import as_csv
from app.sets.reading import read
from engine.card_sets import CardSet, CardSets


def as_text(sets: CardSets[Any], cards: CardSet, language: str) -> str:
    """A plain list of words or pairs, where that gives the same cards. Else the CSV."""
    rows = [row.cells for row in sets.rows(cards, language)]
    lines = (" - ".join(filter(None, (row.get("name"), row.get("also")))) for row in rows)
    plain = "".join(f"{line}\n" for line in lines)
    is_enough = not cards.built_in and read(sets, plain, cards.language, cards.name).cards == cards
    return plain if is_enough else as_csv(sets, cards, language)

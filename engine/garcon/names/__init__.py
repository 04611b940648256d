"""What the dishes are called. All but `neighbours` is model-written, and checked against CLDR's annotations.

An entry gives the name on the card, then other names. Forms that a language's grammar makes need no entry,
nor does spelling that G22 forgives. After a change, run `scripts/neighbours.py`.
"""

from engine.garcon.names import de, en, fr, pl
from engine.garcon.names.dishes import EMOJI, FLAVOURS
from engine.garcon.names.neighbours import NEIGHBOURS
from engine.garcon.phrases import MenuNames

_LISTS = {"en": en, "pl": pl, "de": de, "fr": fr}


def _split(entries: dict[str, str]) -> dict[str, list[str]]:
    return {item: entry.split(", ") for item, entry in entries.items()}


NAMES = {language: _split(lists.NAMES) for language, lists in _LISTS.items()}

MENU_NAMES = MenuNames(
    names=NAMES,
    misspellings={language: _split(lists.MISSPELLINGS) for language, lists in _LISTS.items()},
    emoji={emoji: item for item, pictures in EMOJI.items() for emoji in pictures},
    flavours={item: frozenset(flavours.split()) for item, flavours in FLAVOURS.items()},
    ordinary_words=NEIGHBOURS.split(),
)

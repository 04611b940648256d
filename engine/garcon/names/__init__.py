"""What the dishes are called. All but `neighbours` is model-written, and checked against CLDR's annotations.

An entry gives the name on the card, then other names. Forms that a language's grammar makes need no entry,
nor does spelling that G22 forgives. After a change, run `scripts/neighbours.py`.
"""

from dataclasses import replace
from functools import cache

from engine.garcon.names import de, en, fr, pl
from engine.garcon.names.dishes import EMOJI, FLAVOURS
from engine.garcon.names.neighbours import NEIGHBOURS
from engine.garcon.phrases import MenuNames
from engine.garcon.phrases.meanings import CONTENT_ROLES, GRAMMAR_WORDS
from engine.garcon.spelling import plain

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


@cache
def food_words() -> frozenset[str]:
    """The everyday words for food and its kinds, in all our languages: "pizza", "mushroom", "fried"."""
    dishes = (plain(name) for lists in NAMES.values() for names in lists.values() for name in names)
    others = ("".join(keys) for keys, meaning in GRAMMAR_WORDS.items() if meaning.role in CONTENT_ROLES)
    return frozenset((*dishes, *others))


def names_in(language: str) -> MenuNames:
    """For answers in one language only: no emoji counts, and no name in another passes for a slip."""
    own = {plain(name) for names in NAMES[language].values() for name in names}
    foreign = [name for lists in NAMES.values() for names in lists.values() for name in names]
    return replace(
        MENU_NAMES,
        names={language: NAMES[language]},
        misspellings={},
        emoji={},
        ordinary_words=[*MENU_NAMES.ordinary_words, *(name for name in foreign if plain(name) not in own)],
    )

"""How a menu's cards are printed: their pictures, their names, and how large these can be."""

import unicodedata
from math import ceil, sqrt

import regex

from engine.garcon.menu import Menu
from engine.garcon.names.dishes import EMOJI
from engine.garcon.spelling import bare

_DRAWINGS = {pictures[0]: item for item, pictures in EMOJI.items()}
_LINE_LENGTHS = (5, 7, 9, 11, 14, 18, 24)  # those that the style sheet knows
_LONGEST_UNBROKEN = 14
_SEEN_AT_A_GLANCE = 24  # dishes


def drawing(menu: Menu, card: str) -> str | None:
    """The name of our own picture of it, if we have one."""
    return card if menu.built_in else _DRAWINGS.get(menu.items[card].picture)


def courses(menu: Menu) -> dict[str, tuple[str, ...]]:
    """Someone's own menu is all one course. A long one is in alphabetical order, to be searched."""
    if not menu.built_in and len(menu.items) > _SEEN_AT_A_GLANCE:
        return {"dishes": tuple(sorted(menu.items, key=lambda card: bare(menu.name(card))))}
    cards: dict[str, tuple[str, ...]] = {}
    for item in menu.items.values():
        cards[item.course] = (*cards.get(item.course, ()), item.id)
    return cards


def side_of_square(menu: Menu) -> int:
    """How many dishes go in a row if the menu is laid out as a square."""
    return ceil(sqrt(len(menu.items)))


def other_names(menu: Menu, card: str, language: str) -> tuple[tuple[str, str], ...]:
    """Each different name that the card has in another language that counts, after that language."""
    if menu.language:
        return ()
    names = menu.items[card].names
    languages = {names[language]: language}
    for other, name in names.items():
        languages.setdefault(name, other)
    return tuple((other, name) for name, other in languages.items() if other != language)


def initial(menu: Menu, card: str) -> str:
    first: list[str] = regex.findall(r"(?=[\p{L}\p{N}])\X", menu.name(card))
    return first[0] if first else ""


def printed_names(menu: Menu, language: str) -> list[str]:
    return [menu.name(card, language) for card in menu.items]


def letters_to_a_line(name: str, lines: int) -> int:
    """How long a line must be for this name to fit on so many, with only a very long word broken."""
    longest_word = min(max(map(_width, name.split())), _LONGEST_UNBROKEN)
    needed = max(longest_word, ceil(1.2 * _width(name) / lines))
    return next((length for length in _LINE_LENGTHS if length >= needed), _LINE_LENGTHS[-1])


def _width(text: str) -> int:
    """In Latin letters."""
    return ceil(sum(map(_width_of_letter, text)))


def _width_of_letter(letter: str) -> float:
    if unicodedata.category(letter) == "Mn":
        return 0
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.8
    return 1.4 if letter.isupper() or letter in "mwжмфшщыю" else 1

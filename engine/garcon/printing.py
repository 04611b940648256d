"""How a menu's cards are printed: their pictures, their names, and how large these can be."""

import unicodedata
from math import ceil, sqrt

import regex

from engine.garcon.menu import Menu
from engine.garcon.names.dishes import EMOJI
from engine.garcon.phrases.listed import without_article
from engine.garcon.spelling import bare

_DRAWINGS = {pictures[0]: item for item, pictures in EMOJI.items()}
_LINE_LENGTHS = (5, 7, 9, 11, 14, 18, 24)  # those that the style sheet knows
_LONGEST_UNBROKEN = 14
_LONG_NAME = 22
_SEEN_AT_A_GLANCE = 24  # dishes


def drawing(menu: Menu, card: str) -> str | None:
    """The name of our own picture of it, if we have one."""
    return card if menu.built_in else _DRAWINGS.get(menu.items[card].picture)


def courses(menu: Menu) -> dict[str, tuple[str, ...]]:
    """A short menu is all one course. So is a long one of someone's own, in alphabetical order."""
    if len(menu.items) <= _SEEN_AT_A_GLANCE:
        return {"dishes": tuple(menu.items)}
    if not menu.built_in:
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
    first: list[str] = regex.findall(r"(?=[\p{L}\p{N}])\X", without_article(menu.name(card)))
    return first[0] if first else ""


def printed_names(menu: Menu, language: str) -> list[str]:
    return [menu.name(card, language) for card in menu.items]


def letters_to_a_line(name: str, lines: int) -> int:
    """How long a line must be for this name to fit on so many, or one more if it is long.

    Only a very long word is broken.
    """
    lines += _width(name) > _LONG_NAME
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
    is_latin = letter < "\u0370"  # other alphabets are broader, and come in whatever font the device has
    return (1 if is_latin else 1.25) * (1.3 if letter.isupper() or letter in "mwжмфшщыю" else 1)

"""What people call themselves, and what they call the dishes."""

import unicodedata
from functools import cache

import regex

from app.tables import text
from app.tables.refusal import Invalid
from engine import registry
from engine.card_sets import BadSet
from engine.chance import Chance
from engine.errors import Malformed
from engine.garcon.actions import LONGEST_TEXT, Name, resolve
from engine.garcon.components import NAMES_AT_ONCE
from engine.garcon.menu import menu_of
from tests.fuzz.mutations import mutated_text
from tests.support.card_sets import random_menu

_NAMES = ("", "Zoë", "Michał", "Jean-Luc d’Arc", "محمد", "अनुष्का", "李雷", "Оля", "👨‍👩‍👧", "🇫🇷 Léa", "x" * 20)
_LANGUAGES = ("de", "en", "fr", "pl")


def peoples_names(random):
    typed = mutated_text(random, random.choice(_NAMES))
    try:
        name = text.clean_name(typed)
    except Invalid:
        return "refused"
    assert text.clean_name(name) == text.clean_chat(name) == text.clean_table_name(name) == name, ascii(typed)
    assert len(regex.findall(r"\X", name)) <= text.NAME_LENGTH, ascii(typed)
    assert not regex.search(r"[\p{Cc}\p{Cs}\p{Bidi_Control}]|^\s|\s$|\s\s", name), ascii(typed)
    text.check_recorded_name(name)  # else the record of their game would not open
    assert text.initial(name), ascii(typed)
    look_alikes = (unicodedata.normalize("NFD", name), f"{name}\u200b", name.replace(" ", "\xa0"))
    assert {text.skeleton(other) for other in look_alikes} == {text.skeleton(name)} != {""}, ascii(typed)
    return "accepted"


def dishes(random):
    menu = _menu(random.randrange(60))
    language = menu.language or random.choice(_LANGUAGES)
    items = random.sample(list(menu.items), random.choice([1, 1, 2, 7]))
    assert resolve(Name(menu.name(items[0], language)), menu).items == (items[0],), (items[0], language)

    listed = random.choice([", ", " ", "; "]).join(menu.name(item, language) for item in items)
    typed = mutated_text(random, listed)[:LONGEST_TEXT]
    spoken_in = random.choice(_LANGUAGES)
    for part in menu.heard(typed, spoken_in, finished=random.random() < 0.5):
        assert part.item in menu.items, ascii(typed)
    try:
        meant = resolve(Name(typed), menu).items
    except Malformed:
        return "refused"
    assert meant and set(meant) <= {None, *menu.items}, ascii(typed)
    assert len(meant) <= NAMES_AT_ONCE or None not in meant, ascii(typed)
    return "accepted" if any(meant) else "not understood"


@cache
def _menu(number):
    """Every other one is built in."""
    if number % 2:
        built_in = list(registry.games()["garcon"].card_sets.built_in.values())
        return menu_of(built_in[number // 2 % len(built_in)], ("any", *_LANGUAGES)[number % 5])
    try:
        return menu_of(random_menu(Chance("menu", number)))
    except BadSet:
        return menu_of(None)

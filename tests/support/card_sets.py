"""Sets of cards for tests: from a few lines, or drawn by lot."""

from engine import registry
from engine.card_sets import Row
from engine.da_luigi.components import GOODS

SPANISH = "manzana plátano naranja queso pollo arroz huevo leche agua pescado zanahoria helado"
_GUESTS = "time,wants,points\n" + "".join(f"{10 * (1 + n % 6)},pizza,{n % 9}\n" for n in range(48))
ALPHABETS = {
    "es": "abcdeilmnñorstu ",
    "en": "abcdeilmnorstu -,",
    "pl": "aącćeęiklłmnoóz ",
    "ru": "абвгдежзиклмнор ",
    "el": "αβγδεζηικλμνορς",
    "ar": "ابتجحدرسعفكلمنو ",
    "hi": "कखगचजतदनपबमािीु",
    "zh": "米饭面条鸡鱼茶汤包子豆腐牛肉",
}


def built(game, lines, language="en", name=""):
    """Each line has its cells in the order of the columns, with `|` between them. The first is line 1."""
    sets = registry.games()[game].card_sets
    names = [column.name for column in sets.columns]
    rows = [Row(at, dict(zip(names, line.split("|"), strict=False))) for at, line in enumerate(lines, 1)]
    return sets.build(rows, language, name)


def menu_with(*lines, language="es"):
    """These dishes are `d1`, `d2` and so on. Twelve others fill the menu."""
    return built("garcon", [*lines, *(f"{letter * 9}" for letter in "bcdfghjkmpqv")], language)


def random_menu(chance):
    """Short names, many of them alike, and prices that tie."""
    language = chance.choice(list(ALPHABETS))
    letters, first_letters = ALPHABETS[language], ALPHABETS[language].strip(" -,")[:11]
    lines = []
    for number in range(chance.choice([12, 13, 40, 120])):
        middle = "".join(chance.choice(letters) for _ in range(chance.below(12)))
        name = f"{first_letters[number % 11]}{middle}{number}"
        lines.append(f"{name}|{chance.choice(['', '0', '2', '2,50'])}|{chance.choice(['', '🍕', '🐌'])}")
    return built("garcon", lines, language)


def random_pile(chance, guests=48):
    """Some piles want a single good, or have one special on every card."""
    goods = chance.shuffled(GOODS)[: chance.choice([1, 3, 6])]
    specials = chance.shuffled(["", "cube", "cubes", "bouquet", "lemon", "friend"])[: chance.choice([1, 6])]

    def line():
        wants = " ".join(chance.choice(goods) for _ in range(1 + chance.below(4)))
        return f"{10 + 10 * chance.below(6)}|{wants}|{chance.below(21)}|{chance.choice(specials)}"

    return built("da-luigi", [line() for _ in range(guests)])


def upload(game, name):
    """The keywords of a request that brings a set for this game."""
    cards = _GUESTS if game == "da-luigi" else "\n".join(SPANISH.split())
    return {"data": {"game": game, "name": name, "language": "es"}, "files": {"file": cards.encode()}}

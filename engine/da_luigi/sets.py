"""A pile of guests of someone's own (L22): its columns, and what is refused.

A welcome is always allowed and always takes a card, so any pile runs out. What could stop a game is a guest
who has no place on the strip, or an order that is complete at once or never. The bounds keep those out.
"""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import get_args

import regex

from engine.card_sets import STANDARD, CardSet, CardSets, Cells, Column, Problem, Row
from engine.da_luigi import rules
from engine.da_luigi.cards import CARDS, DECK, STARTERS, deck_of
from engine.da_luigi.components import GUESTS_PER_PLAYER, MIN_SEATS, SUPPLY, Minutes
from engine.da_luigi.state import State
from engine.options import Options

MOST_GUESTS = 150
MOST_WANTED = 4  # cubes, which is all that a card can show
MOST_POINTS = 20


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ł", "l"))
    return "".join(letter for letter in letters if not unicodedata.category(letter).startswith("M"))


def _by_name(names: Mapping[str, str]) -> dict[str, str]:
    return {_plain(name): id for id, its in names.items() for name in (id, *its.split(", "))}


_GOODS = _by_name({
    "water": "waters, Wasser, eau, eaux, woda, wody, 💧, 🚰",
    "wine": "wines, Wein, Weine, vin, vins, wino, wina, 🍷",
    "salad": "salads, Salat, Salate, salade, salades, sałatka, sałatki, sałata, 🥗",
    "pizza": "pizzas, Pizzen, pizze, 🍕",
    "pasta": "pastas, Nudeln, pâtes, makaron, makarony, 🍝",
    "dessert": "desserts, Nachtisch, Nachspeise, deser, desery, 🍰, 🍨, 🍮",
})  # fmt: skip
_SPECIALS = _by_name({
    "": "-, –, none, no, keine, kein, aucun, aucune, brak",
    "cube": "1 cube, one cube, Würfel, 1 Würfel, ein Würfel, un cube, kostka, 1 kostka, jedna kostka",
    "cubes": "2 cubes, two cubes, 2 Würfel, zwei Würfel, deux cubes, kostki, 2 kostki, dwie kostki",
    "bouquet": "flowers, Strauß, Blumenstrauß, Blumen, fleurs, bukiet, 💐",
    "lemon": "Zitrone, citron, cytryna, 🍋",
    "friend": "Freund, Freundin, Begleitung, ami, amie, przyjaciel, znajomy",
})  # fmt: skip
_AND = ("and", "und", "et", "i")

_MINUTES = regex.compile(r"(\d{1,3})(?:[.,]0+)? ?(?:min\p{L}*\.?|['′’])?", regex.IGNORECASE)
_POINTS = regex.compile(
    r"\+?(\d{1,3})(?:[.,]0+)? ?(?:(?:points?|pts?|punkt\p{L}*|pkt|p)\.?)?", regex.IGNORECASE
)
# "2 wine", "2x wine", "wine x2" or just "wine". Whatever else is no separator is not understood.
_WANT = regex.compile(
    r"(?:(?<count>\d{1,3}) ?[x×*]? ?)?(?<good>\p{L}+|\p{So})(?: ?[x×*] ?(?<count>\d{1,3}))?|[^\s,;/|+&]"
)


def _minutes(text: str) -> int | None:
    found = _MINUTES.fullmatch(text)
    return int(found[1]) if found and int(found[1]) in get_args(Minutes) else None


def _points(text: str) -> int | None:
    found = _POINTS.fullmatch(text)
    return int(found[1]) if found and int(found[1]) <= MOST_POINTS else None


def _wants(text: str) -> tuple[list[str], list[str]]:
    """The goods, cube by cube, and the words that are none."""
    goods: list[str] = []
    unknown: list[str] = []
    for found in _WANT.finditer(text.replace("\ufe0f", "")):
        word = _plain(found["good"] or found[0])
        if word in _GOODS:
            goods += [_GOODS[word]] * int(found["count"] or 1)
        elif word not in _AND:
            unknown.append(found[0])
    return goods, unknown


# fmt: off
_COLUMNS = (
    Column("minutes", required=True, fits=lambda text: _minutes(text) is not None, headings=(
        "minutes", "min", "time", "waiting time", "Minuten", "Zeit", "Wartezeit",
        "temps", "attente", "minuty", "minut", "czas",
    )),
    Column("wants", required=True, fits=lambda text: bool(_wants(text)[0]), headings=(
        "wants", "order", "wishes", "Bestellung", "Wunsch", "Wünsche", "möchte", "will",
        "commande", "veut", "souhaits", "zamówienie", "chce", "życzenia",
    )),
    Column("points", required=True, fits=lambda text: _points(text) is not None, headings=(
        "points", "score", "pts", "Punkte", "punkty", "pkt",
    )),
    Column("special", required=False, fits=lambda text: _plain(text) in _SPECIALS, headings=(
        "special", "effect", "Spezial", "Sonderaktion", "Besonderheit", "Effekt",
        "spécial", "spécialité", "effet", "specjalne", "specjalna", "efekt",
    )),
)
# fmt: on


def _read(rows: Sequence[Row]) -> tuple[tuple[Cells, ...], list[Problem]]:
    return tuple(map(_card, rows)), [problem for row in rows for problem in _faults(row)]


def _card(row: Row) -> Cells:
    minutes, wants, points, special = (row.cells[column.name] for column in _COLUMNS)
    goods = " ".join(_wants(wants)[0])
    return str(_minutes(minutes)), goods, str(_points(points)), _SPECIALS.get(_plain(special), "")


def _faults(row: Row) -> Iterator[Problem]:
    minutes, wants, points, special = (row.cells[column.name] for column in _COLUMNS)
    goods, unknown = _wants(wants)
    if _minutes(minutes) is None:
        yield Problem(row.line, "bad_minutes" if minutes else "no_minutes", {"text": minutes})
    if unknown:
        yield Problem(row.line, "bad_good", {"text": ", ".join(unknown)})
    if len(goods) > MOST_WANTED or not (goods or unknown):
        yield Problem(row.line, "bad_order", {"count": len(goods), "most": MOST_WANTED})
    if _points(points) is None:
        yield Problem(
            row.line, "bad_points" if points else "no_points", {"text": points, "most": MOST_POINTS}
        )
    if _plain(special) not in _SPECIALS:
        yield Problem(row.line, "bad_special", {"text": special})


def _components(cards: CardSet) -> dict[str, object]:
    return {"guests": (*STARTERS, *(CARDS[id] for id in deck_of(cards).ids)), "goods": SUPPLY}


def _suffices(cards: CardSet, options: Options, seats: int) -> bool:
    return len(deck_of(cards).ids) >= rules.pile_size(options, seats)


_OUR_OWN = tuple((str(it.minutes), " ".join(it.wants), str(it.points), it.special or "") for it in DECK)

SETS: CardSets[State] = CardSets(
    game="da-luigi",
    columns=_COLUMNS,
    fewest=GUESTS_PER_PLAYER * MIN_SEATS,
    most=MOST_GUESTS,
    read=_read,
    built_in_cards={STANDARD: dict.fromkeys(("en", "de", "fr", "pl"), _OUR_OWN)},
    components=_components,
    setup=rules.setup,
    suffices=_suffices,
)

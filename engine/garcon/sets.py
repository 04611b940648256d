"""A menu of someone's own (G26): its columns, and what is refused."""

from collections import Counter
from collections.abc import Iterator, Sequence

import regex

from engine.card_sets import CardSet, CardSets, Cells, Column, Problem, Row
from engine.garcon import prices, rules
from engine.garcon.items import BUILT_IN, FEWEST_DISHES, MOST_DISHES, Item
from engine.garcon.menu import ALSO_SEPARATOR, menu_of
from engine.garcon.names import NAMES
from engine.garcon.names.dishes import EMOJI
from engine.garcon.spelling import bare
from engine.garcon.state import State

LONGEST_NAME = 40
MOST_OTHER_NAMES = 12

_EMOJI = r"(?=[\p{Extended_Pictographic}\p{Regional_Indicator}]|[0-9#*]\ufe0f?\u20e3)\X"
_PICTURE = regex.compile(_EMOJI)
_LONGEST_PICTURE = 16  # code points; the longest emoji has ten
_PICTURED = regex.compile(rf"(?<picture>{_EMOJI}) ?(?<name>.+)|(?<name>.+?) ?(?<picture>{_EMOJI})")
_BETWEEN_NAMES = regex.compile(r"[,;|/،؛、，；]")


def _is_picture(text: str) -> bool:
    return len(text) <= _LONGEST_PICTURE and bool(_PICTURE.fullmatch(text))


def _is_price(text: str) -> bool:
    return prices.cents_in(text) is not None or prices.is_ambiguous(text)


def _is_name(text: str) -> bool:
    return any(map(str.isalpha, text)) and not _is_price(text)


# fmt: off
_COLUMNS = (
    Column("name", required=True, fits=_is_name, headings=(
        "name", "dish", "word", "item", "Gericht", "Speise", "Wort", "Bezeichnung",
        "nom", "plat", "mot", "nazwa", "danie", "potrawa", "słowo",
    )),
    Column("price", required=False, fits=_is_price, headings=(
        "price", "cost", "Preis", "prix", "tarif", "cena",
    )),
    Column("picture", required=False, fits=_is_picture, headings=(
        "picture", "emoji", "image", "icon", "Bild", "Symbol", "dessin", "obrazek", "obraz", "ikona",
    )),
    Column("also", required=False, fits=_is_name, headings=(
        "also", "other names", "synonyms", "alias", "auch", "andere Namen", "Synonyme",
        "aussi", "autres noms", "autre nom", "synonymes", "też", "także", "również", "inne nazwy", "synonimy",
    )),
)
# fmt: on


def _read(rows: Sequence[Row]) -> tuple[tuple[Cells, ...], list[Problem]]:
    rows = [_with_its_picture(row) for row in rows]
    problems = [problem for row in rows for problem in _faults(row)] + list(_clashes(rows))
    all_prices = prices.filled_in([prices.cents_in(row.cells["price"]) for row in rows])
    cards = tuple(
        (row.cells["name"], prices.written(price), row.cells["picture"], ALSO_SEPARATOR.join(_also(row)))
        for row, price in zip(rows, all_prices, strict=True)
    )
    return cards, problems


def _with_its_picture(row: Row) -> Row:
    """An emoji before or after the name is the picture, unless there is another."""
    found = None if row.cells["picture"] else _PICTURED.fullmatch(row.cells["name"])
    return Row(row.line, row.cells | found.groupdict()) if found else row


def _also(row: Row) -> list[str]:
    names = (name.strip() for name in _BETWEEN_NAMES.split(row.cells["also"]))
    return list(dict.fromkeys(name for name in names if name not in ("", "-", "–")))


def _faults(row: Row) -> Iterator[Problem]:
    line, (name, price, picture, _), also = row.line, (row.cells[it.name] for it in _COLUMNS), _also(row)
    if not name:
        yield Problem(line, "no_name")
    for text in filter(None, (name, *also[:MOST_OTHER_NAMES])):
        if len(text) > LONGEST_NAME:
            yield Problem(line, "long_name", {"text": text, "most": LONGEST_NAME})
        elif not bare(text):
            yield Problem(line, "no_letters", {"text": text})
    if len(also) > MOST_OTHER_NAMES:
        yield Problem(line, "too_many_names", {"most": MOST_OTHER_NAMES})
    if prices.is_ambiguous(price):
        yield Problem(line, "ambiguous_price", {"text": price})
    elif price and (cents := prices.cents_in(price)) is None:
        yield Problem(line, "bad_price", {"text": price})
    elif price and (cents or 0) > prices.DEAREST:
        yield Problem(line, "high_price", {"text": price, "most": prices.DEAREST})
    if picture and not _is_picture(picture):
        yield Problem(line, "bad_picture", {"text": picture})


def _clashes(rows: Sequence[Row]) -> Iterator[Problem]:
    """No two dishes may answer to one name, and the matcher ignores case, accents and spaces."""
    owners: dict[str, Row] = {}
    named = [(row, row.cells["name"], "repeated") for row in rows]
    named += [(row, name, "name_of_another") for row in rows for name in _also(row)[:MOST_OTHER_NAMES]]
    repeats: list[tuple[Row, Row]] = []  # a line that is there twice is one fault
    for row, name, code in named:
        owner = owners.setdefault(key, row) if (key := bare(name)) else row
        if owner is not row and (row, owner) not in repeats:
            if code == "repeated":
                repeats.append((row, owner))
            yield Problem(row.line, code, {"text": name, "other": owner.cells["name"], "line": owner.line})


def _cards(items: tuple[Item, ...], language: str) -> tuple[Cells, ...]:
    """A built-in menu in one language, with those other names that only one dish has."""
    names = NAMES[language]
    claims = Counter(key for item in items for key in {bare(name) for name in names[item.id]})

    def also(item: Item) -> str:
        others = [name for name in names[item.id][1:] if claims[bare(name)] == 1]
        return ALSO_SEPARATOR.join(list(dict.fromkeys(others))[:MOST_OTHER_NAMES])

    return tuple((it.names[language], prices.written(it.price), EMOJI[it.id][0], also(it)) for it in items)


def _components(cards: CardSet) -> dict[str, object]:
    return {"menu": tuple(menu_of(cards).items.values())}


SETS: CardSets[State] = CardSets(
    game="garcon",
    columns=_COLUMNS,
    fewest=FEWEST_DISHES,
    most=MOST_DISHES,
    read=_read,
    built_in_cards={
        id: {language: _cards(items, language) for language in NAMES} for id, items in BUILT_IN.items()
    },
    components=_components,
    setup=rules.setup,
    idle_options=lambda cards: ("answers",) if cards.language else (),
)

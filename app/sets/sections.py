"""Tells a restaurant's title and the headings of its sections from its dishes: they have no price."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from app.sets.cells import MOST_TITLE_LINES, Line
from engine.card_sets import tidy

_LEAST_PRICED = 0.8  # of the lines that are left
_FEWEST_CAPITALS = 4  # "BLT" is a dish
_DECORATION = "#*=_~-–—: "
_DECORATED = re.compile(r"#+ .*|.*:|([*=_~–—-]).*\1")
_SECTION = re.compile(
    r"menu|starters|appeti[sz]ers|mains|main courses?|sides|desserts|drinks|beverages|specials"
    r"|speisekarte|vorspeisen|hauptgerichte|hauptspeisen|beilagen|nachspeisen|getränke"
    r"|(la )?carte|(les |nos )?(entrées|plats|accompagnements|desserts|boissons)"
    r"|przystawki|zupy|dania główne|dodatki|desery|napoje"
    r"|antipasti|primi|secondi|contorni|dolci|bevande|entrantes|postres|bebidas",
    re.IGNORECASE,
)


class Sections(NamedTuple):
    titles: list[Line]
    headings: list[Line]


def sections_of(lines: Sequence[Line], *, is_table: bool, fewest: int) -> Sections:
    """Nothing, unless nearly all other lines have a price.

    In a table, which has the names of its columns on top, an empty row says nothing of the next. The first
    line of a list is its title if it alone lacks a price, unless the `fewest` cards then need it.
    """
    priced = [at for at, line in enumerate(lines) if _is_priced(line)]
    if not priced:
        return Sections([], [])
    found = _headings(lines, priced, is_table=is_table)
    top = [] if is_table else lines[: priced[0]]
    if 0 < len(top) <= MOST_TITLE_LINES and all(_is_lone(line) and not line.marked for line in top):
        is_the_only_one = len(priced) + len(found | {0}) == len(lines) and len(top[0].cells) == 1
        ends = [at + 1 for at in range(len(top)) if at in found or _follows_a_gap(lines, at + 1)]
        found |= set(
            range(max(ends, default=int(is_the_only_one and (bool(found) or len(priced) >= fewest))))
        )
    if len(priced) < _LEAST_PRICED * (len(lines) - len(found)):
        return Sections([], [])
    # Where there are sections, the line just above the first dish heads the first of them.
    heads_a_section = max(found, default=0) > priced[0] and not _follows_a_gap(lines, priced[0])
    titles = [
        at
        for at in range(len(top) - heads_a_section)
        if at in found and text_of(lines[at]) and not _SECTION.fullmatch(text_of(lines[at]))
    ]
    return Sections([lines[at] for at in titles], [lines[at] for at in sorted(found - set(titles))])


def text_of(line: Line) -> str:
    return tidy(line.text).strip(_DECORATION)


def _headings(lines: Sequence[Line], priced: list[int], *, is_table: bool) -> set[int]:
    """The lines without a price that are written in another way than those with one."""

    def is_rare(count: int) -> bool:
        return 2 * count < len(priced)

    capitals_tell = is_rare(sum(_in_capitals(lines[at]) for at in priced))
    gaps_tell = not is_table and is_rare(sum(_follows_a_gap(lines, at) for at in priced))
    markers_tell = all(lines[at].marked for at in priced)

    def is_set_apart(at: int) -> bool:
        is_last = at + 1 == len(lines)
        opens = is_last or _is_priced(lines[at + 1]) or _follows_a_gap(lines, at + 1)
        return _follows_a_gap(lines, at) and opens

    return {
        at
        for at, line in enumerate(lines)
        if _is_lone(line)
        and not line.marked
        and (
            markers_tell
            or _SECTION.fullmatch(text_of(line))
            or _DECORATED.fullmatch(line.text)
            or (capitals_tell and _in_capitals(line))
            or (gaps_tell and is_set_apart(at))
        )
    }


def _is_lone(line: Line) -> bool:
    return sum(map(bool, line.cells)) == 1


def _is_priced(line: Line) -> bool:
    return not _is_lone(line) and any(letter.isdigit() for cell in line.cells for letter in cell)


def _in_capitals(line: Line) -> bool:
    name = max(line.cells, key=lambda cell: sum(map(str.isalpha, cell)))
    return name.isupper() and sum(map(str.isalpha, name)) >= _FEWEST_CAPITALS


def _follows_a_gap(lines: Sequence[Line], at: int) -> bool:
    return at > 0 and lines[at].number > lines[at - 1].number + 1

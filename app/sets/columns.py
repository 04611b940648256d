"""Finds out which column holds what: by the headings, or else by what the cells look like."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import permutations
from typing import NamedTuple

from babel import Locale

from app.sets.cells import MOST_TITLE_LINES, Line, title_lines
from app.sets.sections import sections_of
from engine.card_sets import Column, Problem, Row

_NUMBER_HEADINGS = {"", "#", "n", "no", "nr", "lp", "id", "number", "numero", "nummer", "numer"}
_TOTALS = {"total", "sum", "summe", "gesamt", "somme", "suma", "razem"}
_UNIT = re.compile(r"[(\[].*|\b(in|en|w) (€|eur|euro|euros|zł|pln|min)$|[^\w#]")


class Layout(NamedTuple):
    rows: list[Row]
    titles: list[Line]  # what stands above the cards
    headings: list[Line]  # of the sections between them
    problems: list[Problem]


def column_headed(text: str, columns: Sequence[Column]) -> Column | None:
    wanted = _plain(text)
    return next(
        (column for column in columns if wanted in map(_plain, (column.name, *column.headings))), None
    )


def lay_out(lines: list[Line], columns: Sequence[Column], fewest: int) -> Layout:
    at = _heading_at(lines, columns)
    if at is None:
        titles, headings = sections_of(lines, is_table=False, fewest=fewest)
        if not (titles or headings):
            titles = lines[: title_lines(lines)]
            headings = _languages_on_top(lines[len(titles) :])
        heading, cards = None, lines
    else:
        titles, heading = lines[:at], lines[at]
        cards = [line for line in lines[at + 1 :] if line.cells != heading.cells]  # each page may repeat it
        headings = sections_of(cards, is_table=True, fewest=fewest).headings
    left_out = {id(line) for line in titles + headings}  # the words of a single line share its number
    cards = [line for line in cards if id(line) not in left_out]
    filled = sorted({index for line in cards for index, cell in enumerate(line.cells) if cell})
    if len(filled) > 1 and _counts_lines(filled[0], heading, cards):
        del filled[0]
    named = _by_heading(heading, filled, columns) if heading else _by_content(cards, filled, columns)
    rows = [Row(line.number, {name: _cell(line, index) for index, name in named.items()}) for line in cards]
    problems = [
        problem for index in filled if index not in named for problem in _unplaced(index, heading, cards)
    ]
    if cards and _is_total(cards[-1]):
        problems.append(Problem(cards[-1].number, "total_row"))
    return Layout(rows, titles, headings, problems)


def _plain(heading: str) -> str:
    letters = unicodedata.normalize("NFKD", _UNIT.sub("", heading.casefold()))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _cell(line: Line, index: int) -> str:
    return line.cells[index] if index < len(line.cells) else ""


def _is_total(line: Line) -> bool:
    return any(_plain(cell) in _TOTALS for cell in line.cells) and sum(map(bool, line.cells)) > 1


def _heading_at(lines: list[Line], columns: Sequence[Column]) -> int | None:
    """One known word makes a heading only at the top, or under a title: a list of words may hold "name"."""
    top = title_lines(lines)
    for at, line in enumerate(lines[: MOST_TITLE_LINES + 1]):
        known = [column for cell in line.cells if cell and (column := column_headed(cell, columns))]
        if not line.marked and (len(known) >= 2 or (at <= top and any(each.required for each in known))):
            return at
    return None


def _languages_on_top(lines: list[Line]) -> list[Line]:
    """A lesson's columns may be headed "Spanish" and "English", unless languages are what it teaches."""
    found = [line for line in lines if _names_languages(line)]
    return found if found == lines[:1] else []


def _names_languages(line: Line) -> bool:
    cells = [cell for cell in line.cells if cell]
    return len(cells) > 1 and not line.marked and all(_plain(cell) in _languages() for cell in cells)


@cache
def _languages() -> set[str]:
    names = (Locale(language).languages.items() for language in ("en", "de", "fr", "pl", "es", "it"))
    return {_plain(name) for each in names for code, name in each if len(code) == 2}


def _counts_lines(index: int, heading: Line | None, cards: list[Line]) -> bool:
    if heading and _plain(_cell(heading, index)) not in _NUMBER_HEADINGS:
        return False
    numbers = [_cell(line, index).rstrip(".)") for line in cards]
    return any(numbers == [str(first + n) for n in range(len(cards))] for first in (0, 1))


def _by_heading(heading: Line, filled: list[int], columns: Sequence[Column]) -> dict[int, str]:
    named: dict[int, str] = {}
    for index in filled:
        if (column := column_headed(_cell(heading, index), columns)) and column.name not in named.values():
            named[index] = column.name
    return named


def _by_content(cards: list[Line], filled: list[int], columns: Sequence[Column]) -> dict[int, str]:
    """The placing in which most cells fit. Among equals, the first is the one in the usual order."""
    filled = filled[: len(columns)]
    fit = {(index, column.name): _fit(cards, index, column) for index in filled for column in columns}

    def merit(placing: tuple[Column, ...]) -> tuple[int, float]:
        fitting = sum(fit[index, column.name] for index, column in zip(filled, placing, strict=True))
        return sum(column.required for column in placing), fitting

    best = max(permutations(columns, len(filled)), key=merit)
    placed = zip(filled, best, strict=True)
    return {index: column.name for index, column in placed if column.required or fit[index, column.name] > 0}


def _fit(cards: list[Line], index: int, column: Column) -> float:
    """From -1 to 1. An empty cell does not fit a required column, and says nothing of another."""
    cells = [cell for line in cards if (cell := _cell(line, index)) or column.required]
    return sum(1 if cell and column.fits(cell) else -1 for cell in cells) / len(cells)


def _unplaced(index: int, heading: Line | None, cards: list[Line]) -> list[Problem]:
    if heading and _cell(heading, index):
        return [Problem(heading.number, "unknown_column", {"text": _cell(heading, index)})]
    return [
        Problem(line.number, "extra_cell", {"text": cell}) for line in cards if (cell := _cell(line, index))
    ]

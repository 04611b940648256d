"""Cuts a text into lines of cells: a table with any usual separator, or a list as people type one."""

import csv
import re
from collections.abc import Callable
from typing import NamedTuple

import regex

from engine.card_sets import Problem

MOST_TITLE_LINES = 5
_SEPARATORS = "\t;,|"  # the likelier to be meant, the earlier
_STATED_SEPARATOR = re.compile(r'"?sep=(.)"?[;,\s]*', re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"')
_GAP = re.compile(r"\s*\t\s*|\s{2,}")
_MARKER = re.compile(r"\s*(?:\(?\d{1,3}[.):]\s+|\(?\d{1,3}[.)](?=\D)|\d{1,3}\s+[-–]\s+|[-–—*]\s+|[•·▪◦‣]\s*)")
_PAIRINGS = (re.compile(r" [-–—] | ?= ?"), re.compile(r"[-–—:] | [-–—]"))  # the surer first
_CURRENCY = r"(?:\p{Sc}|zł|kr|EUR|USD|GBP|PLN|CHF|euros?)"
_PRICED = regex.compile(
    rf"(?<text>.*?[^\s.,;:|=–—-])(?<gap>\s*(?:[;:|=–—]|\.{{2,}}|…+)\s*|,\s+|(?<!\d),|\s+-\s+|\s+)\(?"
    rf"(?<price>(?:{_CURRENCY}\s?)?\d+(?:[.,]\d+|,-|€\d\d)?(?:\s?{_CURRENCY})?)\)?",
    regex.IGNORECASE,
)
_PRICE_WITH_COMMA = regex.compile(rf"(?<=[\s\p{{Sc}}]\d+),(?:\d\d?|-)\s?{_CURRENCY}?\)?[,;]?\s*$")


class Line(NamedTuple):
    number: int
    cells: list[str]
    marked: bool = False  # it began with a number or a bullet, which is left out

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


def split(lines: list[str], is_heading: Callable[[str], object]) -> tuple[list[Line], list[Problem]]:
    """The lines that hold anything, and what was wrong with their quotes."""
    if stated := _STATED_SEPARATOR.fullmatch(lines[0]):
        lines, separator = ["", *lines[1:]], stated[1]
    else:
        separator = _separator([line for line in lines if line.strip()], is_heading)
    if separator is None:
        return _in_pairs(_with_prices(_without_markers(_typed(lines)))), []
    table, problems = _table(lines, separator)
    if len(table) == 1:  # all in a row: "uno, dos, tres"
        table = [Line(table[0].number, [cell]) for cell in table[0].cells if cell]
    return _without_markers(table), problems


def title_lines(lines: list[Line]) -> int:
    """How many lines at the top are set apart from the list: by a gap, a colon, or the lack of a number."""
    for count in range(min(MOST_TITLE_LINES, len(lines) - 2), 0, -1):
        above, below = lines[:count], lines[count:]
        if any(line.marked or sum(map(bool, line.cells)) > 1 for line in above):
            continue
        gap = below[0].number > above[-1].number + 1 and below[-1].number - below[0].number < len(below)
        if gap or above[-1].cells[0].endswith(":") or all(line.marked for line in below):
            return count
    return 0


def _most(count: int, of: int) -> bool:
    return 2 * count > of


def _separator(lines: list[str], is_heading: Callable[[str], object]) -> str | None:
    for line in lines[:10]:
        for separator in _SEPARATORS:
            if sum(bool(is_heading(cell)) for cell in line.split(separator)) >= 2:
                return separator
    bare = [_PRICE_WITH_COMMA.sub("", _QUOTED.sub("", line)) for line in lines]
    usual = (each for each in _SEPARATORS if _most(sum(each in line for line in bare), len(lines)))
    return next(usual, None)


def _table(lines: list[str], separator: str) -> tuple[list[Line], list[Problem]]:
    table, problems, start = [], [], 0
    while start < len(lines):
        rest = (lines[index].rstrip(" ") + "\n" for index in range(start, min(start + 5, len(lines))))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=separator != " ", strict=True)
        try:
            cells = [" ".join(cell.split()) for cell in next(reader)]
        except csv.Error:  # go on with the next line, which a stray quote would swallow
            problems.append(Problem(start + 1, "stray_quote"))
            start += 1
            continue
        if any(cells):
            table.append(Line(start + 1, cells))
        start += reader.line_num
    return table, problems


def _typed(lines: list[str]) -> list[Line]:
    """A list with no separator. A spreadsheet saves a single column so too, with quotes where needed."""
    typed = []
    for number, line in enumerate(map(str.strip, lines), 1):
        if len(line) > 1 and line[0] == line[-1] == '"' and '"' not in line[1:-1].replace('""', ""):
            line = line[1:-1].replace('""', '"').strip()
        if line := line.rstrip(",; "):
            typed.append(Line(number, [line]))
    return typed


def _without_markers(lines: list[Line]) -> list[Line]:
    """Only where most lines have one: "7. Himmel" may be a dish."""
    markers = [_MARKER.match(line.cells[0] + " ") for line in lines]
    if not _most(sum(map(bool, markers)), len(lines)):
        return lines
    return [
        Line(line.number, [line.cells[0][marker.end() :].strip(), *line.cells[1:]], True) if marker else line
        for line, marker in zip(lines, markers, strict=True)
    ]


def _with_prices(lines: list[Line]) -> list[Line]:
    """A number at the end is a price if it is written like one, or if the list is one of prices."""
    found = [_PRICED.fullmatch(line.cells[0]) for line in lines]
    names = {match["text"] for match in found if match}
    priced = _most(len(names), len(lines))  # which "Room 1", "Room 2" and so on is not
    cut = []
    for line, match in zip(lines, found, strict=True):
        text = line.cells[0]
        if match and (priced or not match["price"].isdecimal() or len(match["gap"]) > 1):
            cells = [*(_GAP.split(match["text"]) if priced else [match["text"]]), match["price"]]
        else:
            cells = _GAP.split(text) if priced or "\t" in text else [text]
        cut.append(line._replace(cells=[" ".join(cell.split()) for cell in cells]))
    return cut


def _in_pairs(lines: list[Line]) -> list[Line]:
    """A lesson's "perro - dog", where most lines are so. A dish with a price keeps its dash."""
    pairs = {at: pair for at, line in enumerate(lines) if (pair := _pair(line))}
    on_top = [at for at in range(title_lines(lines)) if at in pairs]
    if len(on_top) == 1:  # "Food - Year 4"; several are the list's first group
        del pairs[on_top[0]]
    if not _most(len({first for first, _ in pairs.values()}), len(lines)):  # not "Pizza: …" again and again
        return lines
    return [line._replace(cells=pairs.get(at, line.cells)) for at, line in enumerate(lines)]


def _pair(line: Line) -> list[str] | None:
    for pairing in _PAIRINGS if len(line.cells) == 1 else ():
        if len(parts := pairing.split(line.cells[0])) == 2 and all(parts):
            return [part.strip() for part in parts]
    return None

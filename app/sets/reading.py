"""From a file or a pasted text to a checked set, or to all that is wrong with it."""

import re
from functools import partial
from typing import Any, NamedTuple

from app.sets import cells, workbook
from app.sets.columns import column_headed, lay_out
from app.sets.decoding import decode
from app.sets.download import unescaped
from app.sets.limits import LONGEST_LINE, MOST_BYTES, MOST_LINES, MOST_PROBLEMS
from app.sets.sections import text_of
from engine.card_sets import LONGEST_NAME, BadSet, CardSet, CardSets, Problem, Row

_LINE_END = re.compile(r"\r*\n|[\r\v\f\x85\u2028\u2029]")


class Reading(NamedTuple):
    text: str  # what the lines' numbers refer to, so that it can be mended
    cards: CardSet | None = None
    problems: tuple[Problem, ...] = ()
    titles: tuple[cells.Line, ...] = ()  # the lines at the top that are neither cards nor headings
    headings: tuple[cells.Line, ...] = ()  # of a menu's sections, which are no cards either


def read(
    sets: CardSets[Any], source: bytes | str, language: str, name: str = "", *, stated: bool = True
) -> Reading:
    """Unless the language was `stated`, it says nothing of a file's code page."""
    text = source if isinstance(source, str) else ""
    try:
        if len(source) > MOST_BYTES:
            raise BadSet([Problem(None, "file_too_large", {"most": MOST_BYTES >> 10})])
        if isinstance(source, bytes):
            text = _text_of(source, language if stated else None)
        return _read_lines(sets, _lines(text), language, name)
    except BadSet as bad:
        return Reading(text, problems=bad.problems[:MOST_PROBLEMS])


def _text_of(data: bytes, language: str | None) -> str:
    text = workbook.as_text(data) if workbook.is_workbook(data) else decode(data, language)
    if text is None:
        raise BadSet([Problem(None, "not_a_list")])
    return text


def _lines(text: str) -> list[str]:
    lines = _LINE_END.split(text.lstrip("\ufeff").rstrip("\x1a"))  # DOS ends a file so
    if len(lines) > MOST_LINES:
        raise BadSet([Problem(None, "too_many_lines", {"most": MOST_LINES})])
    if long := [number for number, line in enumerate(lines, 1) if len(line) > LONGEST_LINE]:
        raise BadSet([Problem(number, "long_line") for number in long])
    return lines


def _read_lines(sets: CardSets[Any], lines: list[str], language: str, name: str) -> Reading:
    table, problems = cells.split(lines, partial(column_headed, columns=sets.columns))
    rows, titles, headings, unplaced = lay_out(table, sets.columns, sets.fewest)
    problems += unplaced
    problems += (Problem(number, "damaged") for number, line in enumerate(lines, 1) if "\ufffd" in line)
    title = text_of(titles[0])[:LONGEST_NAME] if titles else ""
    rows = [Row(row.line, {column: unescaped(cell) for column, cell in row.cells.items()}) for row in rows]
    try:
        cards = sets.build(rows, language, name.strip() or title)
    except BadSet as bad:
        problems += bad.problems
    told = BadSet(problems).problems[:MOST_PROBLEMS]
    return Reading("\n".join(lines), None if told else cards, told, tuple(titles), tuple(headings))

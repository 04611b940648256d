"""A set as a CSV file that is harmless in a spreadsheet, and that comes back unchanged."""

import csv
import io
import re
from typing import Any

from engine.card_sets import CardSet, CardSets

# A spreadsheet takes a cell that begins so for a formula, but not after an apostrophe.
_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")


def as_csv(sets: CardSets[Any], cards: CardSet, language: str) -> str:
    """`language` is for a built-in set, which has all of ours."""
    text = io.StringIO()
    csv.writer(text).writerow(column.name for column in sets.columns)
    for row in sets.rows(cards, language):
        cells = [_escaped(row.cells.get(column.name, "")) for column in sets.columns]
        # Some spreadsheets split at semicolons too, so a formula could follow one outside quotes.
        quoted = any(";" in cell for cell in cells)
        csv.writer(text, quoting=csv.QUOTE_ALL if quoted else csv.QUOTE_MINIMAL).writerow(cells)
    return text.getvalue()


def unescaped(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def _escaped(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell

"""A workbook as text with tabs between its cells, one line for each row."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from app.sets.limits import MOST_LINES, MOST_UNPACKED_BYTES
from engine.card_sets import BadSet, Problem

_MOST_COLUMNS = 1100  # LibreOffice may style 1,024 empty ones
_MOST_SHEETS = 20
_FEWEST_ROWS = 5  # a sheet with fewer is a cover or a note


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def as_text(data: bytes) -> str:
    """Raises `BadSet`."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:  # it never unpacks more than a part declares
            too_large = sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES
        sheets = None if too_large else _sheets(data)
    except _TooLarge:
        sheets = None
    except Exception:  # openpyxl has no error of its own for a damaged file
        raise BadSet([Problem(None, "not_a_list")]) from None
    if sheets is None:
        raise BadSet([Problem(None, "workbook_too_large")])
    sheets.sort(key=_filled_rows, reverse=True)
    if len(sheets) > 1 and _filled_rows(sheets[1]) >= _FEWEST_ROWS:
        raise BadSet([Problem(None, "several_sheets")])
    rows = sheets[0] if sheets else []
    text, width = io.StringIO(), max(map(len, rows), default=0)
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    writer.writerows([*row, *[""] * (width - len(row))] if row else [] for row in rows)
    return text.getvalue().rstrip("\n")


class _TooLarge(Exception):
    pass


def _sheets(data: bytes) -> list[list[list[str]]]:
    from openpyxl import load_workbook  # slow to import, and most servers never need it

    with warnings.catch_warnings(action="ignore"):  # of features that we do not read
        values, formulas = (
            load_workbook(io.BytesIO(data), read_only=True, data_only=data_only).worksheets
            for data_only in (True, False)
        )
        if len(values) > _MOST_SHEETS:
            raise _TooLarge
        return [list(_rows(*pair)) for pair in zip(values, formulas, strict=True)]


def _rows(values: Any, formulas: Any) -> Iterator[list[str]]:
    """A formula counts as its saved result. One that has none is shown, so that no cell goes missing."""
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # programs often state them wrongly
    pairs = zip(values.iter_rows(values_only=True), formulas.iter_rows(values_only=True), strict=True)
    for number, (row, written) in enumerate(pairs):
        if number >= MOST_LINES or len(row) > _MOST_COLUMNS:
            raise _TooLarge
        last = max((index + 1 for index, cell in enumerate(written) if cell is not None), default=0)
        yield [_cell(written[index] if row[index] is None else row[index]) for index in range(last)]


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.12g}"  # 0.1 + 0.2 is shown as 0.3
    return "" if value is None else " ".join(str(value).splitlines())


def _filled_rows(rows: list[list[str]]) -> int:
    return sum(map(any, rows))

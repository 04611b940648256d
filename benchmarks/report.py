"""The figures, as a table to read and as JSON."""

import json
from collections.abc import Sequence
from typing import NamedTuple


class Bound(NamedTuple):
    """What a figure is held to."""

    limit: float
    at_least: bool = False

    def verdict(self, value: float) -> str:
        kept = value >= self.limit if self.at_least else value <= self.limit
        return f"{'at least' if self.at_least else 'at most'} {self.limit:g}: {'kept' if kept else 'MISSED'}"


class Figure(NamedTuple):
    key: str
    title: str
    value: float
    unit: str = "×"
    bound: Bound | None = None
    notes: tuple[str, ...] = ()  # what it was worked out from


def report(figures: Sequence[Figure]) -> str:
    width = max(len(figure.title) for figure in figures)
    lines = [_row(figure, width) for figure in figures]
    for figure in figures:
        if figure.notes:
            lines += ["", figure.title, *(f"  {note}" for note in figure.notes)]
    return "\n".join([*map(str.rstrip, lines), "", as_json(figures)])


def as_json(figures: Sequence[Figure]) -> str:
    return json.dumps({figure.key: round(figure.value, 3) for figure in figures})


def _row(figure: Figure, width: int) -> str:
    _, title, value, unit, bound, _ = figure
    measured = f"{value:,.{2 if value < 100 else 0}f}{unit}"
    return f"{title:<{width}} {measured:>12}  {bound.verdict(value) if bound else ''}"

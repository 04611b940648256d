"""The figures, as a table to read and as JSON."""

import json
from collections.abc import Sequence
from typing import NamedTuple


class Target(NamedTuple):
    must: float
    aim: float
    at_least: bool = False

    def verdict(self, value: float) -> str:
        sign = -1 if self.at_least else 1
        if sign * value > sign * self.must:
            return "MISSED"
        return "aim reached" if sign * value <= sign * self.aim else "reached"


class Figure(NamedTuple):
    key: str
    title: str
    value: float
    unit: str = "×"
    target: Target | None = None
    notes: tuple[str, ...] = ()  # what it was worked out from


def report(figures: Sequence[Figure]) -> str:
    rows = [("Figure", "Measured", "Must", "Aim", ""), *map(_row, figures)]
    width = max(len(row[0]) for row in rows)
    lines = [
        f"{title:<{width}} {value:>12} {must:>9} {aim:>7}  {end}" for title, value, must, aim, end in rows
    ]
    for figure in figures:
        if figure.notes:
            lines += ["", figure.title, *(f"  {note}" for note in figure.notes)]
    return "\n".join([*map(str.rstrip, lines), "", as_json(figures)])


def as_json(figures: Sequence[Figure]) -> str:
    return json.dumps({figure.key: round(figure.value, 3) for figure in figures})


def _row(figure: Figure) -> tuple[str, str, str, str, str]:
    _, title, value, unit, target, _ = figure
    measured = f"{value:,.{2 if value < 100 else 0}f}{unit}"
    if target is None:
        return title, measured, "", "", ""
    must = f"{'≥' if target.at_least else '≤'} {target.must:g}{unit}"
    return title, measured, must, f"{target.aim:g}{unit}", target.verdict(value)

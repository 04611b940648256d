"""The table's log, as a page shows it: what was said and what happened, in order."""

from operator import attrgetter
from typing import TypeVar

from app.rooms.table import LINES_KEPT, Line, Report, Table
from app.web.drawing.company import Player
from app.web.drawing.templates import Edition

L = TypeVar("L", Line, Report)

_NUMBER = attrgetter("number")


def log_of(
    table: Table, players: tuple[Player, ...], edition: Edition, hears_gallery: bool, after: int
) -> str:
    """The lines since number `after`. They go to the browser without numbers, whose gaps would tell."""
    new: tuple[Line | Report, ...] = _since(table.reports, after)
    if len(new) < table.lines - after:
        gallery = table.gallery if hears_gallery and table.house.gallery else ()
        new = tuple(sorted((*new, *_since(table.talk, after), *_since(gallery, after)), key=_NUMBER))
    report, html = edition.of_game(table.game, "log").report, []
    for line in new[-LINES_KEPT:]:
        if isinstance(line, Report):
            html.append(report(line.event, players))
        else:
            html.append(edition.macros("room/lines").line(line.kind, line.name, line.seat, line.text))
    return "".join(html)


def _since(lines: tuple[L, ...], after: int) -> tuple[L, ...]:
    first = len(lines)
    while first and lines[first - 1].number > after:
        first -= 1
    return lines[first:]

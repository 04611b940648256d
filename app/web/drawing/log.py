"""The table's log, as a page shows it: what was said and what happened, in order."""

from collections.abc import Sequence
from operator import attrgetter

from markupsafe import Markup

from app.rooms.table import LINES_KEPT, Line, Report, Table
from app.web.drawing.company import Player
from app.web.drawing.templates import Edition

_NUMBER = attrgetter("number")


def log_of(
    table: Table, players: tuple[Player, ...], edition: Edition, hears_gallery: bool, after: int = 0
) -> Markup:
    """The lines since number `after`. They go to the browser without numbers, whose gaps would tell."""
    new: list[Line | Report] = []
    gallery = table.gallery if hears_gallery and table.house.gallery else ()
    sources: tuple[Sequence[Line | Report], ...] = (table.talk, table.reports, gallery)
    for lines in sources:
        for line in reversed(lines):
            if line.number <= after:
                break
            new.append(line)
    new.sort(key=_NUMBER)
    report = edition.of_game(table.game, "log").report
    said = edition.macros("room/lines").line
    drawn = [
        report(line.event, players)
        if isinstance(line, Report)
        else said(line.kind, line.name, line.seat, line.text)
        for line in new[-LINES_KEPT:]
    ]
    return Markup("".join(drawn))

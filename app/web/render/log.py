"""The table's log, as a page shows it: what happened and what was said, in order."""

from collections.abc import Iterator

from app.tables.lines import Line
from app.tables.table import Table
from app.web.render.table_info import Player
from app.web.render.templates import LocalizedTemplates

EVENTS_SHOWN = 60


def log_of(
    table: Table,
    players: tuple[Player, ...],
    templates: LocalizedTemplates,
    sees_spectator_chat: bool,
    events: int,
    lines: int,
) -> str:
    """What came after so many events and lines. However many events there are, they push out no line."""
    reports = []
    if table.match and (new := min(table.events - events, EVENTS_SHOWN)):
        report = templates.of_game(table.game, "log").report
        for event in table.match.events[-new:]:
            reports.append(report(event, players))
    if lines == table.lines.count:
        return "".join(reports)

    first, said = table.events - len(reports) + 1, templates.macros("room/lines").line
    placed = [((number, 0), report) for number, report in enumerate(reports, first)]
    placed += [
        ((line.after, line.number), said(line))
        for line in _visible(table, sees_spectator_chat)
        if line.number > lines
    ]
    return "".join(html for _, html in sorted(placed))


def log_version(table: Table) -> tuple[int, int, bool]:
    """When this changes, lines that a page already shows may have to go: it needs the whole log anew."""
    return table.removals, table.take_backs, table.settings.spectators_may_chat


def _visible(table: Table, sees_spectator_chat: bool) -> Iterator[Line]:
    apart = table.lines.among_spectators if sees_spectator_chat and table.settings.spectators_may_chat else ()
    yield from table.lines.notices
    for line in (*table.lines.chat, *table.lines.reactions, *apart):
        if line.member is None or not table.members[line.member].removed:
            yield line

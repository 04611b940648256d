"""The table's log, as a page shows it: what happened and what was said, in order."""

from app.tables.table import LINES_KEPT, Table
from app.web.render.table_info import Player
from app.web.render.templates import LocalizedTemplates


def log_of(
    table: Table,
    players: tuple[Player, ...],
    templates: LocalizedTemplates,
    sees_spectator_chat: bool,
    events: int,
    lines: int,
) -> str:
    """What came after so many events and lines. It is sent without numbers, whose gaps would tell."""
    reports = []
    if table.match and (new := min(table.events - events, LINES_KEPT)):
        report = templates.of_game(table.game, "log").report
        for event in table.match.events[-new:]:
            reports.append(report(event, players))
    if lines == table.lines:
        return "".join(reports)

    first, said = table.events - len(reports) + 1, templates.macros("room/lines").line
    placed = [((number, 0), report) for number, report in enumerate(reports, first)]
    placed += [
        ((line.after, line.number), said(line.kind, line.name, line.seat, line.text))
        for line in table.player_lines
        + (table.spectator_lines if sees_spectator_chat and table.settings.spectators_may_chat else ())
        if line.number > lines
    ]
    return "".join(html for _, html in sorted(placed)[-LINES_KEPT:])

"""Where a guided game stands. The fold never asks, so a later release may rewrite any script."""

from app.tables.table import Table
from engine.guide import LEARNER, Note, Turn


def place(table: Table) -> int | None:
    """None unless a learner is following the game's script."""
    match, guide = table.match, table.game.guide
    if not table.guided or match is None or guide is None:
        return None
    if match.setup.seed != guide.seed or table.seated[LEARNER].automated:
        return None
    return guide.place([(move.seat, move.action) for move in match.moves], table.notes_read)


def due(table: Table) -> Note | Turn | None:
    at, guide = place(table), table.game.guide
    return None if at is None or guide is None else guide.script[at]


def next_turn(table: Table) -> Turn | None:
    """A learner who makes it at once has no need of the notes before it."""
    at, guide = place(table), table.game.guide
    rest = () if at is None or guide is None else guide.script[at:]
    return next((part for part in rest if isinstance(part, Turn)), None)


def allows_premoves(table: Table) -> bool:
    """A learner is offered none before its lesson."""
    part = due(table)
    return part is None or any(table.premoves) or (isinstance(part, Turn) and part.premove != "")

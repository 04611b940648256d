"""What a device has missed of a running game."""

from app.tables.table import Table
from engine.timeline import Timeline
from engine.turns import Turn
from engine.values import Seat


def last_seen(table: Table, seats: tuple[Seat, ...], shown: int) -> int | None:
    """The match's step that these seats saw last, or None if they have nothing to be shown.

    `shown` is the table's step that their device says it showed last. What they did on another counts too.
    """
    match = table.match
    if match is None or match.result is not None or not (match.game.turns and match.game.turns.shown_again):
        return None
    behind = table.step - max(shown, *(table.attended[seat] for seat in seats))
    return match.step - behind if behind > 0 else None


def turns_since(timeline: Timeline, step: int) -> list[Turn]:
    return [turn for turn in timeline.turns if turn.step > step]

"""What a table waits for, and until when. All times are milliseconds of the play clock."""

from app.tables import absence
from app.tables.table import Table, Timer
from engine.values import Seat

AT_ONCE = 0


def awaited_people(table: Table) -> tuple[Seat, ...]:
    """The seats at which a person is to move. In a pause there are none."""
    return tuple(seat for seat in _awaited(table) if not table.seated[seat].automated)


def turn_id(table: Table, seat: Seat) -> int | None:
    """Names this seat's present turn through all its steps. No later turn of the seat has the same."""
    return table.turn if seat in awaited_people(table) else None


def running_deadline(table: Table) -> Timer | None:
    """The timer of a slow table, while someone has to beat it."""
    timer = table.timer
    return timer if table.over_days and timer and timer.length and awaited_people(table) else None


def next_reminder(table: Table) -> int | None:
    timer = running_deadline(table)
    return timer.deadline - timer.length // 4 if timer and not timer.reminded else None


def next_due(table: Table) -> int | None:
    """When the room must be loaded, even with nobody there. It then adds an entry by itself.

    A live table waits for its people. So does a slow one between games: it notices silence at the next visit.
    """
    if not table.over_days or table.status != "playing":
        return None
    if _awaited(table) != awaited_people(table) or absence.heir(table, frozenset()) is not None:
        return AT_ONCE
    deadline = table.timer.deadline if table.timer and table.paused_at is None else None
    moments = (deadline, next_reminder(table), absence.next_silence(table))
    return min((moment for moment in moments if moment is not None), default=None)


def _awaited(table: Table) -> tuple[Seat, ...]:
    return table.match.waiting_for if table.match and table.paused_at is None else ()

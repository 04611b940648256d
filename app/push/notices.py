"""What a player is to be told when a table changes, and whether it still holds later. Pure."""

from collections.abc import Iterator

from app.push.values import Kind, Notice
from app.tables.summary import SeatSummary, Summary


def notices(before: Summary | None, after: Summary) -> Iterator[tuple[SeatSummary, Notice]]:
    """At most one for each seat. What held before is no news, so a turn of several steps is told once."""
    began = after.status == "playing" and (before is None or _stage(before) != _stage(after))
    reminding = after.reminded and not (before and before.reminded)
    turns_before = {seat.member: seat.turn for seat in before.seats} if before else {}
    for seat in after.seats:
        if not seat.keys:
            continue
        if seat.turn is not None:
            if reminding or seat.turn != turns_before.get(seat.member):
                kind: Kind = "reminder" if after.reminded else "first_turn" if began else "turn"
                yield seat, Notice(kind, _turn(after, seat))
        elif began:
            yield seat, Notice("start", _stage(after))
        elif seat.place is not None and before is not None and _stage(before) != _stage(after):
            yield seat, Notice("end", _stage(after))


def still_holds(notice: Notice, table: Summary, seat: SeatSummary) -> bool:
    return notice.occasion == (_stage(table) if seat.turn is None else _turn(table, seat))


def _stage(table: Summary) -> str:
    return f"{table.status} {table.games}"


def _turn(table: Summary, seat: SeatSummary) -> str:
    return f"{'reminder' if table.reminded else 'turn'} {seat.turn}"

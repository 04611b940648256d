"""What a player is to be told when a table changes, and whether it still holds later. Pure."""

from collections.abc import Iterator

from app.push.values import Kind, Notice
from app.tables.summary import SeatSummary, Summary
from engine import registry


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
        elif seat.member == after.host and _has_new_company(before, after, seat):
            yield seat, Notice("seated", _stage(after))  # one occasion, however many come


def still_holds(notice: Notice, table: Summary, seat: SeatSummary) -> bool:
    return notice.occasion == (_stage(table) if seat.turn is None else _turn(table, seat))


def _has_new_company(before: Summary | None, after: Summary, host: SeatSummary) -> bool:
    """Whether a friend has sat down in a lobby over days, whose game can now be started."""
    if after.status != "lobby" or after.pace != "days":
        return False
    known = {seat.member for seat in before.seats} if before else set()
    own = after.seats_of(*host.keys)
    friends = {seat.member for number, seat in enumerate(after.seats) if seat.keys and number not in own}
    return bool(friends - known) and len(after.seats) >= registry.games()[after.game].min_seats


def _stage(table: Summary) -> str:
    return f"{table.status} {table.games}"


def _turn(table: Summary, seat: SeatSummary) -> str:
    return f"{'reminder' if table.reminded else 'turn'} {seat.turn}"

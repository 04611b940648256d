"""Who counts as away. Live, it is whoever is not connected. Over days, only whoever has long been silent.

A sign of life is anything that a member sends, or a visit. Both are in the log, so silence outlasts restarts.
"""

from msgspec.structs import replace

from app.durations import DAY
from app.tables.members import MemberId
from app.tables.table import Table

SILENCE = 14 * DAY
MISSES_IN_A_ROW = 3  # after as many missed deadlines, a bot keeps the seat
_BETWEEN_VISITS = 3_600_000  # more frequent visits are not worth an entry each


def is_away(table: Table, member: MemberId, present: frozenset[MemberId]) -> bool:
    return member in table.silent if table.over_days else member not in present


def heir(table: Table, present: frozenset[MemberId]) -> MemberId | None:
    """Who should get the hosting, if the host is away and someone else is not."""
    if not is_away(table, table.host, present):
        return None
    return next((member for member in _people(table) if not is_away(table, member, present)), None)


def next_silence(table: Table) -> int | None:
    """When one more person will count as silent, unless they are heard from before."""
    return min(
        (at + SILENCE for member, at in table.heard.items() if member not in table.silent), default=None
    )


def silent_by(table: Table, now: int) -> frozenset[MemberId]:
    return frozenset(member for member, at in table.heard.items() if at + SILENCE <= now)


def visit_is_news(table: Table, member: MemberId, now: int) -> bool:
    if member not in table.heard:
        return False
    return table.members[member].stand_in or now - table.heard[member] >= _BETWEEN_VISITS


def heard_from(table: Table, member: MemberId, at: int) -> Table:
    """Note a sign of life at a slow table. Whoever has just sat down starts with one."""
    heard = {person: at if person == member else table.heard.get(person, at) for person in _people(table)}
    return replace(table, heard=heard, silent=(table.silent - {member}).intersection(heard))


def with_missed_deadline(table: Table, member: MemberId) -> Table:
    missed = table.missed.get(member, 0) + 1
    table = replace(table, missed=table.missed | {member: missed})
    if missed < MISSES_IN_A_ROW:
        return table
    return table.with_member(member, stand_in=True).with_line("missed_too_many", member)


def playing_again(table: Table, member: MemberId) -> Table:
    """They have the seat back from any bot, and their missed deadlines are forgotten."""
    if member in table.missed:
        table = replace(table, missed={other: n for other, n in table.missed.items() if other != member})
    if table.members[member].stand_in:
        table = table.with_member(member, stand_in=False).with_line("back", member)
    return table


def _people(table: Table) -> list[MemberId]:
    """Those who are seated, and the host, who need not be."""
    seated = [member for member in table.staying if table.members[member].level is None]
    return seated if table.host in seated else [*seated, table.host]

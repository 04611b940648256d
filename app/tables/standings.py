"""Who has done best at a table, for each game that it has played."""

from typing import NamedTuple

from app.tables.history import Standing
from app.tables.members import Member
from app.tables.table import Table
from app.tables.text import skeleton


class Ranked(NamedTuple):
    rank: int  # from 1; equals share one
    name: str
    bot: bool
    standing: Standing


def standings_of(table: Table) -> dict[str, list[Ranked]]:
    """By the game's id. The most wins lead, and then whoever needed the fewest games for them."""
    return {game: _ranked(_by_name(table, by_member)) for game, by_member in table.history.standings.items()}


def _by_name(table: Table, by_member: dict[int, Standing]) -> list[tuple[Member, Standing]]:
    """Someone who was removed and came back under the same name is a new member, but the same player."""
    players: dict[tuple[str, bool], tuple[Member, Standing]] = {}
    for number, standing in by_member.items():
        member = table.members[number]
        same = (skeleton(member.name), member.level is None)
        players[same] = (member, standing.plus(players[same][1]) if same in players else standing)
    return list(players.values())


def _ranked(players: list[tuple[Member, Standing]]) -> list[Ranked]:
    merits = sorted(_merit(standing) for _, standing in players)
    return sorted(
        Ranked(merits.index(_merit(standing)) + 1, member.name, member.level is not None, standing)
        for member, standing in players
    )


def _merit(standing: Standing) -> tuple[int, int]:
    return (-standing.wins, standing.played if standing.wins else 0)

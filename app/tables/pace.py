"""Live, or over days: which games allow which, and what changes when a table goes from one to the other."""

from msgspec.structs import replace

from app.durations import DAY_SECONDS
from app.tables.members import MemberId
from app.tables.refusal import Invalid, require
from app.tables.settings import Pace, TableSettings
from app.tables.table import Table
from engine.game import AnyGame

# In seconds, with 0 for none. The pages offer these, and a program may name any other between the bounds.
TURN_SECONDS: dict[Pace, tuple[int, ...]] = {
    "live": (0, 15, 30, 60, 120, 300),
    "days": (0, DAY_SECONDS // 2, DAY_SECONDS, 3 * DAY_SECONDS, 7 * DAY_SECONDS),
}
USUAL_TURN_SECONDS: dict[Pace, int] = {"live": 0, "days": 3 * DAY_SECONDS}
SHORTEST_TURN, LONGEST_TURN = 15, 14 * DAY_SECONDS


def live_only(game: AnyGame) -> bool:
    """A game with an hourglass of its own needs its players at the table together."""
    return game.time_up is not None


def check(game: AnyGame, settings: TableSettings) -> None:
    require(settings.pace == "live" or not live_only(game), "live_only", Invalid)


def changed(table: Table, by: MemberId) -> Table:
    """The pace has just been changed. People's absences and plans belong to the other one."""
    table = replace(table, heard={}, silent=frozenset(), missed={}, plans={})
    if table.over_days:
        # A bot that stood in for a moment would else play the whole game before its owner looked again.
        for member in table.seated:
            table = table.with_member(member.id, stand_in=False)
    return table.with_line("over_days" if table.over_days else "live", by)


def fitted_to_game(table: Table, by: MemberId) -> Table:
    if not (table.over_days and live_only(table.game)):
        return table
    settings = replace(table.settings, pace="live", turn_seconds=USUAL_TURN_SECONDS["live"])
    return changed(replace(table, settings=settings), by)

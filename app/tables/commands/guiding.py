"""A guided first game: following it, reading on, leaving it, and the full game after it."""

from typing import Self

from msgspec.structs import replace

from app.tables import guidance, progress
from app.tables.commands.base import Command, CommandContext
from app.tables.commands.hosting import Start
from app.tables.commands.playing import check_step
from app.tables.members import MemberId
from app.tables.refusal import require
from app.tables.table import Table
from engine.guide import TIME_UP, Note
from engine.options import settle


class FollowGuide(Command, frozen=True, tag="follow_guide"):
    """The game that has just begun follows its script, and has no timers. Only the server makes it."""

    def validate(self, context: CommandContext) -> Self:
        context.host()
        context.during("playing")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return replace(table, guide="following", timer=None)


class ReadOn(Command, frozen=True, tag="read_on"):
    """The learner has read the note at this place of the script."""

    place: int

    def validate(self, context: CommandContext) -> Self:
        context.seat()
        require(isinstance(guidance.due(context.table), Note), "stale")
        require(guidance.place(context.table) == self.place, "stale")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return replace(table, notes_read=self.place + 1)


class SkipTimer(Command, frozen=True, tag="skip_timer"):
    """The script ends the game's timer, which was not running. Only the server makes it."""

    step: int

    def validate(self, context: CommandContext) -> Self:
        check_step(context.table, self.step)
        require(guidance.due(context.table) == TIME_UP, "stale")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return progress.time_up(table, at)


class LeaveGuide(Command, frozen=True, tag="leave_guide"):
    """Free play from here. The room sends it itself when the script no longer fits the game."""

    def validate(self, context: CommandContext) -> Self:
        if guidance.due(context.table) is not None:
            context.seat()
        require(context.table.guided, "stale")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        table = replace(table, guide="left")
        start = at if table.paused_at is None else table.paused_at
        return replace(table, timer=progress.timer_for(table, progress.match_of(table), start))


class FullGame(Start, frozen=True, tag="full_game"):
    """A guided game is a short one. This starts one with the usual options, whatever was sent."""

    options: dict[str, str | int] = {}

    def validate(self, context: CommandContext) -> Start:
        require(context.table.guide, "stale")
        return replace(super().validate(context), options=settle(context.table.game.options, {}))

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return super().apply(replace(table, options=self.options), by, at)

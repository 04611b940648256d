"""What only happens at a table that plays over days: reminders, silence, and coming back."""

from typing import Self

from msgspec.structs import replace

from app.tables import absence, deadlines
from app.tables.commands.base import Command, CommandContext
from app.tables.members import MemberId
from app.tables.refusal import require
from app.tables.table import Table


class Remind(Command, frozen=True, tag="remind"):
    """A quarter of the time is left. It is stored, so that it happens once on any number of servers."""

    due: int

    def validate(self, context: CommandContext) -> Self:
        require(deadlines.next_reminder(context.table) == self.due, "stale")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return replace(table, timer=table.timer and replace(table.timer, reminded=True))


class MarkSilent(Command, frozen=True, tag="mark_silent"):
    """Whoever has not been heard from for too long now counts as away.

    It marks them all at once, or the hosting of a long-forgotten table would pass down the whole row.
    """

    due: int

    def validate(self, context: CommandContext) -> Self:
        require(absence.next_silence(context.table) == self.due, "stale")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return replace(table, silent=table.silent | absence.silent_by(table, max(at, self.due)))


class NoteVisit(Command, frozen=True, tag="note_visit"):
    """The room saw this person open the table. A page that was merely left open is no visit."""

    member: MemberId

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        if table.members[self.member].stand_in:
            table = absence.playing_again(table, self.member)
        return absence.heard_from(table, self.member, at) if table.over_days else table


class ComeBack(Command, frozen=True, tag="come_back"):
    """Take the seat back from a bot, on a page that was open all along."""

    def validate(self, context: CommandContext) -> Self:
        require(context.table.seated[context.seat()].stand_in, "already_here")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return absence.playing_again(table, by)

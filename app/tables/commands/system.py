"""What the room does by itself. No client may send these.

Every server that has the room loaded tries them. Each says what it saw, so only the first counts.
"""

from typing import Self

from msgspec.structs import replace

from app.tables import absence, progress
from app.tables.commands.base import Command, CommandContext
from app.tables.commands.playing import Actions, check_step, restored
from app.tables.members import MemberId
from app.tables.refusal import require
from app.tables.table import Table
from engine.values import Seat


class TimeUp(Command, frozen=True, tag="time_up"):
    step: int
    deadline: int

    def validate(self, context: CommandContext) -> Self:
        check_step(context.table, self.step)
        require(context.table.timer and context.table.timer.deadline == self.deadline, "stale")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        # From the deadline, not from now: a room loaded late ends up where a watched one would be.
        return progress.time_up(table, self.deadline)


class BotPlay(Command, frozen=True, tag="bot_play"):
    """A bot moves for its own seat, for someone away, or for someone whose turn timer ran out."""

    step: int
    seat: Seat
    played: int
    actions: Actions
    overdue: int | None = None  # the deadline that was missed

    def validate(self, context: CommandContext) -> Self:
        table = context.table
        check_step(table, self.step)
        require(table.played[self.seat] == self.played, "stale")
        if self.overdue is None:
            require(table.seated[self.seat].automated, "stale")
        else:
            require(table.timer and table.timer.deadline == self.overdue, "stale")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        if self.overdue is None:
            return progress.play(table, self.seat, restored(table, self.actions), at)
        if table.timer and table.timer.length:
            table = table.with_line("overdue", table.seats[self.seat])
            if table.over_days:
                table = absence.with_missed_deadline(table, table.seats[self.seat])
        after = progress.play(table, self.seat, restored(table, self.actions), at)
        before = progress.match_of(table)
        own_turn = before.game.shared_step(before.state) is None
        if table.over_days:
            goes_on = after.turn == table.turn
        else:
            goes_on = before.waiting_for == progress.match_of(after).waiting_for == (self.seat,)
        if own_turn and goes_on and after.timer and after.timer.kind == "turn":
            # The rest of a turn of several steps gets no fresh time.
            return replace(after, timer=replace(after.timer, length=0, deadline=at))
        return after


class RestartTimer(Command, frozen=True, tag="wind_up"):
    """Someone is back at a deserted table: the turn timer starts afresh."""

    step: int

    def validate(self, context: CommandContext) -> Self:
        check_step(context.table, self.step)
        require(context.table.timer and context.table.timer.kind == "turn", "stale")
        require(not context.table.over_days, "stale")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return replace(table, timer=progress.timer_for(table, progress.match_of(table), at))


class EndStandIn(Command, frozen=True, tag="welcome_back"):
    member: MemberId

    def validate(self, context: CommandContext) -> Self:
        require(context.table.members[self.member].stand_in, "stale")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return table.with_member(self.member, stand_in=False).with_line("back", self.member)


class PassHosting(Command, frozen=True, tag="pass_hosting"):
    """The host has been away for a while. In the first release's entries, the hosting never returns."""

    absent: MemberId
    heir: MemberId
    returns: bool = False

    def validate(self, context: CommandContext) -> Command:
        require(context.table.host == self.absent, "stale")
        require(absence.is_away(context.table, self.absent, context.present), "stale")
        context.person_at_seat(self.heir)
        return PassHosting(self.absent, self.heir, returns=True)

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        if self.returns:
            table = replace(table, absent_hosts=(*table.absent_hosts, self.absent))
        return table.with_host(self.heir).with_line("host", self.heir)


class ReturnHosting(Command, frozen=True, tag="return_hosting"):
    member: MemberId

    def validate(self, context: CommandContext) -> Self:
        require(self.member in context.table.absent_hosts and self.member in context.present, "stale")
        require(self.member not in context.table.silent, "stale")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return table.with_host(self.member).with_line("host_back", self.member)

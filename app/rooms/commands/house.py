"""What the room does by itself. No door accepts these.

Every server that has the room loaded tries them. Each says what it saw, so only the first counts.
"""

from typing import Self

from msgspec.structs import replace

from app.rooms import progress
from app.rooms.commands.base import Command, Hearing
from app.rooms.commands.playing import Actions, check_step, restored
from app.rooms.refusal import require
from app.rooms.table import MemberId, Table
from engine.values import Seat


class TimeUp(Command, frozen=True, tag="time_up"):
    step: int
    deadline: int

    def judge(self, hearing: Hearing) -> Self:
        check_step(hearing.table, self.step)
        require(hearing.table.timer and hearing.table.timer.deadline == self.deadline, "stale")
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

    def judge(self, hearing: Hearing) -> Self:
        table = hearing.table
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
        after = progress.play(table, self.seat, restored(table, self.actions), at)
        before = progress.match_of(table)
        own_turn = before.game.shared_step(before.state) is None
        alone = own_turn and before.waiting_for == progress.match_of(after).waiting_for == (self.seat,)
        if alone and after.timer and after.timer.kind == "turn":
            # The rest of a turn of several steps gets no fresh time.
            return replace(after, timer=replace(after.timer, length=0, deadline=at))
        return after


class WindUp(Command, frozen=True, tag="wind_up"):
    """Someone is back at a deserted table: the turn timer starts afresh."""

    step: int

    def judge(self, hearing: Hearing) -> Self:
        check_step(hearing.table, self.step)
        require(hearing.table.timer and hearing.table.timer.kind == "turn", "stale")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return replace(table, timer=progress.timer_for(table, progress.match_of(table), at))


class WelcomeBack(Command, frozen=True, tag="welcome_back"):
    member: MemberId

    def judge(self, hearing: Hearing) -> Self:
        require(hearing.table.members[self.member].stand_in, "stale")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return table.with_member(self.member, stand_in=False).with_line("back", self.member)


class PassHosting(Command, frozen=True, tag="pass_hosting"):
    absent: MemberId
    heir: MemberId

    def judge(self, hearing: Hearing) -> Self:
        require(hearing.table.host == self.absent and self.absent not in hearing.present, "stale")
        hearing.person_at_seat(self.heir)
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return replace(table, host=self.heir).with_line("host", self.heir)

"""Choices made in advance at a slow table. `progress.py` plays them when their moment comes."""

from typing import Any, Self

from msgspec.structs import replace

from app.tables import absence, progress
from app.tables.commands.base import Command, CommandContext
from app.tables.members import MemberId
from app.tables.refusal import TooFast, require
from app.tables.table import Table
from engine.values import Seat, Value

MOST_PLAN_CHANGES = 1000  # for each seat, in one game


class ChangePlan(Command, frozen=True, tag="plan"):
    """Make or withdraw some choices, and keep the rest. It names no step, as others may move meanwhile."""

    choices: dict[str, Any]

    def validate(self, context: CommandContext) -> Self:
        seat, table = context.seat(), context.table
        context.during("playing")
        require(table.plan_of(seat) is not None, "no_plans")
        changes_something = self._changed(table, seat) != table.plan_of(seat)
        if table.plan_changes.get(seat, 0) >= MOST_PLAN_CHANGES:
            only_withdraws = not any(self.choices.values())
            require(only_withdraws and changes_something, "too_many_plans", TooFast)
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        seat = table.seats.index(by)
        table = replace(
            absence.playing_again(table, by),
            plans=table.plans | {seat: self._changed(table, seat)},
            plan_changes=table.plan_changes | {seat: table.plan_changes.get(seat, 0) + 1},
        )
        return progress.follow_plans(table, at)

    def _changed(self, table: Table, seat: Seat) -> Value:
        assert table.game.planning is not None
        view = progress.match_of(table).view(seat)
        plan: Value = table.game.planning.changed(view, table.plan_of(seat), self.choices)
        return plan

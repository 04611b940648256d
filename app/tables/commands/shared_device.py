"""Seating another person on one's own device, and passing that device on."""

from typing import Self

from msgspec.structs import replace

from app.tables import progress, sharing
from app.tables.commands.base import Command, CommandContext
from app.tables.commands.playing import check_step
from app.tables.commands.seating import MOST_MEMBERS, Join, check_free_seat, namesake_of, seat_member
from app.tables.members import MemberId
from app.tables.refusal import require
from app.tables.table import Table
from app.tables.text import clean_name
from engine.options import settle


class AddToDevice(Command, frozen=True, tag="add_to_device"):
    """A player seats someone else on their own device. The server fills in all but `name`."""

    name: str
    key: str = ""  # a new one, or that of someone who has sat on this device before
    options: dict[str, str | int] | None = None

    def validate(self, context: CommandContext) -> Command:
        context.seat()
        table, name, own = context.table, clean_name(self.name), context.caller.key or ""
        check_free_seat(context)
        if namesake := namesake_of(table, name):
            key = sharing.members_on(table, own).get(namesake.id, "")
            require(key and table.seat_of(namesake) is None, "name_taken")
        else:
            require(len(table.members) < MOST_MEMBERS, "too_many_watchers")
            key = sharing.derived_key(own, len(table.members))
        return AddToDevice(name, key, _options_for_sharing(table))

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        table = replace(table, options=self.options or table.options)
        if self.key in table.keys:
            return seat_member(table, table.keys[self.key], keep_result=True)
        device = sharing.device_of(self.key)
        added = (*table.shared_devices.get(device, ()), self.key)
        table = replace(table, shared_devices=table.shared_devices | {device: added})
        return Join(self.name, key=self.key, keep_result=True).apply(table, by, at)


class StartHourglass(Command, frozen=True, tag="start_hourglass"):
    """The device has reached the person for whom the hourglass waited. That can only shorten the wait."""

    step: int

    def validate(self, context: CommandContext) -> Self:
        check_step(context.table, self.step)
        seats = sharing.shared_seats(context.table, context.caller.key)
        turn = sharing.turn_among(progress.match_of(context.table), seats)
        require(turn and turn.hand_over and turn.seat == context.seat() and context.table.hourglass, "stale")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        timer = table.timer
        assert timer is not None
        return replace(table, timer=replace(timer, deadline=min(timer.deadline, at + timer.length)))


def _options_for_sharing(table: Table) -> dict[str, str | int] | None:
    """When the first device is shared, options that nobody has changed take the game's defaults for that."""
    if table.shared_devices or table.game.sharing is None:
        return None
    usual = settle(table.game.options, {})
    untouched = {
        id: value for id, value in table.game.sharing.options.items() if table.options[id] == usual[id]
    }
    return table.options | untouched

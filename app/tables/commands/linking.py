"""Changing which keys hold a seat, as someone links their devices or stops doing so.

Only the server makes these. They tell the others at the table nothing, since nobody comes or goes.
"""

from typing import Self

from msgspec.structs import replace

from app.tables.commands.base import Command, CommandContext
from app.tables.members import MemberId
from app.tables.refusal import require
from app.tables.sharing import device_of
from app.tables.table import Table


class ReplaceKey(Command, frozen=True, tag="replace_key"):
    """All that `old` held, asked for or could take back passes to `new`."""

    old: str
    new: str

    def validate(self, context: CommandContext) -> Self:
        keys, member = context.table.keys, context.table.keys.get(self.old)
        require(knows(context.table, self.old) and keys.get(self.new, member) == member, "stale")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        def renamed(key: str) -> str:
            return self.new if key == self.old else key

        if (device := device_of(self.new)) != self.new:  # the seat joins the others on that device
            others = (key for key in table.shared_devices.get(device, ()) if key != self.new)
            table = replace(table, shared_devices=table.shared_devices | {device: (*others, self.new)})
        return replace(
            table,
            keys={renamed(key): member for key, member in table.keys.items()},
            claims=tuple(replace(claim, key=renamed(claim.key)) for claim in table.claims),
            former_devices=tuple(replace(old, key=renamed(old.key)) for old in table.former_devices),
        )


class AddKey(Command, frozen=True, tag="add_key"):
    """The member who has `key` gets a second one, `new`. Both then hold the seat."""

    key: str
    new: str

    def validate(self, context: CommandContext) -> Self:
        keys = context.table.keys
        require(self.key in keys and keys.get(self.new) != keys[self.key], "stale")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return replace(table, keys=table.keys | {self.new: table.keys[self.key]})


class DropKey(Command, frozen=True, tag="drop_key"):
    """This key holds nothing any more. The people who were added on its device keep their seats."""

    key: str

    def validate(self, context: CommandContext) -> Self:
        require(knows(context.table, self.key), "stale")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return replace(
            table.without_claim_by(self.key),
            keys={key: member for key, member in table.keys.items() if key != self.key},
            former_devices=tuple(old for old in table.former_devices if old.key != self.key),
        )


def knows(table: Table, key: str) -> bool:
    """Whether this key is a member's, asks for a seat, or may take one back."""
    return key in table.keys or table.claim_by(key) is not None or table.former_device(key) is not None

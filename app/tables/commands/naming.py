"""A table's own name, for a group that keeps its link."""

from msgspec.structs import replace

from app.tables.commands.base import Command, CommandContext
from app.tables.members import MemberId
from app.tables.table import Table
from app.tables.text import clean_table_name


class NameTable(Command, frozen=True, tag="name_table"):
    name: str  # an empty one takes the name away

    def validate(self, context: CommandContext) -> Command:
        context.host()
        return NameTable(clean_table_name(self.name))

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return replace(table, name=self.name)

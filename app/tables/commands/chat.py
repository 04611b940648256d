"""Chat and reactions. What spectators say during a game stays among them."""

from typing import Literal, Self, TypeAlias, get_args

from app.tables.commands.base import Command, CommandContext
from app.tables.refusal import Forbidden, require
from app.tables.table import MemberId, Table
from app.tables.text import clean_chat

Reaction: TypeAlias = Literal["applaud", "laugh", "gasp", "ponder"]
REACTIONS: tuple[Reaction, ...] = get_args(Reaction)


class Say(Command, frozen=True, tag="say"):
    text: str

    def validate(self, context: CommandContext) -> Command:
        _check_may_chat(context)
        return Say(clean_chat(self.text))

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return _with_chat_line(table, "chat", by, self.text)


class React(Command, frozen=True, tag="react"):
    reaction: Reaction

    def validate(self, context: CommandContext) -> Self:
        _check_may_chat(context)
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return _with_chat_line(table, "reaction", by, self.reaction)


def _check_may_chat(context: CommandContext) -> None:
    require(context.member, "name_first", Forbidden)
    seated = context.table.seat_of(context.known()) is not None
    require(seated or context.table.settings.spectators_may_chat, "gallery_closed", Forbidden)


def _with_chat_line(table: Table, kind: str, by: MemberId, text: str) -> Table:
    apart = table.status == "playing" and table.seat_of(table.members[by]) is None
    return table.with_line(kind, by, text, among_spectators=apart)

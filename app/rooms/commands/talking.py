"""Chat and reactions. What spectators say during a game stays among them."""

from typing import Literal, Self, TypeAlias, get_args

from app.rooms.commands.base import Command, Hearing
from app.rooms.refusal import Forbidden, require
from app.rooms.table import MemberId, Table
from app.rooms.text import clean_chat

Reaction: TypeAlias = Literal["applaud", "laugh", "gasp", "ponder"]
REACTIONS: tuple[Reaction, ...] = get_args(Reaction)


class Say(Command, frozen=True, tag="say"):
    text: str

    def judge(self, hearing: Hearing) -> Command:
        _check_voice(hearing)
        return Say(clean_chat(self.text))

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return _heard(table, "chat", by, self.text)


class React(Command, frozen=True, tag="react"):
    reaction: Reaction

    def judge(self, hearing: Hearing) -> Self:
        _check_voice(hearing)
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return _heard(table, "reaction", by, self.reaction)


def _check_voice(hearing: Hearing) -> None:
    require(hearing.member, "name_first", Forbidden)
    seated = hearing.table.seat_of(hearing.known()) is not None
    require(seated or hearing.table.house.gallery, "gallery_closed", Forbidden)


def _heard(table: Table, kind: str, by: MemberId, text: str) -> Table:
    gallery = table.status == "playing" and table.seat_of(table.members[by]) is None
    return table.with_line(kind, by, text, gallery=gallery)

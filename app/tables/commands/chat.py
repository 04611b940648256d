"""Chat and reactions. What spectators write during a game stays among them."""

from msgspec.structs import replace

from app.tables.commands.base import Command, CommandContext
from app.tables.lines import Line, Reaction
from app.tables.members import Member, MemberId
from app.tables.refusal import Forbidden, require
from app.tables.table import Table
from app.tables.text import clean_chat
from engine.values import Value


class Say(Command, frozen=True, tag="say"):
    text: str

    def validate(self, context: CommandContext) -> Command:
        speaker(context.table, context.member)
        return Say(clean_chat(self.text))

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return _with_chat_line(table, "chat", by, self.text)


class React(Command, frozen=True, tag="react"):
    """What a page sends. It is stored as part of an `AddReactions`, except by the first release."""

    reaction: Reaction

    def validate(self, context: CommandContext) -> Command:
        return AddReactions((Tally(self.reaction, speaker(context.table, context.member).id),))

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return _with_chat_line(table, "reaction", by, self.reaction)


class Tally(Value, frozen=True):
    reaction: Reaction
    member: MemberId | None  # None for several spectators
    count: int = 1


class AddReactions(Command, frozen=True, tag="add_reactions"):
    """The reactions of about a second. Everyone sees the counts; no client may send this."""

    tallies: tuple[Tally, ...]

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        lines = table.lines
        for tally in self.tallies:
            if tally.member is None or _is_apart(table, tally.member):
                line = Line("reaction", table.events, None, "", None, tally.reaction)
            else:
                line = table.line("reaction", tally.member, tally.reaction)
            lines = lines.plus_reactions(replace(line, count=tally.count, at=at))
        return replace(table, lines=lines)


def speaker(table: Table, member: Member | None) -> Member:
    """That member, if they may chat and react."""
    if member is None:
        raise Forbidden("name_first")
    require(not member.removed, "removed", Forbidden)
    require(
        table.seat_of(member) is not None or table.settings.spectators_may_chat, "gallery_closed", Forbidden
    )
    return member


def _is_apart(table: Table, member: MemberId) -> bool:
    """During a game, no word of a spectator's reaches the players, not even a name."""
    return table.status == "playing" and table.seat_of(table.members[member]) is None


def _with_chat_line(table: Table, kind: str, by: MemberId, text: str) -> Table:
    if _is_apart(table, by):
        return replace(table, lines=table.lines.plus_among_spectators(table.line(kind, by, text)))
    return table.with_line(kind, by, text)

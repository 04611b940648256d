"""What is said and done at a table, apart from the game's own events."""

from typing import Literal, TypeAlias, get_args

from msgspec.structs import replace

from engine.values import Seat, Value

Reaction: TypeAlias = Literal["applaud", "laugh", "gasp", "ponder"]
REACTIONS: tuple[Reaction, ...] = get_args(Reaction)

CHAT_KEPT = 60
NOTICES_KEPT = 30
REACTIONS_KEPT = 20
_REACTIONS_ADD_UP = 10_000  # milliseconds after the last one


class Line(Value, frozen=True):
    """`kind` is `chat`, `reaction`, or the name of a notice."""

    kind: str
    after: int  # how many events the table had seen by then
    member: int | None  # who said it, or whom it is about; None for spectators together
    name: str
    seat: Seat | None
    text: str = ""
    others: tuple[str, ...] = ()  # more names that a notice mentions
    count: int = 1  # of reactions
    at: int | None = None  # when the last of those reactions came
    number: int = 0  # its place among all lines. Pages never get it: the gaps would show that spectators talk
    id: str = ""  # how pages know it again


class Lines(Value, frozen=True):
    """The latest lines. Each sort is kept by itself, so that none pushes out another."""

    count: int = 0
    count_among_spectators: int = 0
    chat: tuple[Line, ...] = ()
    notices: tuple[Line, ...] = ()
    reactions: tuple[Line, ...] = ()
    among_spectators: tuple[Line, ...] = ()  # what they say during a game

    def plus(self, line: Line) -> "Lines":
        count = self.count + 1
        line = replace(line, number=count, id=f"p{count - self.count_among_spectators}")
        if line.kind == "chat":
            return replace(self, count=count, chat=(*self.chat, line)[-CHAT_KEPT:])
        if line.kind == "reaction":
            return replace(self, count=count, reactions=(*self.reactions, line)[-REACTIONS_KEPT:])
        return replace(self, count=count, notices=(*self.notices, line)[-NOTICES_KEPT:])

    def plus_among_spectators(self, line: Line) -> "Lines":
        count, theirs = self.count + 1, self.count_among_spectators + 1
        lines = (*self.among_spectators, replace(line, number=count, id=f"s{theirs}"))
        return replace(self, count=count, count_among_spectators=theirs, among_spectators=lines[-CHAT_KEPT:])

    def plus_reactions(self, line: Line) -> "Lines":
        """Add to a recent line of the same reaction, which keeps its id and moves to the end."""
        recent = next((old for old in reversed(self.reactions) if _add_up(old, line)), None)
        if recent is None:
            return self.plus(line)
        if recent.member != line.member:
            line = replace(line, member=None, name="")
        line = replace(line, count=recent.count + line.count, number=self.count + 1, id=recent.id)
        others = (old for old in self.reactions if old is not recent)
        return replace(self, count=line.number, reactions=(*others, line))


def _add_up(old: Line, new: Line) -> bool:
    """Each player has a line of their own, and all spectators share one."""
    if old.at is None or new.at is None or new.at - old.at > _REACTIONS_ADD_UP:
        return False
    return (old.text, old.seat) == (new.text, new.seat) and (new.seat is None or old.member == new.member)

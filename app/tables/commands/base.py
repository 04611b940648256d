"""What a command is."""

from collections.abc import Callable
from typing import NamedTuple, Self

from app.tables.members import Member, MemberId
from app.tables.refusal import Forbidden, require
from app.tables.table import Status, Table
from engine.values import Seat, Value


class Caller(NamedTuple):
    key: str | None = None
    invited: bool = True  # came by the room's link, not by the watch-only one
    program: bool = False  # came through the JSON interface


class CommandContext(Value, frozen=True):
    """All that validating a command may look at."""

    table: Table
    caller: Caller
    present: frozenset[MemberId]
    new_seed: Callable[[], str]

    @property
    def member(self) -> Member | None:
        return self.table.member_with(self.caller.key)

    def known(self) -> Member:
        member = self.member
        if member is None:
            raise Forbidden("not_seated")
        require(not member.removed, "removed", Forbidden)
        return member

    def seat(self) -> Seat:
        seat = self.table.seat_of(self.known())
        if seat is None or not self.caller.invited:
            raise Forbidden("not_seated")
        return seat

    def host(self) -> Member:
        """An absent host who sends something is back, even if the room has not said so yet."""
        member, table = self.member, self.table
        if member is None or member.id not in (table.host, *table.absent_hosts) or not self.caller.invited:
            raise Forbidden("host_only")
        return member

    def host_by_absence(self) -> bool:
        """The caller is host only until someone with a better right returns."""
        return bool(self.table.with_host(self.host().id).absent_hosts)

    def named(self, member: MemberId) -> Member:
        require(
            0 <= member < len(self.table.members) and not self.table.members[member].removed, "no_such_member"
        )
        return self.table.members[member]

    def person_at_seat(self, member: MemberId) -> Member:
        person = self.named(member)
        require(person.level is None and self.table.seat_of(person) is not None, "no_such_member")
        return person

    def during(self, status: Status) -> None:
        require(self.table.status == status, f"not_{status}")

    def between_games(self) -> None:
        require(self.table.status != "playing", "game_running")


class Command(Value, frozen=True, tag_field="do", forbid_unknown_fields=True):
    """Something that happens at a table.

    Each subclass states its `tag`. Tags and field names are the stored format: add to them, and never
    change what an old one does. To rename a field in Python, keep its stored name with `field(name=…)`.
    """

    @property
    def tag(self) -> str:
        return str(self.__struct_config__.tag)

    def validate(self, context: CommandContext) -> "Self | Command":
        """Refuse it, or give it in the form to be stored. Runs once, as the command enters the room."""
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        """Runs again whenever the log is read, so it depends on nothing but its arguments."""
        raise NotImplementedError


SYSTEM: MemberId = -1  # `by`, when no member sent the command

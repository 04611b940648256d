"""Coming, going, and who sits where."""

from itertools import chain
from typing import Self

from msgspec.structs import replace

from app.tables import progress
from app.tables.commands.base import Command, CommandContext
from app.tables.members import Member, MemberId
from app.tables.refusal import Forbidden, Refusal, require
from app.tables.table import Table
from app.tables.text import clean_name, skeleton
from engine.bots import Level
from engine.values import with_item, without

MOST_MEMBERS = 1000  # of whom the last few can only be players
_BOT_NAMES = ("Basile", "Colette", "Gaston", "Odile", "Marcel")


class Join(Command, frozen=True, tag="join"):
    """Give a name, and sit down or just watch."""

    name: str
    sit: bool = True
    key: str = ""
    keep_result: bool = False

    def validate(self, context: CommandContext) -> Command:
        if context.member is not None:
            require(self.sit, "already_here")
            return Sit().validate(context)
        require(context.caller.key, "cookies_off", Forbidden)
        name = clean_name(self.name)
        if self.sit:
            check_free_seat(context)
        require(len(context.table.members) < MOST_MEMBERS - (0 if self.sit else 100), "too_many_watchers")
        if namesake := namesake_of(context.table, name):
            raise Refusal("name_taken", wording="name_of_absent" if _may_claim(context, namesake) else "")
        # A program has always been given the number of its seat in the next game, which takes the lobby.
        return Join(name, self.sit, context.caller.key or "", keep_result=not context.caller.program)

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        member = Member(len(table.members), self.name)
        table = replace(table, members=(*table.members, member), keys=table.keys | {self.key: member.id})
        table = table.without_claim_by(self.key) if table.ended_claim_by(self.key) else table
        return seat_member(table, member.id, keep_result=self.keep_result) if self.sit else table


class Sit(Command, frozen=True, tag="sit"):
    """A spectator takes a free seat, or a player takes back the one they left."""

    keep_result: bool = False

    def validate(self, context: CommandContext) -> Command:
        member = context.known()
        require(context.caller.invited, "watch_only", Forbidden)
        require(context.table.seat_of(member) is None, "already_here")
        if context.table.status != "playing" or member.id not in context.table.seats:
            check_free_seat(context)
        return Sit(keep_result=True)

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return seat_member(table, by, keep_result=self.keep_result)


class AddBot(Command, frozen=True, tag="add_bot", omit_defaults=True):
    level: Level
    name: str = ""
    former: MemberId | None = None  # a removed namesake comes back, so that years of bots fill no table

    def validate(self, context: CommandContext) -> Command:
        context.host()
        _check_room(context)
        require(len(context.table.members) < MOST_MEMBERS, "too_many_watchers")
        names = (
            f"{name} {round_}".removesuffix(" 1") for round_ in range(1, MOST_MEMBERS) for name in _BOT_NAMES
        )
        wished = [clean_name(self.name)] if self.name else []
        name = next(name for name in chain(wished, names) if _is_free(context.table, name))
        gone = (member for member in context.table.members if member.id not in context.table.seats)
        return AddBot(
            self.level, name, next((bot.id for bot in gone if bot.level and bot.name == name), None)
        )

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        bot = Member(len(table.members) if self.former is None else self.former, self.name, self.level)
        members = (*table.members, bot) if self.former is None else with_item(table.members, bot.id, bot)
        return seat_member(replace(table, members=members), bot.id)


class Rename(Command, frozen=True, tag="rename"):
    name: str

    def validate(self, context: CommandContext) -> Command:
        member, name = context.known(), clean_name(self.name)
        require(skeleton(name) == skeleton(member.name) or _is_free(context.table, name), "name_taken")
        return Rename(name)

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        renamed = table.with_member(by, name=self.name)
        return renamed.with_line("renamed", by, table.members[by].name) if by in table.seats else renamed


class Leave(Command, frozen=True, tag="leave"):
    """Give up one's seat and watch. In mid-game a bot plays it to the end."""

    def validate(self, context: CommandContext) -> Self:
        context.seat()
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        table = _unseat(table.with_line("left", by), by)
        table = replace(table, absent_hosts=tuple(host for host in table.absent_hosts if host != by))
        heir = next((member.id for member in table.seated if member.level is None and not member.left), by)
        return table.with_host(heir).with_line("host", heir) if by == table.host != heir else table


class Unseat(Command, frozen=True, tag="unseat"):
    """The host frees a seat. Its owner stays to watch."""

    member: MemberId

    def validate(self, context: CommandContext) -> Self:
        host = context.host()
        context.between_games()
        require(context.person_at_seat(self.member) != host, "not_yourself")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return _unseat(table.with_line("left", self.member), self.member)


class Remove(Command, frozen=True, tag="remove"):
    """The host sends someone away. They may still look on, like anyone with the link."""

    member: MemberId

    def validate(self, context: CommandContext) -> Self:
        host = context.host()
        require(host != context.named(self.member), "not_yourself")
        require(self.member not in context.table.with_host(host.id).absent_hosts, "host_is_away", Forbidden)
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        table = replace(table.with_host(by), removals=table.removals + 1)
        if self.member in table.seats:
            table = _unseat(table.with_line("removed", self.member), self.member)
        return table.with_member(self.member, removed=True, removed_in_absence=bool(table.absent_hosts))


class Reseat(Command, frozen=True, tag="reseat"):
    """The host moves someone to another seat, and whoever sat there to theirs."""

    member: MemberId
    seat: int

    def validate(self, context: CommandContext) -> Self:
        context.host()
        context.during("lobby")
        require(
            self.member in context.table.seats and 0 <= self.seat < len(context.table.seats), "no_such_member"
        )
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        seats = with_item(table.seats, table.seats.index(self.member), table.seats[self.seat])
        return replace(table, seats=with_item(seats, self.seat, self.member))


def seat_if_free(table: Table, member: MemberId) -> Table:
    """Give someone who had left their seat back, or a free one between games. Else they watch."""
    if not table.members[member].left:
        return table
    free = member in table.seats if table.status == "playing" else len(table.staying) < table.game.max_seats
    return seat_member(table, member, keep_result=True) if free else table


def namesake_of(table: Table, name: str) -> Member | None:
    wanted = skeleton(name)
    return next(
        (member for member in table.members if not member.removed and skeleton(member.name) == wanted), None
    )


def _is_free(table: Table, name: str) -> bool:
    return namesake_of(table, name) is None


def _may_claim(context: CommandContext, owner: Member) -> bool:
    caller, table = context.caller, context.table
    away = owner.level is None and table.has_sat(owner) and owner.id not in context.present
    allowed = not table.settings.locked and not table.over_days
    return away and allowed and caller.invited and not caller.program


def _check_room(context: CommandContext) -> None:
    context.between_games()
    require(len(context.table.staying) < context.table.game.max_seats, "table_full")


def check_free_seat(context: CommandContext) -> None:
    require(context.caller.invited, "watch_only", Forbidden)
    _check_room(context)
    require(not context.table.settings.locked, "seats_locked")


def seat_member(table: Table, member: MemberId, *, keep_result: bool = False) -> Table:
    if member not in table.seats:
        if keep_result and table.match:
            # The result needs the seats of all who played, so there may be more than the game has.
            played = table.match.setup.seats
            since = (other for other in table.seats[played:] if not table.members[other].left)
            table = replace(table, seats=(*table.seats[:played], *since))
        elif len(table.seats) >= table.game.max_seats:
            table = progress.clear(table)  # only the lobby frees the seats of those who left
        table = replace(table, seats=(*table.seats, member))
    return table.with_member(member, left=False, stand_in=False).with_line("joined", member)


def _unseat(table: Table, member: MemberId) -> Table:
    """A game keeps its seat numbers, on its result page too, so the seat itself goes only in the lobby."""
    table = replace(
        table.with_member(member, left=True, stand_in=False, handover=None),
        seats=without(table.seats, member) if table.match is None else table.seats,
        first=None if table.first == member else table.first,
        ready=table.ready - {member},
    )
    # A claim outlasts the seat, except those of the first release.
    return replace(
        table,
        claims=tuple(claim for claim in table.claims if claim.member != member or claim.made_at is not None),
    )

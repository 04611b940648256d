"""Moving a seat to another device: by a private link, or with the host's approval."""

from typing import Self

from msgspec.structs import replace

from app.tables.commands.base import Command, CommandContext
from app.tables.refusal import Forbidden, NotFound, require
from app.tables.table import Claim, MemberId, Table

_OPEN_CLAIMS = 3


class OfferSeat(Command, frozen=True, tag="offer_seat"):
    """A player makes a private link. It works once, and replaces any earlier one."""

    handover: str

    def validate(self, context: CommandContext) -> Self:
        context.seat()
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return table.with_member(by, handover=self.handover)


class MoveSeat(Command, frozen=True, tag="move_seat"):
    """Another device opens that link."""

    handover: str
    key: str = ""

    def validate(self, context: CommandContext) -> Command:
        member = owner_of(context.table, self.handover)
        require(member is not None, "link_used", NotFound)
        mine = context.member
        require(context.table.seat_of(mine) is None or (mine and mine.id == member), "already_here")
        return MoveSeat(self.handover, _key(context))

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        member = owner_of(table, self.handover)
        assert member is not None
        return _rekey(table, member, self.key)


class ClaimSeat(Command, frozen=True, tag="claim_seat"):
    """Someone says that an absent player's seat is theirs."""

    member: MemberId
    key: str = ""

    def validate(self, context: CommandContext) -> Command:
        require(context.caller.invited, "watch_only", Forbidden)
        if context.member is not None:
            require(context.table.seat_of(context.known()) is None, "already_here")
        require(context.person_at_seat(self.member).id not in context.present, "not_away")
        return ClaimSeat(self.member, _key(context))

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        others = tuple(claim for claim in table.claims if claim.key != self.key)
        return replace(table, claims=(*others, Claim(self.key, self.member))[-_OPEN_CLAIMS:])


class AnswerClaim(Command, frozen=True, tag="answer_claim"):
    word: str
    approve: bool

    def validate(self, context: CommandContext) -> Self:
        context.host()
        claim = self._claim(context.table)
        require(claim, "no_such_claim")
        if claim and self.approve:
            require(claim.member not in context.present, "not_away")
            require(context.table.seat_with(claim.key) is None, "no_such_claim")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        claim = self._claim(table)
        assert claim is not None
        if self.approve:
            return _rekey(table, claim.member, claim.key)
        return replace(table, claims=tuple(other for other in table.claims if other != claim))

    def _claim(self, table: Table) -> Claim | None:
        return next((claim for claim in table.claims if claim.word == self.word), None)


def owner_of(table: Table, handover: str) -> MemberId | None:
    return next((member.id for member in table.seated if member.handover == handover), None)


def _key(context: CommandContext) -> str:
    if context.caller.key is None:
        raise Forbidden("cookies_off")
    return context.caller.key


def _rekey(table: Table, member: MemberId, key: str) -> Table:
    """The old device becomes a stranger."""
    keys = {other: owner for other, owner in table.keys.items() if owner != member} | {key: member}
    claims = tuple(claim for claim in table.claims if claim.member != member and claim.key != key)
    return (
        replace(table, keys=keys, claims=claims).with_member(member, handover=None).with_line("moved", member)
    )

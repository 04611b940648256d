"""Moving a seat to another device by a private link."""

from typing import Self

from msgspec.structs import replace

from app.tables.commands.base import Command, CommandContext
from app.tables.members import MemberId
from app.tables.refusal import Forbidden, NotFound, require
from app.tables.table import Table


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
        return MoveSeat(self.handover, device_key(context))

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        member = owner_of(table, self.handover)
        assert member is not None
        return rekey(table, member, self.key).with_line("moved", member)


def owner_of(table: Table, handover: str) -> MemberId | None:
    return next((member.id for member in table.seated if member.handover == handover), None)


def device_key(context: CommandContext) -> str:
    if context.caller.key is None:
        raise Forbidden("cookies_off")
    return context.caller.key


def rekey(table: Table, member: MemberId, key: str) -> Table:
    """The old device becomes a stranger."""
    keys = {other: owner for other, owner in table.keys.items() if owner != member} | {key: member}
    claims = tuple(claim for claim in table.claims if claim.member != member or claim.made_at is not None)
    return replace(table, keys=keys, claims=claims).without_claim_by(key).with_member(member, handover=None)

"""Asking for the seat of someone who is away. `tables/claims.py` says whose approval that needs."""

from typing import Self

from msgspec.structs import replace

from app.durations import DAY
from app.tables import claims
from app.tables.commands.base import SYSTEM, Command, CommandContext
from app.tables.commands.devices import device_key, rekey
from app.tables.commands.seating import seat_if_free
from app.tables.members import Claim, ClaimOutcome, EndedClaim, FormerDevice, MemberId
from app.tables.refusal import Forbidden, Refusal, require
from app.tables.table import Table

_OPEN_CLAIMS = 3
_ENDED_CLAIMS = 10
_FORMER_DEVICES = 10  # for each member, besides the latest


class ClaimSeat(Command, frozen=True, tag="claim_seat"):
    """Someone says that they are an absent player. Stored as `OpenClaim`, except by the first release."""

    member: MemberId
    key: str = ""

    def validate(self, context: CommandContext) -> Command:
        table = context.table
        require(context.caller.invited, "watch_only", Forbidden)
        if context.member is not None:
            require(table.seat_of(context.known()) is None, "already_here")
        owner = context.named(self.member)
        require(owner.level is None and table.has_sat(owner), "no_such_member")
        require(not table.over_days, "not_away")
        require(owner.id not in context.present and owner != context.member, "not_away")
        require(not table.settings.locked, "seats_locked")
        return OpenClaim(self.member, device_key(context))

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        others = tuple(claim for claim in table.claims if claim.key != self.key)
        return replace(table, claims=(*others, Claim(self.key, self.member))[-_OPEN_CLAIMS:])


class OpenClaim(Command, frozen=True, tag="open_claim"):
    member: MemberId
    key: str

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        standing = table.claim_by(self.key)
        if standing and standing.member == self.member and standing.made_at is not None:
            return table  # asking twice loses neither the time waited nor an approval already given
        table = table.without_claim_by(self.key)
        if len(table.claims) >= _OPEN_CLAIMS:
            table = _ended(table, table.claims[0], "lapsed")
        return replace(table, claims=(*table.claims, Claim(self.key, self.member, made_at=at)))


class AnswerClaim(Command, frozen=True, tag="answer_claim"):
    """Yes or no to the claim with this number. It is stored as what follows, except by the first release."""

    word: str
    approve: bool

    def validate(self, context: CommandContext) -> Command:
        table, member, claim = context.table, context.member, self._claim(context.table)
        if member is None or not context.caller.invited:
            raise Forbidden("host_only")
        if claim is None:
            raise Refusal("no_such_claim")
        require(member.id in claims.deciders(table, claim), "host_only", Forbidden)
        if not self.approve:
            return EndClaim(claim.key, "refused")
        require(claims.obstacle(table, claim, context.present) is None, "no_such_claim")
        approvers = claims.approvers(table, replace(claim, vouched=claim.vouched | {member.id}))
        return GrantClaim(claim.key, approvers) if approvers else Vouch(claim.key)

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        claim = self._claim(table)
        assert claim is not None
        if self.approve:
            return rekey(table, claim.member, claim.key).with_line("moved", claim.member)
        return table.without_claim_by(claim.key)

    def _claim(self, table: Table) -> Claim | None:
        return next((claim for claim in table.claims if claim.word == self.word), None)


class Vouch(Command, frozen=True, tag="vouch"):
    """The first of the two approvals that a claim on a host's seat needs."""

    key: str

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        vouched = (
            replace(claim, vouched=claim.vouched | {by}) if claim.key == self.key else claim
            for claim in table.claims
        )
        return replace(table, claims=tuple(vouched))


class GrantClaim(Command, frozen=True, tag="grant_claim"):
    """The device gets the seat. With no `approvers` there was nobody to ask, and the wait ended at `due`."""

    key: str
    approvers: tuple[MemberId, ...] = ()
    due: int | None = None

    def validate(self, context: CommandContext) -> Self:
        require(self == next_step(context.table, _open(context.table, self.key), context.present), "stale")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        member = _open(table, self.key).member
        for rival in table.claims:
            table = _ended(table, rival, "lapsed") if rival.member == member else table
        table = _remember_device(table, member, undeletable_until=0 if self.approvers else at + DAY)
        table = rekey(table, member, self.key)
        names = tuple(table.members[approver].name for approver in self.approvers)
        return seat_if_free(table.with_line("let_in", member, others=names), member)


class EndClaim(Command, frozen=True, tag="end_claim"):
    key: str
    outcome: ClaimOutcome

    def validate(self, context: CommandContext) -> Self:
        require(self == next_step(context.table, _open(context.table, self.key), context.present), "stale")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        claim = _open(table, self.key)
        if self.outcome == "withdrawn":
            return table.without_claim_by(self.key).with_line("claim_ended", claim.member, self.outcome)
        names = () if by == SYSTEM else (table.members[by].name,)
        return _ended(table, claim, self.outcome).with_line(
            "claim_ended", claim.member, self.outcome, others=names
        )


class WithdrawClaim(Command, frozen=True, tag="withdraw_claim"):
    """A device stops asking, or puts away the answer that it got."""

    key: str = ""

    def validate(self, context: CommandContext) -> Command:
        table, key = context.table, device_key(context)
        if table.claim_by(key):
            return EndClaim(key, "withdrawn")
        require(table.ended_claim_by(key), "no_such_claim")
        return WithdrawClaim(key)

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return table.without_claim_by(self.key)


class TakeSeatBack(Command, frozen=True, tag="take_seat_back"):
    """The device that lost its seat to a claim needs no approval. A host gets the hosting back too."""

    key: str = ""

    def validate(self, context: CommandContext) -> Command:
        require(context.caller.invited, "watch_only", Forbidden)
        require(context.table.seat_of(context.member) is None, "already_here")
        require(context.table.former_device(context.caller.key), "no_seat_to_take_back", Forbidden)
        return TakeSeatBack(device_key(context))

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        device = table.former_device(self.key)
        assert device is not None
        member, place = device.member, table.former_devices.index(device)
        # Devices that held the seat after this one lose their right to it. Those before keep theirs.
        kept = (
            old for index, old in enumerate(table.former_devices) if old.member != member or index < place
        )
        table = replace(table, former_devices=tuple(kept))
        table = rekey(table, member, self.key).with_member(member, removed=False, removed_in_absence=False)
        table = seat_if_free(table.with_line("took_back", member), member)
        if not device.hosted:
            return table
        table = table if table.host == member else table.with_line("host_back", member)
        return replace(table, host=member, absent_hosts=())


def next_step(table: Table, claim: Claim, present: frozenset[MemberId]) -> EndClaim | GrantClaim | None:
    """What the room itself must do about a claim. A `GrantClaim` may have to wait until it is `due`."""
    if outcome := claims.obstacle(table, claim, present):
        return EndClaim(claim.key, outcome)
    if approvers := claims.approvers(table, claim):  # the second person has left meanwhile
        return GrantClaim(claim.key, approvers)
    due = claims.succeeds_at(table, claim, present)
    return None if due is None else GrantClaim(claim.key, due=due)


def _open(table: Table, key: str) -> Claim:
    claim = table.claim_by(key)
    if claim is None:
        raise Refusal("stale")
    return claim


def _ended(table: Table, claim: Claim, outcome: ClaimOutcome) -> Table:
    table = table.without_claim_by(claim.key)
    return replace(table, ended_claims=(*table.ended_claims, EndedClaim(claim.key, outcome))[-_ENDED_CLAIMS:])


def _remember_device(table: Table, member: MemberId, undeletable_until: int) -> Table:
    """However often a seat is claimed, the devices that held it first are never forgotten."""
    keys = [key for key, owner in table.keys.items() if owner == member]
    if not keys:
        return table
    hosted = member == (*table.absent_hosts, table.host)[0]
    theirs = {old.key: old for old in table.former_devices if old.member == member}
    theirs = dict(list(theirs.items())[:_FORMER_DEVICES])
    theirs |= {key: FormerDevice(key, member, hosted, undeletable_until) for key in keys}
    others = (old for old in table.former_devices if old.member != member)
    return replace(table, former_devices=(*others, *theirs.values()))

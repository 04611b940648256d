"""Whose approval a claim on a seat needs, and when it can no longer succeed."""

from app.tables.members import Claim, ClaimOutcome, MemberId
from app.tables.table import Table

UNANSWERED_WAIT = 120_000


def deciders(table: Table, claim: Claim) -> tuple[MemberId, ...]:
    """Who may answer now: the host, and for the seat of a host who is away, everyone else who is seated."""
    if claim.member == table.host:
        return ()  # until the hosting has passed to someone who is here
    if claim.member not in table.absent_hosts:
        return (table.host,)
    # An heir must not avoid the second approval by removing whoever could give it.
    playing = table.seated if table.status == "playing" else ()
    removed = (member.id for member in playing if member.removed_in_absence and member.level is None)
    return tuple(dict.fromkeys((table.host, *_other_people(table, claim), *removed)))


def awaited(table: Table, claim: Claim) -> tuple[MemberId, ...]:
    """Those whose approval is still wanted. The host's is needed, and that of any one of the others."""
    may_answer = deciders(table, claim)
    seconded = any(member in claim.vouched for member in may_answer[1:])
    return tuple(member for member in may_answer[: 1 if seconded else None] if member not in claim.vouched)


def approvers(table: Table, claim: Claim) -> tuple[MemberId, ...]:
    """The one or two whose approval lets the claim through, or none while one is missing."""
    if awaited(table, claim):
        return ()
    return tuple(member for member in deciders(table, claim) if member in claim.vouched)[:2]


def succeeds_at(table: Table, claim: Claim, present: frozenset[MemberId]) -> int | None:
    """With nobody to ask, the time at which the claim succeeds by itself."""
    someone_to_ask = table.host in present or any(
        member in present or not table.members[member].stand_in for member in _other_people(table, claim)
    )
    return None if someone_to_ask or claim.made_at is None else claim.made_at + UNANSWERED_WAIT


def obstacle(table: Table, claim: Claim, present: frozenset[MemberId]) -> ClaimOutcome | None:
    """Why the claim must end, if it must."""
    claimant = table.member_with(claim.key)
    if claimant is not None and (claimant.removed or table.seat_of(claimant) is not None):
        return "withdrawn"
    if table.members[claim.member].removed or table.over_days:
        return "lapsed"
    if claim.member in present:
        return "owner_back"
    return "locked" if table.settings.locked else None


def _other_people(table: Table, claim: Claim) -> list[MemberId]:
    return [id for id in table.staying if id != claim.member and table.members[id].level is None]

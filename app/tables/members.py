"""Who is at a table, and the devices that ask for a member's seat or have lost it."""

from typing import Literal, TypeAlias

from engine.bots import Level
from engine.values import Value

MemberId: TypeAlias = int
ClaimOutcome: TypeAlias = Literal["refused", "owner_back", "locked", "lapsed", "withdrawn"]


class Member(Value, frozen=True):
    id: MemberId
    name: str
    level: Level | None = None  # a bot's
    stand_in: bool = False  # a bot plays for them until they return
    left: bool = False  # their seat is theirs in name only, until the next game
    removed: bool = False
    removed_in_absence: bool = False  # by a host who was one only by absence
    wins: int = 0  # this evening
    handover: str | None = None  # the key of the link that moves this seat to another device

    @property
    def automated(self) -> bool:
        return self.level is not None or self.stand_in or self.left


class Claim(Value, frozen=True):
    """A device asks for the seat of someone who is away."""

    key: str
    member: MemberId
    made_at: int | None = None  # the first release did not say, and its claims never succeed unanswered
    vouched: frozenset[MemberId] = frozenset()

    @property
    def word(self) -> str:
        """Four digits, shown to whoever asks and whoever answers, so that they know whom they let in."""
        return f"{int(self.key[:8], 16) % 10_000:04}"


class EndedClaim(Value, frozen=True):
    """Kept until the device that asked has put the answer away."""

    key: str
    outcome: ClaimOutcome


class FormerDevice(Value, frozen=True):
    """It lost its seat to a claim, and may take it back."""

    key: str
    member: MemberId
    hosted: bool
    undeletable_until: int  # after a claim that nobody approved, the table waits a day for this device

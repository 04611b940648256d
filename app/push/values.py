"""What the parts of this package hand to each other."""

from typing import Literal, NamedTuple, TypeAlias

# A `first_turn` tells of the game's start and of the turn at once. `seated` is for a host.
Kind: TypeAlias = Literal["seated", "start", "first_turn", "turn", "reminder", "end"]


class Subscription(NamedTuple):
    """One browser's address at its push service, and its keys."""

    device: str
    endpoint: str
    service: str  # the endpoint's origin
    p256dh: str
    auth: str
    language: str
    contact: str  # of this site, for the push service's staff


class Notice(NamedTuple):
    """Something to tell one player of a table."""

    kind: Kind
    occasion: str  # such as "turn 17". Each is told once


class Message(NamedTuple):
    """A notice, ready to be encrypted and posted."""

    content: bytes
    topic: str  # the service keeps only the newest message of a topic
    seconds_to_live: int
    urgency: Literal["normal", "high"]

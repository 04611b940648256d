"""Limits on rates and counts. Each server counts by itself."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from app.rooms.room import Room
from app.tables.refusal import TooFast, require

SOCKETS_PER_ADDRESS = 1000
SOCKETS_PER_MEMBER = 20
WATCHERS_PER_TABLE = 2000
_MOST_KEYS = 100_000


class RateLimit:
    """So many at once, and so many a second after that, for each key."""

    def __init__(self, burst: int, per_second: float, code: str, on: bool, now: Callable[[], float]) -> None:
        self._interval = 1 / per_second if on else 0
        self._credit = (burst - 0.999) * self._interval  # a little over, for rounding
        self._code = code
        self._now = now
        self._paid_until: dict[str, float] = {}

    def check(self, key: str) -> None:
        require(self._paid_until.get(key, 0) <= self._now() + self._credit, self._code, TooFast)

    def spend(self, key: str) -> None:
        self.check(key)
        # Put back at the end, so that the key that has rested longest is the first to be forgotten.
        self._paid_until[key] = max(self._paid_until.pop(key, 0), self._now()) + self._interval
        if len(self._paid_until) > _MOST_KEYS:
            del self._paid_until[next(iter(self._paid_until))]


class Limits:
    def __init__(self, on: bool, now: Callable[[], float] = time.monotonic) -> None:
        self._on = on
        self.messages = RateLimit(300, 30, "too_fast", on, now)  # per member
        self.chat = RateLimit(10, 1, "too_fast", on, now)  # per member
        self.missed_turns = RateLimit(10, 1 / 5, "too_fast", on, now)  # per seat
        self.spectator_chat = RateLimit(30, 5, "too_fast", on, now)  # per table
        self.requests = RateLimit(3000, 300, "too_fast", on, now)  # the rest are per address
        self.tables = RateLimit(200, 1 / 10, "too_many_tables", on, now)
        self.joins = RateLimit(500, 2, "too_fast", on, now)
        self.records = RateLimit(20, 1 / 10, "too_fast", on, now)
        self.people = RateLimit(200, 1 / 10, "too_fast", on, now)
        self.link_codes = RateLimit(30, 1 / 10, "too_many_guesses", on, now)  # and recovery links
        self.subscriptions = RateLimit(500, 2, "too_fast", on, now)
        self.sets = RateLimit(100, 1 / 10, "too_fast", on, now)
        self.set_previews = RateLimit(100, 1, "too_fast", on, now)
        self.wrong_codes = RateLimit(60, 1 / 2, "too_many_guesses", on, now)
        self.sockets: Counter[str] = Counter()

    @contextmanager
    def socket_from(self, address: str) -> Iterator[None]:
        require(not self._on or self.sockets[address] < SOCKETS_PER_ADDRESS, "too_many_sockets", TooFast)
        self.sockets[address] += 1
        try:
            yield
        finally:
            self.sockets[address] -= 1
            if not self.sockets[address]:
                del self.sockets[address]

    def admit(self, room: Room, key: str | None) -> None:
        """Spectators never keep a player out."""
        listeners = room.presence.listeners
        if room.table.seat_with(key) is None:
            require(len(listeners) < WATCHERS_PER_TABLE, "too_many_watchers", TooFast)
        elif self._on:
            require(
                sum(other.caller.key == key for other in listeners) < SOCKETS_PER_MEMBER,
                "too_many_sockets",
                TooFast,
            )

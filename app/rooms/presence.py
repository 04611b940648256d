"""Who is at one table. It lives outside the log."""

import asyncio
from collections.abc import Callable
from typing import Protocol

from app.store.presence import NOBODY, Crowd
from app.tables.commands.base import Caller
from app.tables.sharing import main_key, members_on
from app.tables.table import Table

AFTER_A_CALL = 60_000  # a member who uses plain HTTP counts as present for this long
_GATHER_SECONDS = 0.2


class Listener(Protocol):
    """An open socket."""

    caller: Caller
    counts: bool  # False for a big screen, which is no person
    visible: bool  # True for a page that is not in a hidden tab or behind a locked screen

    def changed(self) -> None:
        """The room has a new snapshot. Must not wait."""


class Presence:
    def __init__(self, now: Callable[[], int], on_change_here: Callable[[], None]) -> None:
        self._now = now
        self._on_change_here = on_change_here
        self.listeners: dict[Listener, None] = {}  # a set that keeps its order
        self._calls: dict[str, int] = {}
        self._gathering: asyncio.TimerHandle | None = None
        self.elsewhere = NOBODY
        # As last counted.
        self.here = self.everywhere = NOBODY
        self.watchers = 0

    @property
    def deserted(self) -> bool:
        return not self.listeners and not self._calls

    def called(self, key: str) -> bool:
        """True if that is news."""
        news = key not in self._calls
        self._calls[key] = self._now() + AFTER_A_CALL
        return news

    def forget_old_calls(self) -> bool:
        """True if there were any."""
        before, now = len(self._calls), self._now()
        self._calls = {key: until for key, until in self._calls.items() if until > now}
        return len(self._calls) < before

    def count(self, table: Table) -> bool:
        """True if the crowd on all servers together has changed in a way that pages show."""
        people = [listener for listener in self.listeners if listener.counts]
        devices = [members_on(table, _present_key(table, listener.caller)) for listener in people]
        members = frozenset(table.keys[key] for key in self._calls if key in table.keys).union(*devices)
        in_sight = (device for listener, device in zip(people, devices, strict=True) if listener.visible)
        looking = frozenset[int]().union(*in_sight).intersection(table.seats)
        if (here := Crowd(members, sum(not device for device in devices), looking)) != self.here:
            self.here = here
            self._on_change_here()
        before, self.everywhere = self.everywhere, here.plus(self.elsewhere)
        self.watchers = self.everywhere.strangers + len(self.everywhere.members.difference(table.staying))
        return (self.everywhere.members, self.everywhere.strangers) != (before.members, before.strangers)

    def gather(self, then: Callable[[], None]) -> None:
        """Arrivals are announced together: else 1,000 of them would cost 500,000 updates."""

        def gathered() -> None:
            self._gathering = None
            then()

        if self._gathering is None:
            self._gathering = asyncio.get_running_loop().call_later(_GATHER_SECONDS, gathered)

    def stop_gathering(self) -> None:
        if self._gathering:
            self._gathering.cancel()


def _present_key(table: Table, caller: Caller) -> str | None:
    """The watch-only window of a player or a host, as on a stream, does not make them present."""
    if caller.invited:
        return caller.key
    member = table.member_with(main_key(table, caller.key))
    hosts = member is not None and member.id in (table.host, *table.absent_hosts)
    return None if hosts or table.seat_of(member) is not None else caller.key

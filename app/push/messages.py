"""From a notice to the message that is posted. It holds only what everyone at the table can see."""

from collections.abc import Callable, Mapping
from hashlib import sha256
from typing import NamedTuple, TypeAlias

import msgspec

from app.durations import DAY_SECONDS
from app.people.devices import Devices
from app.people.memberships import Memberships
from app.push.outbox import Owed
from app.push.values import Kind, Message
from app.rooms.services import Services
from app.tables import summary
from app.tables.summary import SeatSummary, Summary

# How long a push service keeps a message for a device that is switched off.
_SECONDS_TO_LIVE = {"live": 3600, "days": 14 * DAY_SECONDS}
_LEAST_SECONDS_TO_LIVE = 60


class News(NamedTuple):
    kind: Kind
    table: Summary
    seat: SeatSummary
    time_left: int | None  # for this person's turn, in milliseconds


# Gives what a notification shows, such as its `title` and `body`, in a language.
Wording: TypeAlias = Callable[[News, str], Mapping[str, str]]


def seat_with(table: Summary, key: str) -> SeatSummary | None:
    return next((seat for seat in table.seats if key in seat.keys), None)


class Messages:
    def __init__(self, services: Services, wording: Wording) -> None:
        self._summaries, self._clock = services.store.summaries, services.clock
        self._devices = Devices(services.store.database, services.clock)
        self._memberships = Memberships(services.store.database, services.clock)
        self._wording = wording

    async def compose(self, owed: Owed, table: Summary, seat: SeatSummary) -> Message | None:
        """None if the device is being signed out."""
        if (device := await self._devices.with_id(owed.subscription.device)) is None:
            return None
        turns = await self._turns(await self._memberships.keys(device))
        left = None
        if seat.turn is not None and table.deadline is not None:
            left = max(table.deadline - self._clock.now(), 0)
        shown = self._wording(News(owed.notice.kind, table, seat, left), owed.subscription.language)
        facts = {"kind": owed.notice.kind, "turn": seat.turn, "waiting_tables": turns}
        lifetime = _SECONDS_TO_LIVE[table.pace] if left is None else max(left // 1000, _LEAST_SECONDS_TO_LIVE)
        return Message(
            msgspec.json.encode({**shown, "url": table.address, "tag": table.watch, **facts}),
            # The service can read a topic, so it must not tell which devices share a table.
            topic=sha256(f"{owed.subscription.auth} {table.watch}".encode()).hexdigest()[:32],
            seconds_to_live=lifetime,
            urgency="normal" if seat.turn is None else "high",  # "high" wakes a sleeping phone
        )

    async def _turns(self, keys: Mapping[str, str]) -> int:
        """At how many tables the person is waited for. It goes on the app's badge."""
        tables = (summary.decode(row.body) for row in (await self._summaries.read(list(keys))).values())
        seats = (seat_with(table, keys[table.code]) for table in tables if table)
        return sum(seat is not None and seat.turn is not None for seat in seats)

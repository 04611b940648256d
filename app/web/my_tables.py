"""The tables at which someone has a seat, in the order in which they want them."""

from collections.abc import Iterable
from typing import NamedTuple

from starlette.requests import HTTPConnection

from app.people.devices import Device
from app.rooms.codes import key_of
from app.rooms.listing import current_summaries
from app.rooms.outage import outage_as_refusal
from app.tables.summary import Summary
from app.web.site import site_of
from engine.values import Seat

_NEVER = float("inf")


class MyTable(NamedTuple):
    summary: Summary
    seats: tuple[Seat, ...]  # more than one on a shared device
    your_turn: bool
    time_left: int | None  # for whoever is waited for, in milliseconds
    changed_at: int  # by the wall clock


async def my_tables(
    visit: HTTPConnection, secret: str, device: Device | None, visited: Iterable[str] = ()
) -> list[MyTable]:
    """Those of the person, if this device is linked to one, and those of the visited where it sits itself."""
    site = site_of(visit)
    with outage_as_refusal():
        linked = await site.people.memberships.keys(device) if device else {}
    now, tables = site.rooms.services.clock.now(), []
    for summary, changed_at in await current_summaries(site.rooms, list({*linked, *visited})):
        seats = summary.seats_of(key_of(summary.code, secret), linked.get(summary.code))
        if seats:
            your_turn = any(summary.seats[seat].turn is not None for seat in seats)
            time_left = None if summary.deadline is None else max(summary.deadline - now, 0)
            tables.append(MyTable(summary, seats, your_turn, time_left, changed_at))
    return sorted(tables, key=_order)


def _order(table: MyTable) -> tuple[float | str, ...]:
    """Those that wait for you, then the others, then finished games. Within the last two, the latest lead."""
    summary = table.summary
    if not table.your_turn:
        is_over = summary.status == "finished" and not summary.awaits_rematch
        return (2 if is_over else 1, -table.changed_at, summary.code)
    if summary.pace == "days":  # the nearest deadline, then whoever has waited longest
        return (0, summary.deadline or _NEVER, 0, table.changed_at, summary.code)
    return (0, _NEVER, 1, -table.changed_at, summary.code)  # an old live game has most likely been given up

"""What the pages tell of the latest moves. It is all worked out from the public events."""

from collections.abc import Sequence
from itertools import accumulate
from typing import TypeAlias

from engine.millesime.components import COLUMNS, ROWS, Column, Row
from engine.millesime.events import BidsShown, Blocked, ChefPlaced, Served, Took, Transferred
from engine.millesime.restaurant import Restaurant, table_at
from engine.values import Event, Seat, Value

Deed: TypeAlias = Took | Transferred | Served | ChefPlaced | Blocked


class Recap(Value, frozen=True):
    missed: bool  # these came after the viewer's last turn; otherwise they are just the latest
    against_you: tuple[Transferred, ...]  # rivals' moves of the viewer's bottles
    others: tuple[tuple[Seat, tuple[Deed, ...]], ...]  # all the rest, by who did it


class Count(Value, frozen=True):
    """How an order was scored: the running totals at the tables that hold bottles of its seat."""

    served: Served
    chef: Row
    down_the_column: tuple[tuple[Row, int], ...]
    along_the_row: tuple[tuple[Column, int], ...]


def recap(events: Sequence[Event], you: Seat | None) -> Recap:
    """What was done since the viewer's last turn, or if there is nothing, since the bids were last shown.

    Sealing a bid and passing are not counted as turns. A pass may be made in advance, unseen, and a
    rival's move before it must not be lost.
    """
    deeds = _deeds_of_the_round(events)
    yours = [index for index, deed in enumerate(deeds) if deed.seat == you and not _is_automatic(deed)]
    since = deeds[yours[-1] + 1 :] if yours else deeds
    against_you: list[Transferred] = []
    by_seat: dict[Seat, list[Deed]] = {}
    chef_moves = [deed for deed in since or deeds if isinstance(deed, ChefPlaced) and deed.moved]
    for deed in since or deeds:
        if isinstance(deed, Transferred) and deed.owner == you != deed.seat:
            against_you.append(deed)
        elif not isinstance(deed, ChefPlaced) or (chef_moves and deed is chef_moves[-1]):
            by_seat.setdefault(deed.seat, []).append(deed)
    others = tuple((seat, tuple(done)) for seat, done in by_seat.items())
    return Recap(you is not None and bool(since), tuple(against_you), others)


def _deeds_of_the_round(events: Sequence[Event]) -> list[Deed]:
    deeds: list[Deed] = []
    for event in reversed(events):
        if isinstance(event, BidsShown):
            break
        if isinstance(event, Deed):
            deeds.append(event)
    return deeds[::-1]


def _is_automatic(deed: Deed) -> bool:
    return isinstance(deed, Took) and deed.automatic


def latest_count(events: Sequence[Event], tables: Restaurant) -> Count | None:
    """The count of the last order that was served, until the next bids are shown."""
    for index in reversed(range(len(events))):
        event = events[index]
        if isinstance(event, BidsShown):
            break
        if isinstance(event, Served):
            placed = (earlier for earlier in reversed(events[:index]) if isinstance(earlier, ChefPlaced))
            return _count(event, next((earlier.row for earlier in placed), ROWS[0]), tables)
    return None


def _count(served: Served, chef: Row, tables: Restaurant) -> Count:
    down = {row: table_at(tables, served.column, row).bottles[served.seat] for row in ROWS}
    along = {column: table_at(tables, column, chef).bottles[served.seat] for column in COLUMNS}
    return Count(served, chef, _running_totals(down), _running_totals(along))


def _running_totals(bottles: dict[int, int]) -> tuple[tuple[int, int], ...]:
    totals = zip(bottles, accumulate(bottles.values()), strict=True)
    return tuple((place, total) for place, total in totals if bottles[place])

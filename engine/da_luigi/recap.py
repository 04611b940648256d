"""Turns in brief, for a player who looked away. Like the table, it forgets what served guests were worth."""

from functools import lru_cache
from itertools import islice, pairwise

from engine.da_luigi.cards import CARDS, Card, Special
from engine.da_luigi.components import Cubes
from engine.da_luigi.events import (
    Bought,
    CashedIn,
    CubeDrawn,
    Seated,
    SpecialUsed,
    Swapped,
    WalkedOut,
    WelcomeBegan,
)
from engine.values import Event, Seat, Value

_OPENINGS = (Bought, WelcomeBegan)


class Departures(Value, frozen=True):
    served: int = 0
    walked_out: int = 0


class Newcomer(Value, frozen=True):
    """A guest who was seated, and what that did to the restaurant."""

    card: Card
    seat: Seat
    special: Special | None = None
    drawn: Cubes = ()
    departures: Departures = Departures()


class Purchase(Value, frozen=True):
    seat: Seat
    cubes: Cubes
    clocks: int
    swapped_for: Cubes = ()
    departures: Departures = Departures()


class Reception(Value, frozen=True):
    """A welcome, as far as it has come."""

    seat: Seat
    newcomers: tuple[Newcomer, ...]


def recap(events: tuple[Event, ...], most: int) -> tuple[Purchase | Reception, ...]:
    """The last turns that begin among these events, the latest first."""
    starts = (index for index in reversed(range(len(events))) if type(events[index]) in _OPENINGS)
    return tuple([_turn(events[start:end]) for end, start in pairwise([len(events), *islice(starts, most)])])


@lru_cache(maxsize=4096)
def _turn(events: tuple[Event, ...]) -> Purchase | Reception:
    opening = events[0]
    if isinstance(opening, Bought):
        swapped_for = tuple(event.good for event in events if isinstance(event, Swapped))
        return Purchase(opening.seat, opening.cubes, opening.clocks, swapped_for, _departures(events))
    assert isinstance(opening, WelcomeBegan)
    starts = [index for index, event in enumerate(events) if isinstance(event, Seated)]
    newcomers = (_newcomer(events[start:end]) for start, end in pairwise([*starts, len(events)]))
    return Reception(opening.seat, tuple(newcomers))


def _newcomer(events: tuple[Event, ...]) -> Newcomer:
    """From the events between this guest's seating and the next one's."""
    seated = events[0]
    assert isinstance(seated, Seated)
    return Newcomer(
        CARDS[seated.guest],
        seated.seat,
        special=next((event.special for event in events if isinstance(event, SpecialUsed)), None),
        drawn=tuple(event.good for event in events if isinstance(event, CubeDrawn)),
        departures=_departures(events),
    )


def _departures(events: tuple[Event, ...]) -> Departures:
    kinds = [type(event) for event in events]
    return Departures(kinds.count(CashedIn), kinds.count(WalkedOut))

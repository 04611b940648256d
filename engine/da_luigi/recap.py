"""Turns in brief, for a player who looked away. Like the table, it forgets what served guests were worth."""

from functools import lru_cache
from itertools import islice, pairwise

from engine.da_luigi.cards import CARDS, Card
from engine.da_luigi.components import Cubes
from engine.da_luigi.events import Bought, CashedIn, Seated, WalkedOut, WelcomeBegan
from engine.values import Event, Seat, Value

_OPENINGS = (Bought, WelcomeBegan)


class Newcomer(Value, frozen=True):
    card: Card
    seat: Seat


class Turn(Value, frozen=True):
    seat: Seat
    bought: Cubes  # nothing, in a welcome
    clocks: int
    welcomed: tuple[Newcomer, ...]
    served: tuple[Seat, ...]  # a restaurant for each guest who was cashed in
    walked_out: tuple[Seat, ...]


def recap(events: tuple[Event, ...], most: int) -> tuple[Turn, ...]:
    """The last turns that begin among these events, the latest first."""
    starts = (index for index in reversed(range(len(events))) if type(events[index]) in _OPENINGS)
    return tuple([_turn(events[start:end]) for end, start in pairwise([len(events), *islice(starts, most)])])


@lru_cache(maxsize=4096)
def _turn(events: tuple[Event, ...]) -> Turn:
    opening = events[0]
    assert isinstance(opening, _OPENINGS)
    bought, clocks = (opening.cubes, opening.clocks) if isinstance(opening, Bought) else ((), 0)
    return Turn(
        opening.seat,
        bought,
        clocks,
        welcomed=tuple(
            Newcomer(CARDS[event.guest], event.seat) for event in events if isinstance(event, Seated)
        ),
        served=tuple(event.seat for event in events if isinstance(event, CashedIn)),
        walked_out=tuple(event.seat for event in events if isinstance(event, WalkedOut)),
    )

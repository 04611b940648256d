"""How a game's moves group into turns, which is how people follow it in a replay."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from engine.values import Event, Value

S = TypeVar("S")


@dataclass(frozen=True, kw_only=True)
class Turns(Generic[S]):
    # Whether a turn is complete, given the states around its latest move and all its events so far.
    complete: Callable[[S, S, Sequence[Event]], bool]
    # The round that a state is in, from 1. Without it, a round is one turn for each seat.
    round: Callable[[S], int] | None = None
    # Whether a player who comes back to a running game is shown the turns that they missed.
    shown_again: bool = False


class Turn(Value, frozen=True):
    start: int  # how many moves were made before it
    end: int  # and how many after it
    round: int
    step: int  # the match's step after it

"""A turn is an order, a challenge, a whole recital, or the handing out of its cards."""

from collections.abc import Sequence

from engine.garcon.state import State
from engine.turns import Turns
from engine.values import Event


def _complete(before: State, after: State, events: Sequence[Event]) -> bool:
    # The reading time belongs to what is being read.
    return after.phase == "turn" or after.phase not in ("reading", before.phase)


# Missed turns are not shown again: that would do the players' remembering for them.
TURNS: Turns[State] = Turns(complete=_complete, round=lambda state: state.round)

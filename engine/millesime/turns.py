"""A turn is all the bids of a round, one pick of tiles, one go at transfers, or one order with its chef."""

from collections.abc import Sequence

from engine.millesime.events import Passed
from engine.millesime.state import State
from engine.turns import Turns
from engine.values import Event


def _complete(before: State, after: State, events: Sequence[Event]) -> bool:
    if before.phase == after.phase == "transfer":
        # A pass changes nothing on the board, so it is told with the next go.
        return after.turn != before.turn and not all(isinstance(event, Passed) for event in events)
    if before.phase == "bid":
        return after.phase != "bid"
    return after.phase != "chef"


TURNS: Turns[State] = Turns(complete=_complete, round=lambda state: state.round, shown_again=True)

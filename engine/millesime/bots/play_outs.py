"""Playing a round to its end. Once the bids are shown nothing is hidden, so one play-out tells all."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

from engine.chance import Chance
from engine.millesime.actions import AnyAction
from engine.millesime.bots.heuristic import by_thumb, draw_bid
from engine.millesime.bots.outlook import lead
from engine.millesime.rules import apply, waiting_for
from engine.millesime.state import State
from engine.millesime.view import View
from engine.millesime.view import view as view_of
from engine.values import Seat

Chooser: TypeAlias = Callable[[View, Seat], AnyAction]  # it plays every seat


@lru_cache(maxsize=2048)  # lines of play meet again, and each look ahead repeats a part of the last
def played_out(state: State, chooser: Chooser = by_thumb) -> State:
    """To the end of the round."""
    if (seat := state.turn) is None:
        return state
    return played_out(apply(state, seat, chooser(view_of(state, seat), seat)).state, chooser)


def end_after(state: State, seat: Seat, action: AnyAction, chooser: Chooser = by_thumb) -> State:
    """The end of the round, if the seat makes this move."""
    return played_out(apply(state, seat, action).state, chooser)


def lead_after(state: State, seat: Seat, action: AnyAction, chooser: Chooser = by_thumb) -> float:
    return lead(end_after(state, seat, action, chooser), seat)


def next_round(state: State, chance: Chance, chooser: Chooser = by_thumb) -> State:
    """From the start of a round to its end. A game that is over stays so."""
    for seat in waiting_for(state):
        state = apply(state, seat, draw_bid(view_of(state, seat), seat, chance)).state
    return played_out(state, chooser)

"""Olives: take one or two from the bowl. One has its stone in, and whoever bites on it loses."""

from typing import Literal

from msgspec.structs import replace

from engine.bots import Plan
from engine.chance import Chance
from engine.errors import require
from engine.game import Game
from engine.options import Number
from engine.values import Action, Event, Outcome, Result, Value, seat_of


class State(Value, frozen=True):
    seats: int
    turn: int
    bowl: int
    stone: int  # the secret: how many olives lie under it
    loser: int | None = None


class View(Value, frozen=True):
    you: int | None
    seats: int
    turn: int
    bowl: int
    loser: int | None


class Take(Action, frozen=True):
    olives: Literal[1, 2]


class Took(Event, frozen=True):
    seat: int
    olives: int


def setup(options, seats, first, seed):
    return State(seats, first, options["olives"], Chance(seed, "stone").below(options["olives"]))


def apply(state, seat, take):
    require(seat == state.turn, "not_your_turn")
    require(take.olives <= state.bowl, "too_few_olives")
    bowl = state.bowl - take.olives
    after = replace(
        state, bowl=bowl, turn=(seat + 1) % state.seats, loser=seat if bowl <= state.stone else None
    )
    return Outcome(after, (Took(seat, take.olives),))


def legal(view):
    on_turn = view.you == view.turn and view.loser is None
    return [Take(olives) for olives in (1, 2) if on_turn and olives <= view.bowl]


def result(state):
    if state.loser is None:
        return None
    return Result.ranked(tuple(int(seat != state.loser) for seat in range(state.seats)))


def sample(view, chance):
    return State(view.seats, view.turn, view.bowl, chance.below(max(view.bowl, 1)), view.loser)


def bot(mind):
    return Plan(Take(1))


GAME = Game(
    id="olives",
    rules=1,
    min_seats=2,
    max_seats=3,
    options=(Number("olives", 12, min=2, max=1000),),
    components={},
    sent=Take,
    resolved=Take,
    setup=setup,
    waiting_for=lambda state: (state.turn,) if state.loser is None else (),
    apply=apply,
    result=result,
    view=lambda state, viewer: View(seat_of(viewer), state.seats, state.turn, state.bowl, state.loser),
    legal=legal,
    sample=sample,
    bot=bot,
)

"""Decisions, judged on what their player could see. Chance is seeded from that view alone."""

from hashlib import sha256
from typing import Any

import msgspec

from engine.chance import Chance
from engine.errors import IllegalAction
from engine.game import AnyGame
from engine.review import Judge
from engine.values import Action, Seat, Value

_LONGEST_TURN = 30  # actions


class Verdict(Value, frozen=True):
    best: Action
    loss: float
    runner_up: Action | None
    margin: float  # by which the best looked better than the runner-up


def verdict(judge: Judge[Any, Any, Any], view: object, played: Action) -> Verdict:
    (points, best), *others = judge.rank(view, _chance(view, "rank"))
    loss = 0.0 if played == best else advantage(judge, view, best, played)
    if not others:
        return Verdict(best, loss, None, 0)
    return Verdict(best, loss, others[0][1], points - others[0][0])


def advantage(judge: Judge[Any, Any, Any], view: object, action: Action, other: Action) -> float:
    """The points by which `action` is better, or 0 if that is in doubt.

    It makes fresh guesses, since those that picked the best move also flatter it.
    """
    gap = judge.compare(view, action, other, _chance(view, "compare"))
    return round(gap.mean, 2) if gap.is_clear(judge.tolerance) else 0.0


def whole_turn(
    game: AnyGame, judge: Judge[Any, Any, Any], view: object, seat: Seat, first: Action
) -> tuple[Action, ...]:
    """An action, and the best steps after it. It ends with the turn, or at a draw."""
    actions, state = [first], game.sample(view, _chance(view, "turn"))
    while game.rehearse and len(actions) < _LONGEST_TURN:
        try:
            step = game.rehearse(state, seat, actions[-1])
        except IllegalAction:  # it cannot be part of a draft
            break
        if step.complete:
            break
        state, view = step.state, game.view(step.state, seat)
        actions.append(judge.rank(view, _chance(view, "rank"))[0][1])
    return tuple(actions)


def _chance(view: object, purpose: str) -> Chance:
    return Chance(sha256(msgspec.json.encode(view, order="deterministic")).hexdigest(), purpose)

"""A turn of several steps, tried out in private before it is played as one."""

from collections.abc import Sequence
from typing import Any

from engine.chance import Chance
from engine.errors import IllegalAction, require
from engine.game import AnyGame
from engine.values import Action, Event, Seat, Value


class Preview(Value, frozen=True):
    view: Any
    events: tuple[Event, ...]
    legal: tuple[Action, ...]  # what may come next in the draft
    complete: bool


def preview(
    game: AnyGame, view: Any, seat: Seat, actions: Sequence[Action], *, in_company: bool = False
) -> Preview:
    """Try `actions` on a state made up from the view, so that neither result nor refusal tells a secret."""
    if game.rehearse is None:
        raise IllegalAction("not_in_a_draft")
    state = game.sample(view, Chance("", "draft"))
    events: tuple[Event, ...] = ()
    complete = False
    for action in actions:
        require(not complete, "draft_too_long")
        rehearsal = game.rehearse(state, seat, action)
        state, events, complete = rehearsal.state, events + rehearsal.events, rehearsal.complete
    after = game.view_in_company(state, seat) if in_company else game.view(state, seat)
    return Preview(after, events, () if complete else tuple(game.legal(after)), complete)

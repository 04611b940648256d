"""Rules of thumb: the `normal` bot and the hints. They look no further than the end of this turn."""

from engine.da_luigi.actions import AnyAction, SeatGuest, Welcome
from engine.da_luigi.bots.shopping import purchases, step_worth
from engine.da_luigi.bots.sketch import Sketch, seated, sketch_of
from engine.da_luigi.bots.taste import COMMON_SENSE, SCORE_ONLY, Taste, worth
from engine.da_luigi.cards import CARDS, Card, Special
from engine.da_luigi.legal import legal
from engine.da_luigi.view import View

# What a welcome is worth, by the number of guests who are waiting already.
WELCOME = (2.0, 1.6, 1.0, 0.4, -0.2, -1.0, -2.0)
USUAL_NEWCOMER = 0.8  # a guest who is worth more is one to keep
SPECIALS: dict[Special | None, float] = {"cube": 0.4, "cubes": 0.8, "bouquet": 1, "lemon": -1, "friend": 0.5}


def ratings(view: View) -> dict[AnyAction, float]:
    """Each legal action, with how good it looks."""
    taste = COMMON_SENSE if view.last_turns is None else SCORE_ONLY
    sketch = sketch_of(view.active)
    if view.phase == "turn":
        now = worth(taste, sketch)
        endings = purchases(taste, sketch, view.market, view.edition == "full")
        rated: dict[AnyAction, float] = {buy: after - now for buy, (after, _) in endings.items()}
        if view.pile:
            rated[Welcome()] = WELCOME[len(sketch.orders)]
        return rated
    return {
        action: _seating(view, action)
        if isinstance(action, SeatGuest)
        else step_worth(taste, sketch, view, action)
        for action in legal(view)
    }


def best_action(view: View) -> AnyAction:
    rated = ratings(view)
    return max(rated, key=rated.__getitem__)


def _seating(view: View, action: SeatGuest) -> float:
    """Keep a guest who is better than the usual one; give a worse one to the rival who suffers most."""
    assert view.arriving is not None
    sketch = sketch_of(view.restaurants[action.seat])
    after = with_newcomer(sketch, CARDS[view.arriving], view.edition == "full")
    edge = _gain(COMMON_SENSE, sketch, after) - USUAL_NEWCOMER
    return edge if action.seat == view.turn else -edge / (len(view.restaurants) - 1)


def with_newcomer(sketch: Sketch, card: Card, specials: bool) -> Sketch:
    return seated(sketch, card, SPECIALS.get(card.special, 0) if specials else 0)


def _gain(taste: Taste, before: Sketch, after: Sketch) -> float:
    return worth(taste, after) - worth(taste, before)

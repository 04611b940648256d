"""Rules of thumb: the `normal` bot and the hints. They look no further than the end of this turn."""

from engine.da_luigi.actions import AnyAction, SeatGuest, Welcome
from engine.da_luigi.bots.outline import outline_of, seated
from engine.da_luigi.bots.shopping import purchases, step_endings
from engine.da_luigi.bots.taste import COMMON_SENSE, SCORE_ONLY, worth
from engine.da_luigi.cards import CARDS
from engine.da_luigi.view import View
from engine.da_luigi.welcoming import with_room
from engine.values import Seat

# What a welcome is worth, by the number of guests who are waiting already.
WELCOME = (2.0, 1.7, 1.2, 0.6, 0.0, -1.0, -2.0)
USUAL_NEWCOMER = 0.3  # a guest who is worth more is one to keep


def ratings(view: View) -> dict[AnyAction, float]:
    """The actions worth a thought, each with how good it looks."""
    taste = COMMON_SENSE if view.last_turns is None else SCORE_ONLY
    if view.phase == "welcome":
        return {SeatGuest(seat): _seating(view, seat) for seat in with_room(view.shares)}
    if view.phase != "turn":
        return {step: after for step, (after, _) in step_endings(taste, view).items()}
    outline = outline_of(view.active)
    now = worth(taste, outline)
    endings = purchases(taste, outline, view.market, view.edition == "full")
    rated: dict[AnyAction, float] = {buy: after - now for buy, (after, _) in endings.items()}
    if view.pile:
        rated[Welcome()] = WELCOME[len(outline.orders)]
    return rated


def best_action(view: View) -> AnyAction:
    rated = ratings(view)
    return max(rated, key=rated.__getitem__)


def _seating(view: View, seat: Seat) -> float:
    """Keep a guest who is better than the usual one; give a worse one to the rival who suffers most."""
    assert view.arriving is not None
    outline = outline_of(view.restaurants[seat])
    after = seated(outline, CARDS[view.arriving], view.edition == "full")
    edge = worth(COMMON_SENSE, after) - worth(COMMON_SENSE, outline) - USUAL_NEWCOMER
    return edge if seat == view.turn else -edge / (len(view.restaurants) - 1)

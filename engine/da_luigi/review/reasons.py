"""Why one way to play a turn is better than another: the first true thing that tells them apart."""

from typing import NamedTuple, TypeAlias

from engine.chance import Chance
from engine.da_luigi import outlook
from engine.da_luigi.actions import AnyAction, Buy, SeatGuest, Welcome
from engine.da_luigi.aids import score
from engine.da_luigi.components import minus
from engine.da_luigi.events import Served, Swapped
from engine.da_luigi.rules import rehearse
from engine.da_luigi.sample import sample
from engine.da_luigi.view import View
from engine.da_luigi.view import view as view_of
from engine.review import Reason

Turn: TypeAlias = tuple[AnyAction, ...]

REASONS = (
    "cashes_in",  # completes orders, and the score is `figure` higher
    "cashes_in_at_a_cost",  # the same, though more of your guests walk out
    "worth_a_guest",  # more of your guests walk out, and the score is no higher yet
    "keeps_guest",  # fewer of your guests walk out
    "denies_rival",  # buy: the stall would complete a rival's order
    "serves_cubes",  # more cubes reach your guests
    "saves_time",  # fewer clocks
    "stocks_up",  # more cubes stay in the store
    "room_for_guests",  # welcome, and not a purchase
    "shop_first",  # a purchase, and not a welcome
    "served_at_once",  # seat, your own: your store completes the order
    "rival_loses_guest",  # seat, a rival's: a guest walks out there
    "worth_keeping",  # seat, your own
    "better_elsewhere",  # seat, a rival's
    "better_placed",  # none of these
)


class _Gains(NamedTuple):
    """What a turn leaves its player with."""

    points: int  # of the orders
    score: int  # with lemons and bouquets, as the board shows it
    walked_out: int
    cubes_served: int
    clocks: int
    stored: int
    denies: bool


def explain(view: View, better: Turn, worse: Turn) -> Reason:
    match better[0], worse[0]:
        case SeatGuest(good), SeatGuest(bad):
            return Reason(_for_seating(view, good, bad))
        case Welcome(), _:
            return Reason("room_for_guests")
        case _, Welcome():
            gains = _gains(view, better)
            otherwise = Reason("denies_rival" if gains.denies else "shop_first")
            return _for_points(gains, _gains(view, ())) or otherwise
    return _for_serving(_gains(view, better), _gains(view, worse))


def _for_seating(view: View, good: int, bad: int) -> str:
    seatings = outlook.seatings(view)
    if good == view.turn and seatings[good].walks_out:
        return "worth_a_guest"
    if good == view.turn:
        return "served_at_once" if seatings[good].served_at_once else "worth_keeping"
    if seatings[good].walks_out:
        return "rival_loses_guest"
    return "keeps_guest" if bad == view.turn and seatings[bad].walks_out else "better_elsewhere"


def _for_points(good: _Gains, bad: _Gains) -> Reason | None:
    """Whoever is shown the move sees a guest walk out, so the reason does not keep quiet about that."""
    loses_a_guest = good.walked_out > bad.walked_out
    if good.points > bad.points and good.score > bad.score:
        return Reason("cashes_in_at_a_cost" if loses_a_guest else "cashes_in", good.score - bad.score)
    return Reason("worth_a_guest") if loses_a_guest else None


def _for_serving(good: _Gains, bad: _Gains) -> Reason:
    if reason := _for_points(good, bad):
        return reason
    differences = {
        "keeps_guest": good.walked_out < bad.walked_out,
        "denies_rival": good.denies and not bad.denies,
        "serves_cubes": good.cubes_served > bad.cubes_served,
        "saves_time": good.clocks < bad.clocks,
        "stocks_up": good.stored > bad.stored,
    }
    return Reason(next((code for code, holds in differences.items() if holds), "better_placed"))


def _gains(view: View, turn: Turn) -> _Gains:
    state, served = sample(view, Chance("", "reason")), 0
    for action in turn:
        step = rehearse(state, view.turn, action)
        state = step.state
        served += sum(isinstance(event, Served | Swapped) for event in step.events)
    own, first = view_of(state, view.turn).active, turn[0] if turn else None
    stall = view.market[first.row - 1][first.stall - 1] if isinstance(first, Buy) else ()
    rivals = (rival for rival in view.restaurants if rival.seat != view.turn)
    return _Gains(
        points=own.points or 0,
        score=score(own) or 0,
        walked_out=len(own.walked_out),
        cubes_served=served,
        clocks=first.row - 1 if isinstance(first, Buy) else 0,
        stored=len(own.cubes),
        denies=any(not minus(guest.missing, stall) for rival in rivals for guest in rival.guests),
    )

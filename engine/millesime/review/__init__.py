"""The review of a game of Millésime. It weighs decisions with the search of the `hard` bot."""

from itertools import islice
from statistics import fmean

from engine.chance import Chance
from engine.millesime.actions import AnyAction, Bid
from engine.millesime.bots.outlook import lead, outlooks
from engine.millesime.bots.search import lead_after, played_out, ranked, rival_bids
from engine.millesime.doubts import DOUBTS
from engine.millesime.review.reasons import explain
from engine.millesime.rules import apply
from engine.millesime.sample import sample
from engine.millesime.state import State
from engine.millesime.view import View
from engine.review import Analyser, Estimate, Forecast, Judge
from engine.values import Seat

GUESSES = 20  # at the rivals' bids, with which two bids are compared
OTHER_BIDS = 10  # with which the rivals' real ones are compared
OPEN_ROUND = 0.3  # how much of a round is still in doubt once its bids are shown


def _forecast(state: State) -> Forecast:
    """A bid that is still sealed plays no part."""
    this_round = 1 if state.phase == "bid" else OPEN_ROUND
    return Forecast(tuple(outlooks(played_out(state))), left=state.rounds - state.round + this_round)


def _compare(view: View, action: AnyAction, other: AnyAction, chance: Chance) -> Estimate:
    state, seat = sample(view, chance), view.you
    assert seat is not None
    states = islice(rival_bids(state, seat, chance), GUESSES) if view.phase == "bid" else [state]
    return Estimate.of([lead_after(each, seat, action) - lead_after(each, seat, other) for each in states])


def _luck(state: State, seat: Seat, action: AnyAction, chance: Chance) -> list[float] | None:
    """When the bids are shown: how each fared against the real ones, beside those that were likely."""
    shown = apply(state, seat, action).state
    if state.phase != "bid" or shown.phase == "bid":
        return None
    end, luck = played_out(shown), []
    for bidder, player in enumerate(shown.players):
        assert player.bid is not None
        bid, likely = Bid(player.bid.tiles, player.bid.jokers), rival_bids(state, bidder, chance)
        luck.append(
            lead(end, bidder) - fmean(lead_after(it, bidder, bid) for it in islice(likely, OTHER_BIDS))
        )
    return luck


ANALYSER: Analyser[State, View, AnyAction] = Analyser(
    version=1,
    forecast=_forecast,
    doubts=DOUBTS,
    judge=Judge(rank=ranked, compare=_compare, tolerance=2, explain=explain, luck=_luck),
)

"""How much better one move is than another, and how lucky a bid was. Leads are over the average rival."""

from collections.abc import Iterator
from itertools import islice
from statistics import fmean

from msgspec.structs import replace

from engine.chance import Chance
from engine.millesime.actions import AnyAction, Bid, Cognac
from engine.millesime.bots.outlook import outlooks
from engine.millesime.bots.search import next_round, played_out, rival_bids
from engine.millesime.legal import blocks, legal
from engine.millesime.restaurant import with_block
from engine.millesime.rules import apply
from engine.millesime.sample import sample
from engine.millesime.state import State
from engine.millesime.view import View
from engine.millesime.view import view as view_of
from engine.review import Estimate, lead
from engine.values import Seat

GUESSES = 20  # at the rivals' bids, with which two bids are compared
NEXT_ROUNDS = 10  # with which two other moves are compared
OTHER_BIDS = 10  # with which the rivals' real ones are compared


def compare(view: View, action: AnyAction, other: AnyAction, chance: Chance) -> Estimate:
    state, seat = sample(view, chance), view.you
    assert seat is not None
    if view.phase == "bid":
        states = islice(rival_bids(state, seat, chance), GUESSES)
        return Estimate.of([_lead_after(it, seat, action) - _lead_after(it, seat, other) for it in states])
    # The search picked its move by where this round ends, errors and all. Another round is a second opinion.
    ends = [
        played_out(apply(state, seat, action).state),
        max(_ends(apply(state, seat, other).state, seat, action), key=lambda end: _lead(end, seat)),
    ]
    seeds = [chance.seed() for _ in range(NEXT_ROUNDS)]
    leads = [[_lead(next_round(end, Chance(seed)), seat) for end in ends] for seed in seeds]
    return Estimate.of([first - second for first, second in leads])


def _ends(state: State, seat: Seat, missed: AnyAction) -> Iterator[State]:
    """How the round may end after another move than `missed`. What can still be made up for is not lost."""
    end = played_out(state)
    yield end
    if missed in legal(view_of(state, seat)):
        yield played_out(apply(state, seat, missed).state)
    # The next go at transfers comes before anyone serves again.
    if isinstance(missed, Cognac) and end.phase != "over" and missed in blocks(view_of(end, seat), seat):
        tables = with_block(end.tables, missed.column, missed.row)
        yield replace(end.with_player(seat, cognac=False), tables=tables)


def luck(state: State, seat: Seat, action: AnyAction, chance: Chance) -> list[float] | None:
    """When the bids are shown: how each fared against the real ones, beside those that were likely."""
    shown = apply(state, seat, action).state
    if state.phase != "bid" or shown.phase == "bid":
        return None
    end, strokes = played_out(shown), []
    for bidder, player in enumerate(shown.players):
        assert player.bid is not None
        bid, likely = Bid(player.bid.tiles, player.bid.jokers), rival_bids(state, bidder, chance)
        expected = fmean(_lead_after(it, bidder, bid) for it in islice(likely, OTHER_BIDS))
        strokes.append(_lead(end, bidder) - expected)
    return strokes


def _lead_after(state: State, seat: Seat, action: AnyAction) -> float:
    return _lead(played_out(apply(state, seat, action).state), seat)


def _lead(state: State, seat: Seat) -> float:
    return lead(outlooks(state), seat)

"""How much better one move is than another, and how lucky a bid was. Leads are over the average rival."""

from collections.abc import Iterator
from itertools import islice
from statistics import fmean
from typing import TypeAlias

from msgspec.structs import replace

from engine.chance import Chance
from engine.millesime.actions import AnyAction, Bid, Cognac
from engine.millesime.bots.heuristic import BID_SLACK, by_thumb
from engine.millesime.bots.normal import choose
from engine.millesime.bots.outlook import outlooks
from engine.millesime.bots.play_outs import Chooser, end_after, next_round, played_out
from engine.millesime.bots.search import RIVAL_SLACK, rival_bids
from engine.millesime.legal import blocks, legal
from engine.millesime.restaurant import with_block
from engine.millesime.rules import apply
from engine.millesime.sample import sample
from engine.millesime.state import State
from engine.millesime.view import View
from engine.millesime.view import view as view_of
from engine.review import Estimate, lead
from engine.values import Seat

TOLERANCE = 2  # points
# Two bids are compared against so many guesses at the rivals' bids: by the rules of thumb, then by `normal`.
QUICK_GUESSES, GUESSES = 12, 8
NEXT_ROUNDS = 6  # with which two other moves are compared
OTHER_BIDS = 10  # with which the rivals' real ones are compared

Ends: TypeAlias = tuple[State, State]  # of a round, after the one move and after the other


def compare(view: View, action: AnyAction, other: AnyAction, chance: Chance) -> Estimate:
    assert view.you is not None
    gap = _least(_opinions(view, action, other, chance, RIVAL_SLACK), view.you)
    if view.phase != "bid" or not gap.is_clear(TOLERANCE):
        return gap
    # A bid may be better only by the luck of so few guesses, or only against loose bidders.
    again = _least(_opinions(view, action, other, chance, BID_SLACK), view.you)
    return Estimate(min(gap.mean, again.mean)) if again.is_clear(TOLERANCE) else again


def _least(opinions: Iterator[list[Ends]], seat: Seat) -> Estimate:
    """The smallest difference, since a single play-out can turn on some rule of thumb's blunder."""
    gaps = []
    for ends in opinions:
        gaps.append(Estimate.of([_lead(first, seat) - _lead(second, seat) for first, second in ends]))
        if gaps[-1].mean <= TOLERANCE:
            break
    last = gaps[-1]  # it looks furthest, so it decides whether there is a difference at all
    return Estimate(min(gap.mean for gap in gaps)) if last.is_clear(TOLERANCE) else last


def _opinions(
    view: View, action: AnyAction, other: AnyAction, chance: Chance, slack: float
) -> Iterator[list[Ends]]:
    """The cheapest first: this round by the rules of thumb, this round by `normal`, and the next round."""
    state, seat = sample(view, chance), view.you
    assert seat is not None
    guesses = rival_bids(state, seat, chance, slack) if view.phase == "bid" else None

    def this_round(chooser: Chooser, count: int) -> list[Ends]:
        states = islice(guesses, count) if guesses else [state]
        return [_ends(each, seat, action, other, chooser) for each in states]

    yield this_round(by_thumb, QUICK_GUESSES)
    yield (ends := this_round(choose, GUESSES))
    chooser = choose if len(view.players) < 4 else by_thumb  # among four it would take too long
    seeded = ((pair, chance.seed()) for pair in (ends if guesses else ends * NEXT_ROUNDS))
    yield [
        (next_round(first, Chance(seed), chooser), next_round(second, Chance(seed), chooser))
        for (first, second), seed in seeded
    ]


def _ends(state: State, seat: Seat, action: AnyAction, other: AnyAction, chooser: Chooser) -> Ends:
    made_up = _making_up(apply(state, seat, other).state, seat, action, chooser)
    return end_after(state, seat, action, chooser), max(made_up, key=lambda it: _lead(it, seat))


def _making_up(state: State, seat: Seat, missed: AnyAction, chooser: Chooser) -> Iterator[State]:
    """How the round may end after another move than `missed`. What can still be made up for is not lost."""
    end = played_out(state, chooser)
    yield end
    if missed in legal(view_of(state, seat)):
        yield end_after(state, seat, missed, chooser)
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
    # Leads add up to nothing, so a surprise that all have alike is the guesses' error, and nobody's luck.
    return [stroke - fmean(strokes) for stroke in strokes]


def _lead_after(state: State, seat: Seat, action: AnyAction) -> float:
    return _lead(end_after(state, seat, action), seat)


def _lead(state: State, seat: Seat) -> float:
    return lead(outlooks(state), seat)

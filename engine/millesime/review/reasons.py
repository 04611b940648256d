"""Why one way to play a go is better than another: the first true thing that tells them apart."""

from typing import TypeAlias

from engine.chance import Chance
from engine.millesime.actions import AnyAction, Bid, Chef, Cognac, Serve, Take, Transfer
from engine.millesime.aids import orders_by_taking
from engine.millesime.bots.heuristic import next_server
from engine.millesime.bots.worth import next_points
from engine.millesime.cellar import orders_gained
from engine.millesime.components import Pair, bid_total
from engine.millesime.legal import pairs_among
from engine.millesime.rules import rehearse
from engine.millesime.sample import sample
from engine.millesime.state import State
from engine.millesime.view import View
from engine.review import Reason
from engine.seats import seats_after
from engine.values import Seat, without

Turn: TypeAlias = tuple[AnyAction, ...]

REASONS = (
    "offers_order",  # bid: the tiles would complete more orders of yours, `figure` in all
    "offers_rivals_less",  # bid: they complete fewer of the rivals' orders
    "goes_earlier",  # bid: a higher total
    "goes_later",  # bid: a lower total
    "keeps_jokers",  # bid
    "completes_order",  # take, likewise; or transfer
    "denies_order",  # take: the next player cannot complete an order with what is left
    "breaks_order",  # transfer
    "blocks_rival",  # the black bottle
    "keeps_transfers",
    "keeps_cognac",
    "scores_more",  # `figure` more points in this go
    "chef_against_rival",  # the next rival to serve scores `figure` points fewer
    "better_rows",  # serve: the bottles stand better for later orders
    "better_placed",  # none of these
)


def explain(view: View, better: Turn, worse: Turn) -> Reason:
    seat = view.you
    assert seat is not None
    match better[0], worse[0]:
        case Bid() as good, Bid() as bad:
            return Reason(_for_bid(view, seat, good, bad), orders_by_taking(view, seat, good.tiles))
        case Take() as good, Take() as bad:
            code = _for_take(view, seat, good.tiles, bad.tiles)
            return Reason(code, orders_by_taking(view, seat, good.tiles))
    return _for_go(view, seat, better, worse)


def _for_bid(view: View, seat: Seat, good: Bid, bad: Bid) -> str:
    def for_rivals(tiles: Pair) -> int:
        return sum(orders_by_taking(view, rival, tiles) for rival in without(view.order, seat))

    higher = bid_total(good.tiles, good.jokers) - bid_total(bad.tiles, bad.jokers)
    if orders_by_taking(view, seat, good.tiles) > orders_by_taking(view, seat, bad.tiles):
        return "offers_order"
    if for_rivals(good.tiles) < for_rivals(bad.tiles):
        return "offers_rivals_less"
    if higher > 0:
        return "goes_earlier"
    is_last = view.round == view.rounds
    if abs(good.jokers) < abs(bad.jokers) and not is_last:
        return "keeps_jokers"
    return "goes_later" if (good.jokers < 0 or is_last) and higher < 0 else "better_placed"


def _for_take(view: View, seat: Seat, good: Pair, bad: Pair) -> str:
    def left_for_next(tiles: Pair) -> int:
        left = pairs_among(without(without(view.pool, tiles[0]), tiles[1]))
        return max(orders_by_taking(view, seats_after(view.order, seat)[0], pair) for pair in left)

    if orders_by_taking(view, seat, good) > orders_by_taking(view, seat, bad):
        return "completes_order"
    return "denies_order" if left_for_next(good) < left_for_next(bad) else "better_placed"


def _for_go(view: View, seat: Seat, better: Turn, worse: Turn) -> Reason:
    good, bad = _after(view, seat, better), _after(view, seat, worse)
    own, other = good.players[seat], bad.players[seat]

    def more_orders(owner: Seat) -> int:
        return orders_gained(bad.cellar, good.cellar, view.tables, owner)

    if own.score > other.score:
        return Reason("scores_more", own.score - other.score)
    # The sentence names the first step alone, so a later one must not give the reason.
    moved = better[0].owner if isinstance(better[0], Transfer) else None
    if moved == seat and more_orders(seat) > 0:
        return Reason("completes_order")
    if moved is not None and moved != seat and more_orders(moved) < 0:
        return Reason("breaks_order")
    if isinstance(better[0], Cognac):
        return Reason("blocks_rival")
    if own.transfers > other.transfers and view.round < view.rounds:
        return Reason("keeps_transfers")
    if own.cognac and not other.cognac:
        return Reason("keeps_cognac")
    if isinstance(better[0], Chef) and (rival := next_server(view, seat)) is not None:
        theirs = [next_points(view, state.tables, rival, state.chef) for state in (good, bad)]
        if theirs[0] < theirs[1]:
            return Reason("chef_against_rival", theirs[1] - theirs[0])
    return Reason("better_rows" if isinstance(better[0], Serve) else "better_placed")


def _after(view: View, seat: Seat, turn: Turn) -> State:
    state = sample(view, Chance("", "reason"))
    for action in turn:
        state = rehearse(state, seat, action).state
    return state

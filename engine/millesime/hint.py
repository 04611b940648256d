"""The `normal` player's move, and a true reason for it."""

from engine.bots import Hint
from engine.millesime.actions import AnyAction, Bid, Chef, Cognac, Serve, Take, Transfer
from engine.millesime.aids import orders_by_taking
from engine.millesime.bots.heuristic import next_server
from engine.millesime.bots.normal import choose
from engine.millesime.bots.tactics import points_lost
from engine.millesime.bots.worth import best_points, next_points
from engine.millesime.cellar import servable
from engine.millesime.components import WINE, bid_total
from engine.millesime.legal import pairs_among
from engine.millesime.restaurant import in_row, order_score
from engine.millesime.view import View
from engine.values import Seat, without

HINTS = (
    "bid_for_order",  # taken back, these tiles would complete an order of yours; the bid's total
    "bid_for_later",  # no order from these tiles yet, but they suit you against your rivals; the bid's total
    "take_order",  # these tiles complete orders of yours; how many (1 or 2)
    "take_for_later",  # they complete no order, but are the best start given what they leave the others
    "take_fewer",  # other tiles would complete more orders, but these should give more lead; how many they do
    "transfer_order",  # it completes an order of yours; the most it scores with the chef where he is
    "transfer_spoils",  # the transfer breaks a rival's order; the most it scores with the chef where he is
    "keep_transfers",  # no transfer is worth its price now; the transfer jokers you keep
    "nothing_helps",  # the same in the last round, when there is nothing to keep them for
    "block_rival",  # the block lowers the score of a rival's next order; by how many points
    "serve_best",  # no placing scores more; its points
    "serve_first",  # another order would score more now, but this one is best served before it; its points
    "chef_for_you",  # you serve again, and this row is your best; the most your next order then scores
    "chef_against_rival",  # this row is the worst for the rival who serves next; the most they then score
    "chef_for_later",  # nobody else serves this round, and you compare best in this row; your bottles in it
    "chef_anywhere",  # nobody else serves, and the game ends
)


def hint(view: View) -> Hint | None:
    if view.you is None or (view.phase != "bid" and view.turn != view.you):
        return None
    action = choose(view, view.you)
    return Hint(action, *_reason(view, view.you, action))


def _reason(view: View, seat: Seat, action: AnyAction) -> tuple[str, int]:
    is_last = view.round == view.rounds
    match action:
        case Bid(tiles, jokers):
            completed = orders_by_taking(view, seat, tiles)
            return "bid_for_order" if completed else "bid_for_later", bid_total(tiles, jokers)
        case Take(tiles):
            completed = orders_by_taking(view, seat, tiles)
            if any(orders_by_taking(view, seat, other) > completed for other in pairs_among(view.pool)):
                return "take_fewer", completed
            return "take_order" if completed else "take_for_later", completed
        case Transfer(owner, _, target) if owner == seat:
            return "transfer_order", best_points(view.tables, seat, WINE[target].column, view.chef)
        case Transfer(owner, source, _):
            return "transfer_spoils", best_points(view.tables, owner, WINE[source].column, view.chef)
        case Cognac():
            return "block_rival", max(points_lost(view, rival, action) for rival in without(view.order, seat))
        case Serve(column, rows):
            points = order_score(view.tables, seat, column, rows, view.chef).points
            is_most = points == next_points(view, view.tables, seat, view.chef)
            return "serve_best" if is_most else "serve_first", points
        case Chef(row) if servable(view.cellar, view.tables, seat):
            return "chef_for_you", next_points(view, view.tables, seat, row)
        case Chef(row) if (rival := next_server(view, seat)) is not None:
            return "chef_against_rival", next_points(view, view.tables, rival, row)
        case Chef(row):
            return "chef_anywhere" if is_last else "chef_for_later", in_row(view.tables, seat, row)
    return "nothing_helps" if is_last else "keep_transfers", view.players[seat].transfers

"""What a player may choose in advance: wishes for the draft, the next bid, and to pass on all transfers."""

from typing import Annotated

from msgspec import Meta

from engine.millesime.actions import AnyAction, Bid, Done, Take, resolve
from engine.millesime.components import JOKERS, WINES, Hand, WineId, hand_without
from engine.millesime.legal import legal
from engine.millesime.view import View
from engine.planning import Planning
from engine.seats import seats_after
from engine.values import Value


class Wishes(Value, frozen=True, forbid_unknown_fields=True):
    """For one round's draft, best first. Each wish is for one tile."""

    round: int
    wines: Annotated[tuple[WineId, ...], Meta(min_length=1, max_length=len(WINES))]


class NextBid(Value, frozen=True, forbid_unknown_fields=True):
    """It may be half made, and is sealed only if it has both its tiles."""

    round: int
    tiles: Annotated[tuple[WineId, ...], Meta(max_length=2)]
    jokers: Annotated[int, Meta(ge=-JOKERS, le=JOKERS)] = 0


class Plan(Value, frozen=True, forbid_unknown_fields=True):
    wishes: Wishes | None = None
    bid: NextBid | None = None
    never_transfer: bool = False


class Screen(Value, frozen=True):
    """What a player will have to bid with in this round."""

    round: int
    tiles: Hand
    jokers: int


def next_draft(view: View) -> int | None:
    """The round in which the viewer may next choose tiles, leaving out a go that has begun."""
    to_come = view.phase == "bid" or (
        view.phase == "draft"
        and view.turn is not None
        and view.you in seats_after(view.order, view.turn)[:-1]  # the last player has no choice (M6)
    )
    if to_come:
        return view.round
    return view.round + 1 if view.round < view.rounds else None


def next_screen(view: View) -> Screen | None:
    """For the next round. It is known once the viewer has bid in this one."""
    assert view.you is not None
    player = view.players[view.you]
    if view.round == view.rounds or player.bid is None:
        return None
    assert player.tiles is not None and player.jokers is not None
    if view.phase != "bid":
        return Screen(view.round + 1, player.tiles, player.jokers)
    tiles = hand_without(player.tiles, player.bid.tiles)  # a sealed bid is still behind the screen
    return Screen(view.round + 1, tiles, player.jokers - abs(player.bid.jokers))


def move(view: View, plan: Plan) -> AnyAction | None:
    """A move that is the only legal one needs no plan."""
    offered = legal(view)
    chosen = offered[0] if len(offered) == 1 else _chosen(view, plan)
    return chosen if chosen in offered else None


def _chosen(view: View, plan: Plan) -> AnyAction | None:
    wishes, bid = plan.wishes, plan.bid
    if view.phase == "transfer" and plan.never_transfer:
        return Done()
    if view.phase == "bid" and bid and bid.round == view.round and len(bid.tiles) == 2:
        return resolve(Bid((bid.tiles[0], bid.tiles[1]), bid.jokers))
    if view.phase == "draft" and wishes and wishes.round == view.round:
        left = [wine for wine in wishes.wines if wine in view.pool]
        return resolve(Take((left[0], left[1]))) if len(left) >= 2 else None
    return None


def fitted(view: View, plan: Plan) -> Plan:
    return Plan(
        plan.wishes if plan.wishes and _wishes_fit(view, plan.wishes) else None,
        plan.bid if plan.bid and _bid_fits(next_screen(view), plan.bid) else None,
        plan.never_transfer,
    )


def _wishes_fit(view: View, wishes: Wishes) -> bool:
    return wishes.round == next_draft(view) and len(set(wishes.wines)) == len(wishes.wines)


def _bid_fits(screen: Screen | None, bid: NextBid) -> bool:
    if screen is None or bid.round != screen.round or abs(bid.jokers) > screen.jokers:
        return False
    return all(bid.tiles.count(tile) <= screen.tiles[tile] for tile in bid.tiles)


PLANNING: Planning[View, Plan] = Planning(empty=Plan(), move=move, fitted=fitted)

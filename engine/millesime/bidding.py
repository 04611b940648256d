"""The first half of a round: sealed bids (M4, M5), and the draft of the tiles that were bid (M6)."""

from msgspec.structs import replace

from engine.errors import require
from engine.millesime.actions import Bid, Take
from engine.millesime.cellar import with_bottles
from engine.millesime.components import Pair, hand_without
from engine.millesime.events import BidsShown, Sealed, Took
from engine.millesime.goes import next_to_transfer
from engine.millesime.state import Offer, Player, State
from engine.seats import seats_after
from engine.values import Outcome, Seat, without


def bid(state: State, seat: Seat, action: Bid) -> Outcome[State]:
    player = state.players[seat]
    require(all(action.tiles.count(tile) <= player.tiles[tile] for tile in action.tiles), "tile_not_held")
    require(abs(action.jokers) <= player.jokers, "too_few_jokers")
    state = state.with_player(seat, bid=Offer(action.tiles, action.jokers))
    if player.bid is not None:
        return Outcome(state, amends=True)
    bids = tuple(each.bid for each in state.players if each.bid is not None)
    if len(bids) < len(state.players):
        return Outcome(state, (Sealed(seat),))
    state = _shown(state, bids)
    return Outcome(state, (Sealed(seat), BidsShown(bids, state.totals, state.order)))


def _shown(state: State, bids: tuple[Offer, ...]) -> State:
    totals = tuple(offer.total for offer in bids)
    # Of equal totals, whoever went later in the round before goes first.
    order = tuple(sorted(state.order, key=lambda seat: (totals[seat], state.order.index(seat)), reverse=True))
    return replace(
        state,
        phase="draft",
        turn=order[0],
        order=order,
        pool=tuple(tile for seat in order for tile in bids[seat].tiles),
        players=tuple(map(_paid, state.players, bids)),
        totals=totals,
    )


def _paid(player: Player, offer: Offer) -> Player:
    return replace(
        player,
        tiles=hand_without(player.tiles, offer.tiles),
        jokers=player.jokers - abs(offer.jokers),
        tiles_played=player.tiles_played + offer.tiles,
        jokers_played=player.jokers_played + abs(offer.jokers),
    )


def take(state: State, seat: Seat, action: Take) -> Outcome[State]:
    tiles = action.tiles
    require(all(tiles.count(tile) <= state.pool.count(tile) for tile in tiles), "tile_not_in_pool")
    state = _taken(state, seat, tiles)
    following, *later = seats_after(state.order, seat)
    if later:
        return Outcome(replace(state, turn=following), (Took(seat, tiles),))
    rest = (min(state.pool), max(state.pool))
    then = next_to_transfer(_taken(state, following, rest), state.order)
    return Outcome(then.state, (Took(seat, tiles), Took(following, rest, automatic=True), *then.events))


def _taken(state: State, seat: Seat, tiles: Pair) -> State:
    pool = without(without(state.pool, tiles[0]), tiles[1])
    return replace(state, pool=pool, cellar=with_bottles(state.cellar, seat, tiles))

"""A state made up to fit a view. The screens follow from the bids shown, so only sealed bids are guessed."""

from engine.chance import Chance
from engine.millesime.components import FULL_HAND, JOKERS, hand_without
from engine.millesime.legal import pairs_in
from engine.millesime.state import Offer, Player, State
from engine.millesime.view import PlayerView, View


def sample(view: View, chance: Chance) -> State:
    return State(
        phase=view.phase,
        round=view.round,
        rounds=view.rounds,
        turn=view.turn,
        order=view.order,
        pool=view.pool,
        cellar=view.cellar,
        tables=view.tables,
        chef=view.chef,
        players=tuple(_player(seen, chance) for seen in view.players),
        totals=view.totals,
        history=view.history,
    )


def _player(seen: PlayerView, chance: Chance) -> Player:
    tiles, jokers = hand_without(FULL_HAND, seen.tiles_played), JOKERS - seen.jokers_played
    bid = seen.bid
    if seen.has_bid and bid is None:
        bid = Offer(chance.choice(pairs_in(tiles)), chance.choice(range(-jokers, jokers + 1)))
    return Player(
        score=seen.score,
        transfers=seen.transfers,
        cognac=seen.cognac,
        bid=bid,
        tiles=tiles,
        jokers=jokers,
        tiles_played=seen.tiles_played,
        jokers_played=seen.jokers_played,
    )

"""The players of a play-out. The tastes propose a few stalls, and the network chooses, or welcomes."""

import numpy as np

from engine.da_luigi.bots.playouts.features import inputs
from engine.da_luigi.bots.playouts.games import Games, leads
from engine.da_luigi.bots.playouts.network import Network
from engine.da_luigi.bots.playouts.restaurants import POINT, Array

STALLS_TRIED = 4
AS_IT_IS, IF_WELCOMING = 0, 1  # the network's two outputs


def prospects(games: Games, network: Network, output: int = AS_IT_IS) -> Array:
    """By seat, in points: how the games should end. Only the differences between the seats count."""
    by_taste = games.welcome_worths() if output == IF_WELCOMING else games.worths()
    corrected: Array = by_taste / POINT + network.outputs(inputs(games))[output] * (games.turns_left > 0)
    return corrected


def take_turn(games: Games, network: Network, whims: Array | float = 0) -> Array:
    """Gives the prospects of the best move. `whims`, by move and game, may lead to another being made."""
    options, stalls, possible, tried = games.shortlist(STALLS_TRIED)
    buying = prospects(tried, network).reshape(games.seats, STALLS_TRIED, -1)
    moves = np.concatenate([buying, prospects(games, network, IF_WELCOMING)[:, None]], axis=1)
    # Where nothing is possible, the first move is chosen, in which the turn was skipped.
    appeal = np.where(np.vstack([possible, games.pile > 0]), leads(moves)[games.turn], -np.inf)
    chosen, each = (appeal + whims).argmax(0), np.arange(len(games.pile))
    rank = np.minimum(chosen, STALLS_TRIED - 1)
    games.buy_or_welcome(options, stalls[rank, each], (chosen == rank) & possible[rank, each])
    return moves[:, appeal.argmax(0), each]

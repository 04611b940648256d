"""Where a seat stands between two rounds: its score, and what it can expect to add."""

from operator import mul
from typing import NamedTuple

from engine.millesime.bots.weights import WEIGHTS
from engine.millesime.components import COLUMNS, WINE, WINES_OF
from engine.millesime.restaurant import in_column, in_row, per_row, room_for_orders
from engine.millesime.state import State
from engine.values import Seat


class Assets(NamedTuple):
    best_columns: float  # the column counts of the best orders that the seat could still serve, added up
    open_columns: float  # its bottles in columns with room, once for each order that fits
    served: float  # its bottles per row
    cellar: float  # what the orders that it has begun would score
    bottles: float  # in the cellar
    beside_chef: float
    transfers: float
    last_transfers: float  # up to three of them again, since the fewer it has, the more each is worth
    jokers: float
    cognac: float
    tiles: float  # their values: the strength of its coming bids


def lead(state: State, seat: Seat) -> float:
    """The points by which the seat should finish ahead; the strongest rival counts more than the others."""
    rivals = outlooks(state)
    mine = rivals.pop(seat)
    return mine - (max(rivals) + sum(rivals) / len(rivals)) / 2


def outlooks(state: State) -> list[float]:
    """By seat. Only their differences mean anything."""
    if state.phase == "over":
        return [*state.scores]
    weights = WEIGHTS[len(state.players)][state.rounds - state.round]
    return [score + sum(map(mul, weights, assets(state, seat))) for seat, score in enumerate(state.scores)]


def assets(state: State, seat: Seat) -> Assets:
    player, tables, rounds = state.players[seat], state.tables, state.rounds + 1 - state.round
    served = per_row(tables, seat)
    bottles = sum(on_wine[seat] for on_wine in state.cellar.values())
    orders = rounds + bottles // 2
    counts: list[int] = []
    open_columns = begun = 0
    for column in COLUMNS:
        if room := room_for_orders(tables, column):
            down = in_column(tables, seat, column)
            counts += range(down + 2, down + 2 * room + 1, 2)
            open_columns += down * min(rounds, room)
            if any(state.cellar[wine][seat] for wine in WINES_OF[column]):
                begun += down + 2
    return Assets(
        best_columns=sum(sorted(counts, reverse=True)[:orders]),
        open_columns=open_columns,
        served=served,
        cellar=begun * (served + 2),
        bottles=bottles,
        beside_chef=in_row(tables, seat, state.chef),
        transfers=min(player.transfers, 2 * rounds),
        last_transfers=min(player.transfers, 3),
        jokers=min(player.jokers, 2 * rounds),
        cognac=player.cognac,
        tiles=sum(WINE[wine].value * count for wine, count in player.tiles.items()),
    )

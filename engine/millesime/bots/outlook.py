"""Where a seat stands between two rounds: its score, and what it can expect to add."""

from operator import mul
from typing import NamedTuple

from engine.millesime.components import COLUMNS, ROWS, WINE, WINES_OF
from engine.millesime.restaurant import in_column, in_row, room_for_orders
from engine.millesime.state import State
from engine.values import Seat


class Assets(NamedTuple):
    best_columns: float  # the column counts of the best orders that the seat could still serve, added up
    open_columns: float  # its bottles in columns with room, once for each order that fits
    served: float  # its bottles per row; counts against it, since the two above count them many times over
    cellar: float  # what the orders that it has begun would score
    beside_chef: float
    transfers: float
    jokers: float
    cognac: float
    tiles: float  # their values: the strength of its coming bids


# Points per unit, by number of players: a least-squares fit to the outcomes of games between `normal` bots.
WEIGHTS = {
    2: Assets(0.5, 0.9, -6.9, 0.22, 2.0, 9.5, 1.8, 3.8, 1.4),
    3: Assets(0.7, 0.6, -5.9, 0.16, 1.1, 4.4, 0.9, 1.9, 0.8),
    4: Assets(0.9, 0.5, -4.4, 0.09, 1.1, 2.4, 1.3, 1.0, 0.6),
}


def lead(state: State, seat: Seat) -> float:
    """The points by which the seat should finish ahead; the strongest rival counts more than the others."""
    rivals = [_outlook(state, each) for each in range(len(state.players))]
    mine = rivals.pop(seat)
    return mine - (max(rivals) + sum(rivals) / len(rivals)) / 2


def _outlook(state: State, seat: Seat) -> float:
    to_come = 0 if state.phase == "over" else sum(map(mul, WEIGHTS[len(state.players)], _assets(state, seat)))
    return state.players[seat].score + to_come


def _assets(state: State, seat: Seat) -> Assets:
    player, tables, rounds = state.players[seat], state.tables, state.rounds + 1 - state.round
    soon = min(rounds, 3)
    per_row = sum(in_row(tables, seat, row) for row in ROWS) / len(ROWS)
    orders = rounds + sum(bottles[seat] for bottles in state.cellar.values()) // 2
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
        served=per_row * soon,
        cellar=begun * (per_row + 2),
        beside_chef=in_row(tables, seat, state.chef),
        transfers=min(player.transfers, 2 * rounds),
        jokers=min(player.jokers, 2 * rounds),
        cognac=player.cognac * soon,
        tiles=sum(WINE[wine].value * count for wine, count in player.tiles.items()),
    )

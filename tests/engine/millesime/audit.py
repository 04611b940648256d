"""What the shared random-play test needs to know of Millésime."""

from collections import Counter
from itertools import combinations_with_replacement, product

from msgspec.structs import replace

from engine.millesime.components import COLUMNS, ROWS, WINE, PerWine
from engine.millesime.state import Offer


def check_pieces(state, rounds=10, black_bottle="with"):
    seats = len(state.players)
    shown = state.round - (state.phase == "bid")
    to_take = state.order[state.order.index(state.turn) :] if state.phase == "draft" else ()
    tables = [table for column in state.tables for table in column]
    assert sorted(state.order) == list(range(seats))
    assert len(state.pool) == 2 * len(to_take)
    assert Counter(state.pool) <= Counter(tile for p in state.players if p.bid for tile in p.bid.tiles)
    assert all(sum(table.bottles) <= seats for table in tables)
    black_bottles = sum(table.blocked for table in tables) + sum(player.cognac for player in state.players)
    assert black_bottles == (0 if black_bottle == "without" else seats)
    assert len(state.history) == (rounds if state.phase == "over" else state.round - 1)

    for seat, player in enumerate(state.players):
        assert {wine: player.tiles[wine] + player.tiles_played.count(wine) for wine in WINE} == dict.fromkeys(
            WINE, 2
        )
        assert len(player.tiles_played) == 2 * shown
        assert player.jokers + player.jokers_played == 7
        assert min(*player.tiles.values(), player.jokers, player.jokers_played) >= 0
        assert 0 <= player.transfers <= 7

        placed = [bottles[seat] for bottles in (*state.cellar.values(), *(t.bottles for t in tables))]
        in_supply = sum(player.tiles.values()) + 2 * (seat in to_take)
        assert min(placed) >= 0
        assert sum(placed) + in_supply == 20
        assert all(sum(table.bottles[seat] for table in column) % 2 == 0 for column in state.tables)


def disguise(state, viewer, chance):
    def disguised(player):
        tiles = PerWine(zip(WINE, chance.shuffled(player.tiles.values()), strict=True))
        player = replace(player, tiles=tiles, jokers=chance.below(8))
        if state.phase == "bid" and player.bid:
            return replace(player, bid=Offer(chance.shuffled(WINE)[:2], chance.below(15) - 7))
        return player

    players = (player if seat == viewer else disguised(player) for seat, player in enumerate(state.players))
    return replace(state, players=tuple(players))


def candidates(state):
    pairs = list(combinations_with_replacement(sorted(WINE), 2))
    # Outside their own phase a few of the many bids and transfers will do.
    signed = range(-7, 8) if state.phase == "bid" else (0,)
    targets = WINE if state.phase == "transfer" else ("cidre",)
    return [
        *({"type": "bid", "tiles": tiles, "jokers": jokers} for tiles, jokers in product(pairs, signed)),
        *({"type": "take", "tiles": tiles} for tiles in pairs),
        *(
            {"type": "transfer", "owner": owner, "source": source, "target": target}
            for owner, source, target in product(range(4), WINE, targets)
        ),
        {"type": "done"},
        *(
            {"type": "serve", "column": column, "rows": rows}
            for column, rows in product(COLUMNS, combinations_with_replacement(ROWS, 2))
        ),
        *({"type": "chef", "row": row} for row in ROWS),
        *({"type": "cognac", "column": column, "row": row} for column, row in product(COLUMNS, ROWS)),
    ]

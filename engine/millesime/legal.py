"""What a viewer may do now, and what they may lodge for later."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import chain, combinations

from engine.millesime.actions import AnyAction, Bid, Chef, Cognac, Done, Serve, Take, Transfer
from engine.millesime.cellar import OWN_PRICE, movable, servable
from engine.millesime.components import ROWS, WINE, Hand, Pair, WineId
from engine.millesime.restaurant import open_tables, placings
from engine.millesime.view import View
from engine.seats import seats_after
from engine.values import Seat

_CHEF_MOVES = tuple(Chef(row) for row in ROWS)


def legal(view: View) -> Sequence[AnyAction]:
    if view.you is None:
        return ()
    seat, player = view.you, view.players[view.you]
    if view.phase == "bid" and player.tiles is not None and player.jokers is not None:
        return _bids(player.tiles, player.jokers)
    if view.turn != seat:
        return ()
    match view.phase:
        case "draft":
            return [Take(tiles) for tiles in pairs_among(view.pool)]
        case "transfer":
            bottles = movable(view.cellar, seat, player.transfers)
            transfers = chain.from_iterable(_transfers(*bottle) for bottle in bottles)
            return [Done(), *transfers, *blocks(view, seat)]
        case "serve":
            return [*serves(view, seat), *blocks(view, seat)]
        case _:
            return [*_CHEF_MOVES, *blocks(view, seat)]


def in_advance(view: View) -> Done | None:
    """A pass, for a seat whose go at transfers may still come this round."""
    if view.you is None or view.turn is None:
        return None
    transfers = view.players[view.you].transfers
    if view.phase == "draft":
        can_pay = transfers >= OWN_PRICE  # the draft gives everyone bottles of their own
    elif view.phase == "transfer" and view.you in seats_after(view.order, view.turn):
        can_pay = bool(movable(view.cellar, view.you, transfers))
    else:
        return None
    return Done() if can_pay or blocks(view, view.you) else None


def serves(view: View, seat: Seat) -> list[Serve]:
    columns = servable(view.cellar, view.tables, seat)
    return [Serve(column, rows) for column in columns for rows in placings(view.tables, column)]


def blocks(view: View, seat: Seat) -> list[Cognac]:
    return [Cognac(*table) for table in open_tables(view.tables)] if view.players[seat].cognac else []


def pairs_among(tiles: Iterable[WineId]) -> tuple[Pair, ...]:
    """Each different pair once, sorted."""
    return tuple(dict.fromkeys(combinations(sorted(tiles), 2)))


@lru_cache(maxsize=1024)
def pairs_in(hand: Hand) -> tuple[Pair, ...]:
    return pairs_among(wine for wine, count in hand.items() for _ in range(count))


@lru_cache(maxsize=1024)
def _bids(hand: Hand, jokers: int) -> tuple[Bid, ...]:
    return tuple(chain.from_iterable(_bids_with(tiles, jokers) for tiles in pairs_in(hand)))


@cache
def _bids_with(tiles: Pair, jokers: int) -> tuple[Bid, ...]:
    return tuple(Bid(tiles, signed) for signed in range(-jokers, jokers + 1))


@cache
def _transfers(owner: Seat, source: WineId) -> tuple[Transfer, ...]:
    return tuple(Transfer(owner, source, target) for target in WINE if target != source)

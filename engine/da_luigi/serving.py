"""A serve turn: shop, pay, serve, swap, discard (L8–L12, L20, L21). Nothing here draws."""

from msgspec.structs import replace

from engine.da_luigi import orders, strip
from engine.da_luigi.actions import Buy, Discard, Done, Push, Serve, Step, Swap
from engine.da_luigi.components import STORE_LIMIT, Cubes, Good, clocks_of, minus, plus
from engine.da_luigi.events import Bought, Discarded
from engine.da_luigi.state import Guest, sold
from engine.da_luigi.table import Table
from engine.errors import require
from engine.values import Outcome, without


def take_step(table: Table, step: Step) -> None:
    """Leaves the phase at `turn` when the player has nothing more to decide."""
    match step:
        case Buy(row, stall):
            _buy(table, row, stall)
            _ask_for_clocks(table)
        case Push(minutes):
            table.record(strip.push(table.own, strip.guest_at(table.own.guests, minutes).minutes))
            table.change(clocks=table.state.clocks - 1)
            _ask_for_clocks(table)
        case Serve(good, minutes):
            guest = _guest_wanting(table, minutes, good)
            _require_in_store(table, (good,))
            table.record(orders.serve(table.own, guest, good))
            _serve_guests(table)
        case Swap(pay, good, minutes):
            guest = _guest_wanting(table, minutes, good)
            require(orders.is_price(pay), "wrong_price")
            _require_in_store(table, pay)
            table.record(orders.swap(table.own, guest, good, tuple(sorted(pay))))
            _offer_swaps(table)
        case Done():
            check_store(table)
        case Discard(good):
            _require_in_store(table, (good,))
            lighter = replace(table.own, store=without(table.own.store, good))
            table.record(Outcome(lighter, (Discarded(lighter.seat, (good,)),)))
            check_store(table)


def _buy(table: Table, row: int, stall: int) -> None:
    """L8, L9."""
    market, own = table.state.market, table.own
    cubes = market[row - 1][stall - 1]
    require(own.guests, "must_welcome")
    require(cubes, "stall_empty")
    table.change(market=sold(market, row, stall), clocks=clocks_of(row))
    table.put(replace(own, store=plus(own.store, cubes)))
    table.announce(Bought(own.seat, row, stall, cubes, clocks_of(row)))


def _ask_for_clocks(table: Table) -> None:
    """L10: pay before serving. Clocks lapse when no guest is left."""
    if table.state.clocks and table.own.guests:
        table.change(phase="pay")
    else:
        table.change(clocks=0)
        _serve_guests(table)


def _serve_guests(table: Table) -> None:
    """L11."""
    table.record(orders.serve_the_obvious(table.own))
    if orders.must_choose(table.own):
        table.change(phase="serve")
    else:
        _offer_swaps(table)


def _offer_swaps(table: Table) -> None:
    """L20."""
    if table.state.edition == "full" and table.own.guests and orders.affordable_swaps(table.own.store):
        table.change(phase="swap")
    else:
        check_store(table)


def check_store(table: Table) -> None:
    """L21: the last thing in any turn."""
    too_full = table.state.edition == "full" and len(table.own.store) > STORE_LIMIT
    table.change(phase="discard" if too_full else "turn")


def _guest_wanting(table: Table, minutes: int, good: Good) -> Guest:
    guest = strip.guest_at(table.own.guests, minutes)
    require(good in guest.missing, "not_wanted")
    return guest


def _require_in_store(table: Table, cubes: Cubes) -> None:
    require(not minus(cubes, table.own.store), "not_in_store")

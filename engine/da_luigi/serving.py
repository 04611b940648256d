"""A serve turn: shop, pay, serve, swap, discard (L8–L12, L20, L21). Nothing here draws."""

from msgspec.structs import replace

from engine.da_luigi import orders, strip
from engine.da_luigi.actions import Buy, Discard, Done, Push, Serve, Step, Swap
from engine.da_luigi.components import STORE_LIMIT, Cubes, Good, clocks_of, minus, plus
from engine.da_luigi.effects import Effects
from engine.da_luigi.events import Bought, Discarded
from engine.da_luigi.state import Guest, sold
from engine.errors import require
from engine.values import Outcome, without


def take_step(effects: Effects, step: Step) -> None:
    """Leaves the phase at `turn` when the player has nothing more to decide."""
    match step:
        case Buy(row, stall):
            _buy(effects, row, stall)
            _ask_for_clocks(effects)
        case Push(minutes):
            effects.record(strip.push(effects.own, strip.guest_at(effects.own.guests, minutes).minutes))
            effects.change(clocks=effects.state.clocks - 1)
            _ask_for_clocks(effects)
        case Serve(good, minutes):
            guest = _guest_wanting(effects, minutes, good)
            _require_in_store(effects, (good,))
            effects.record(orders.serve(effects.own, guest, good))
            _serve_guests(effects)
        case Swap(pay, good, minutes):
            guest = _guest_wanting(effects, minutes, good)
            require(orders.is_price(pay), "wrong_price")
            _require_in_store(effects, pay)
            effects.record(orders.swap(effects.own, guest, good, tuple(sorted(pay))))
            _offer_swaps(effects)
        case Done():
            check_store(effects)
        case Discard(good):
            _require_in_store(effects, (good,))
            lighter = replace(effects.own, store=without(effects.own.store, good))
            effects.record(Outcome(lighter, (Discarded(lighter.seat, (good,)),)))
            check_store(effects)


def _buy(effects: Effects, row: int, stall: int) -> None:
    """L8, L9."""
    market, own = effects.state.market, effects.own
    cubes = market[row - 1][stall - 1]
    require(own.guests, "must_welcome")
    require(cubes, "stall_empty")
    effects.change(market=sold(market, row, stall), clocks=clocks_of(row))
    effects.put(replace(own, store=plus(own.store, cubes)))
    effects.announce(Bought(own.seat, row, stall, cubes, clocks_of(row)))


def _ask_for_clocks(effects: Effects) -> None:
    """L10: pay before serving. Clocks lapse when no guest is left."""
    if effects.state.clocks and effects.own.guests:
        effects.change(phase="pay")
    else:
        effects.change(clocks=0)
        _serve_guests(effects)


def _serve_guests(effects: Effects) -> None:
    """L11."""
    effects.record(orders.serve_the_obvious(effects.own))
    if orders.must_choose(effects.own):
        effects.change(phase="serve")
    else:
        _offer_swaps(effects)


def _offer_swaps(effects: Effects) -> None:
    """L20."""
    if effects.state.edition == "full" and effects.own.guests and orders.affordable_swaps(effects.own.store):
        effects.change(phase="swap")
    else:
        check_store(effects)


def check_store(effects: Effects) -> None:
    """L21: the last thing in any turn."""
    too_full = effects.state.edition == "full" and len(effects.own.store) > STORE_LIMIT
    effects.change(phase="discard" if too_full else "turn")


def _guest_wanting(effects: Effects, minutes: int, good: Good) -> Guest:
    guest = strip.guest_at(effects.own.guests, minutes)
    require(good in guest.missing, "not_wanted")
    return guest


def _require_in_store(effects: Effects, cubes: Cubes) -> None:
    require(not minus(cubes, effects.own.store), "not_in_store")

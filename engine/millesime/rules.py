"""The course of a game: set-up, who may do what and when, and the result."""

from typing import assert_never

from engine.errors import COMMON_REFUSALS, IllegalAction, require
from engine.game import Rehearsal
from engine.millesime import bidding, service
from engine.millesime.actions import AnyAction, Bid, Chef, Cognac, Done, Serve, Take, Transfer
from engine.millesime.cellar import empty_cellar
from engine.millesime.components import ROUNDS
from engine.millesime.goes import end_go
from engine.millesime.restaurant import empty_restaurant
from engine.millesime.state import Phase, Player, State
from engine.options import Options
from engine.seats import round_from
from engine.values import Outcome, Result, Seat

REFUSALS = (
    *COMMON_REFUSALS,
    "tile_not_held",  # bid: not behind your screen, or not twice
    "too_few_jokers",  # bid
    "tile_not_in_pool",  # take
    "no_such_bottle",  # transfer: that seat has none on that wine
    "same_wine",  # transfer: the bottle would not move
    "too_few_transfers",  # transfer: you cannot pay for it
    "no_order",  # serve: you lack a bottle on one of the column's wines
    "no_room",  # serve: the order has to wait (M13)
    "table_full",  # serve or cognac: too few free places on that table
    "table_blocked",  # serve or cognac
    "cognac_played",
)

_PHASES: dict[type[AnyAction], tuple[Phase, ...]] = {
    Bid: ("bid",),
    Take: ("draft",),
    Transfer: ("transfer",),
    Done: ("transfer",),
    Serve: ("serve",),
    Chef: ("chef",),
    Cognac: ("transfer", "serve", "chef"),
}


def setup(options: Options, seats: int, first: Seat, seed: str) -> State:
    return State(
        order=round_from(first, seats),
        cellar=empty_cellar(seats),
        tables=empty_restaurant(seats),
        players=(Player(cognac=options.get("black_bottle") != "without"),) * seats,
        rounds=int(options.get("rounds", ROUNDS)),
    )


def waiting_for(state: State) -> tuple[Seat, ...]:
    if state.phase == "bid":
        return tuple(seat for seat, player in enumerate(state.players) if player.bid is None)
    return () if state.turn is None else (state.turn,)


def shared_step(state: State) -> int | None:
    return state.round if state.phase == "bid" else None


def apply(state: State, seat: Seat, action: AnyAction) -> Outcome[State]:
    if isinstance(action, Bid):
        _require_go(state, seat, action)
        return bidding.bid(state, seat, action)
    if isinstance(action, Take):
        _require_go(state, seat, action)
        return bidding.take(state, seat, action)
    step = rehearse(state, seat, action)
    if not step.complete:
        return Outcome(step.state, step.events)
    then = end_go(step.state, seat)
    return Outcome(then.state, step.events + then.events)


def rehearse(state: State, seat: Seat, action: AnyAction) -> Rehearsal[State]:
    """One step of a go at transfers or at serving. The go stays with the seat, even when it is complete."""
    _require_go(state, seat, action)
    match action:
        case Transfer():
            return service.transfer(state, seat, action)
        case Done():
            return service.done(state, seat)
        case Serve():
            return service.serve(state, seat, action)
        case Chef():
            return service.chef(state, seat, action)
        case Cognac():
            return service.cognac(state, seat, action)
        case Bid() | Take():
            raise IllegalAction("not_in_a_draft")
    assert_never(action)


def _require_go(state: State, seat: Seat, action: AnyAction) -> None:
    require(state.phase == "bid" or seat == state.turn, "not_your_turn")
    require(state.phase in _PHASES[type(action)], "wrong_phase")


def result(state: State) -> Result | None:
    return Result.ranked(state.scores) if state.phase == "over" else None

"""The course of a game: set-up, turns, the final round and the result."""

from engine.chance import Chance
from engine.da_luigi import serving, welcoming
from engine.da_luigi.actions import AnyAction, Buy, Discard, Done, Push, SeatGuest, Serve, Swap, Welcome
from engine.da_luigi.cards import DECK, STARTERS
from engine.da_luigi.components import ALL_CUBES, GUESTS_PER_PLAYER, ROWS, STALLS, STARTING_CUBES, plus
from engine.da_luigi.events import FinalRound, Skipped, TurnBegan
from engine.da_luigi.orders import serve_the_obvious
from engine.da_luigi.state import Guest, Phase, Restaurant, State
from engine.da_luigi.table import Table
from engine.errors import COMMON_REFUSALS, IllegalAction, require
from engine.game import Rehearsal
from engine.options import Options
from engine.seats import left_of
from engine.values import Outcome, Result, Seat

REFUSALS = (
    *COMMON_REFUSALS,
    "must_welcome",  # L8: buying with no guest
    "stall_empty",  # L9
    "no_guest_there",  # nobody sits at these minutes
    "not_wanted",  # the guest does not want this good, or has it already
    "not_in_store",  # the cubes to serve, pay or discard are not in the store
    "wrong_price",  # L20: neither two desserts nor four cubes
    "pile_empty",  # L17: no welcome in the final round
    "no_share",  # L14: this restaurant has had its guests, or does not exist
)

_PHASES: dict[type[AnyAction], Phase] = {
    Buy: "turn",
    Welcome: "turn",
    Push: "pay",
    Serve: "serve",
    SeatGuest: "welcome",
    Swap: "swap",
    Done: "swap",
    Discard: "discard",
}


def setup(options: Options, seats: int, first: Seat, seed: str) -> State:
    """L1–L5."""
    table = Table(
        State(
            edition="full" if options["edition"] == "full" else "basic",
            seed=seed,
            turn=first,
            market=(((),) * len(STALLS),) * len(ROWS),
            restaurants=tuple(map(Restaurant, range(seats))),
            pile=Chance(seed, "pile").shuffled(card.id for card in DECK)[: GUESTS_PER_PLAYER * seats],
            bag=Chance(seed, "bag", 0).shuffled(ALL_CUBES),
        )
    )
    table.refill_market()
    guests = tuple(Guest(card.minutes, card.id) for card in STARTERS)
    for seat in range(seats):
        table.record(serve_the_obvious(Restaurant(seat, guests, plus((), table.draw(STARTING_CUBES)))))
    return table.state


def waiting_for(state: State) -> tuple[Seat, ...]:
    return () if state.phase == "over" else (state.turn,)


def apply(state: State, seat: Seat, action: AnyAction) -> Outcome[State]:
    _require_go(state, seat, action)
    table = Table(state)
    match action:
        case Welcome():
            welcoming.welcome(table)
        case SeatGuest():
            welcoming.choose_restaurant(table, action.seat)
        case _:
            serving.take_step(table, action)
    if table.state.phase == "turn":
        table.refill_market()
        _pass_turn(table)
    return Outcome(table.state, table.events)


def rehearse(state: State, seat: Seat, action: AnyAction) -> Rehearsal[State]:
    """As `apply`, but a finished turn is left as it stands: no refill, and no next player."""
    if isinstance(action, Welcome | SeatGuest):
        raise IllegalAction("not_in_a_draft")
    _require_go(state, seat, action)
    table = Table(state)
    serving.take_step(table, action)
    return Rehearsal(table.state, table.events, complete=table.state.phase == "turn")


def _require_go(state: State, seat: Seat, action: AnyAction) -> None:
    require(seat in waiting_for(state), "not_your_turn")
    require(state.phase == _PHASES[type(action)], "wrong_phase")


def _pass_turn(table: Table) -> None:
    """L17."""
    state, seats = table.state, len(table.state.restaurants)
    if state.last_turns is not None:
        table.change(last_turns=state.last_turns - 1)
    elif not state.pile:
        table.change(last_turns=seats)
        table.announce(FinalRound(state.turn))
    if table.state.last_turns == 0:
        table.change(phase="over")
        return
    seat = left_of(state.turn, seats)
    table.change(turn=seat)
    if state.pile or (table.own.guests and any(map(any, state.market))):
        table.announce(TurnBegan(seat))
    else:
        table.announce(Skipped(seat))
        _pass_turn(table)


def result(state: State) -> Result | None:
    """L18."""
    if state.phase != "over":
        return None
    return Result.ranked(tuple(restaurant.score for restaurant in state.restaurants))

"""The course of a game: set-up, turns, the final round and the result."""

from engine.card_sets import CardSet
from engine.chance import Chance
from engine.da_luigi import serving, welcoming
from engine.da_luigi.actions import AnyAction, Buy, Discard, Done, Push, SeatGuest, Serve, Swap, Welcome
from engine.da_luigi.cards import STARTERS, deck_of
from engine.da_luigi.components import ALL_CUBES, GUESTS_PER_PLAYER, ROWS, STALLS, STARTING_CUBES, plus
from engine.da_luigi.effects import Effects
from engine.da_luigi.events import FinalRound, Skipped, TurnBegan
from engine.da_luigi.orders import serve_the_obvious
from engine.da_luigi.state import Guest, Phase, Restaurant, State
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


def setup(options: Options, seats: int, first: Seat, seed: str, cards: CardSet | None = None) -> State:
    """L1–L5."""
    deck = deck_of(cards)
    effects = Effects(
        State(
            edition="full" if options["edition"] == "full" else "basic",
            open_scores=options.get("scores") == "open",
            deck=deck,
            seed=seed,
            turn=first,
            market=(((),) * len(STALLS),) * len(ROWS),
            restaurants=tuple(map(Restaurant, range(seats))),
            pile=Chance(seed, "pile").shuffled(deck.ids)[: pile_size(options, seats)],
            bag=Chance(seed, "bag", 0).shuffled(ALL_CUBES),
        )
    )
    effects.refill_market()
    guests = tuple(Guest(card.minutes, card.id) for card in STARTERS)
    for seat in range(seats):
        effects.record(serve_the_obvious(Restaurant(seat, guests, plus((), effects.draw(STARTING_CUBES)))))
    return effects.state


def pile_size(options: Options, seats: int) -> int:
    return int(options.get("guests", GUESTS_PER_PLAYER)) * seats


def waiting_for(state: State) -> tuple[Seat, ...]:
    return () if state.phase == "over" else (state.turn,)


def apply(state: State, seat: Seat, action: AnyAction) -> Outcome[State]:
    _require_go(state, seat, action)
    effects = Effects(state)
    match action:
        case Welcome():
            welcoming.welcome(effects)
        case SeatGuest():
            welcoming.choose_restaurant(effects, action.seat)
        case _:
            serving.take_step(effects, action)
    if effects.state.phase == "turn":
        effects.refill_market()
        _pass_turn(effects)
    return Outcome(effects.state, effects.events)


def rehearse(state: State, seat: Seat, action: AnyAction) -> Rehearsal[State]:
    """As `apply`, but a finished turn is left as it stands: no refill, and no next player."""
    if isinstance(action, Welcome | SeatGuest):
        raise IllegalAction("not_in_a_draft")
    _require_go(state, seat, action)
    effects = Effects(state)
    serving.take_step(effects, action)
    return Rehearsal(effects.state, effects.events, complete=effects.state.phase == "turn")


def wasted(before: State, after: State) -> bool:
    """A purchase that costs no clock and leaves the guests as they are. Players could make those for ever."""
    if before.phase != "turn" or not before.pile or after.pile != before.pile or after.clocks:
        return False
    return after.restaurants[before.turn].guests == before.restaurants[before.turn].guests


def _require_go(state: State, seat: Seat, action: AnyAction) -> None:
    require(seat in waiting_for(state), "not_your_turn")
    require(state.phase == _PHASES[type(action)], "wrong_phase")


def _pass_turn(effects: Effects) -> None:
    """L17."""
    state, seats = effects.state, len(effects.state.restaurants)
    if state.last_turns is not None:
        effects.change(last_turns=state.last_turns - 1)
    elif not state.pile:
        effects.change(last_turns=seats)
        effects.announce(FinalRound(state.turn))
    if effects.state.last_turns == 0:
        effects.change(phase="over")
        return
    seat = left_of(state.turn, seats)
    effects.change(turn=seat)
    if state.pile or (effects.own.guests and any(map(any, state.market))):
        effects.announce(TurnBegan(seat))
    else:
        effects.announce(Skipped(seat))
        _pass_turn(effects)


def result(state: State) -> Result | None:
    """L18."""
    if state.phase != "over":
        return None
    return Result.ranked(tuple(restaurant.score for restaurant in state.restaurants))

"""What a player may do. A guest is addressed by the place where they sit."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from engine.da_luigi.components import ANY_CUBES, ROWS, STALLS, TWO_DESSERTS, Cubes, Good
from engine.values import Action

MAX_SEATS = 4

Place: TypeAlias = Annotated[int, Meta(ge=10, le=60, multiple_of=10)]


class Buy(Action, frozen=True):
    row: Annotated[int, Meta(ge=1, le=len(ROWS))]
    stall: Annotated[int, Meta(ge=1, le=len(STALLS))]


class Push(Action, frozen=True):
    minutes: Place


class Serve(Action, frozen=True):
    good: Good
    minutes: Place


class Swap(Action, frozen=True):
    pay: Annotated[Cubes, Meta(min_length=len(TWO_DESSERTS), max_length=ANY_CUBES)]
    good: Good
    minutes: Place


class Done(Action, frozen=True):
    """No more swaps."""


class Discard(Action, frozen=True):
    good: Good


class Welcome(Action, frozen=True):
    pass


class SeatGuest(Action, frozen=True, tag="seat"):
    seat: Annotated[int, Meta(ge=0, lt=MAX_SEATS)]


Step: TypeAlias = Buy | Push | Serve | Swap | Done | Discard  # these draw nothing, so a draft may hold them
AnyAction: TypeAlias = Step | Welcome | SeatGuest

REFUSALS = (
    "not_your_turn",
    "wrong_phase",
    "not_in_a_draft",  # `welcome` and `seat` turn up a card
    "must_welcome",  # L8: buying with no guest
    "stall_empty",  # L9
    "no_guest_there",  # nobody sits at these minutes
    "not_wanted",  # the guest does not want this good, or has it already
    "not_in_store",  # the cubes to serve, pay or discard are not in the store
    "wrong_price",  # L20: neither two desserts nor four cubes
    "pile_empty",  # L17: no welcome in the final round
    "no_share",  # L14: this restaurant has had its guests, or does not exist
)

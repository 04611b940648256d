"""What a player can do. A guest is addressed by the place where they sit."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from engine.da_luigi.components import ANY_CUBES, MAX_SEATS, ROWS, STALLS, TWO_DESSERTS, Cubes, Good
from engine.values import Action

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

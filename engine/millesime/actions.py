"""What a player can do."""

from typing import Annotated, TypeAlias

from msgspec import Meta
from msgspec.structs import replace

from engine.millesime.components import JOKERS, MAX_SEATS, Column, Pair, Row, Rows, WineId
from engine.values import Action


class Bid(Action, frozen=True):
    tiles: Pair
    jokers: Annotated[int, Meta(ge=-JOKERS, le=JOKERS)]  # how many, signed


class Take(Action, frozen=True):
    tiles: Pair


class Transfer(Action, frozen=True):
    owner: Annotated[int, Meta(ge=0, lt=MAX_SEATS)]
    source: WineId
    target: WineId


class Done(Action, frozen=True):
    """No more transfers this round."""


class Serve(Action, frozen=True):
    column: Column
    rows: Rows


class Chef(Action, frozen=True):
    row: Row  # his present row leaves him where he is


class Cognac(Action, frozen=True):
    column: Column
    row: Row


AnyAction: TypeAlias = Bid | Take | Transfer | Done | Serve | Chef | Cognac


def resolve(action: AnyAction) -> AnyAction:
    """A pair may be sent in either order, and is kept sorted."""
    match action:
        case Bid(tiles) | Take(tiles):
            return replace(action, tiles=tuple(sorted(tiles)))
        case Serve(rows=rows):
            return replace(action, rows=tuple(sorted(rows)))
    return action

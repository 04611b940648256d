"""What a player can do."""

import re
from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias

from msgspec import Meta

from engine.errors import Malformed
from engine.garcon.components import MAX_SEATS, NAMES_AT_ONCE
from engine.garcon.items import IDS_IN_A_SET, MENU
from engine.garcon.menu import USUAL, Menu
from engine.values import Action

LONGEST_TEXT = 200

_CONTROL = re.compile("[\\x00-\\x1f\\x7f-\\x9f\\ud800-\\udfff]")

if TYPE_CHECKING:
    ItemId: TypeAlias = str
else:
    ItemId = Literal[(*(item.id for item in MENU), *IDS_IN_A_SET)]


class Order(Action, frozen=True):
    pass


class Challenge(Action, frozen=True):
    pass


class Name(Action, frozen=True):
    text: Annotated[str, Meta(max_length=LONGEST_TEXT)]


class Say(Action, frozen=True):
    """What a `Name` meant: this is stored, and no player can send it."""

    items: tuple[ItemId | None, ...]  # None for a part that is not clearly one dish


class Pick(Action, frozen=True):
    item: ItemId


class Confirm(Action, frozen=True):
    item: ItemId


class Mistake(Action, frozen=True):
    pass


class GiveUp(Action, frozen=True):
    pass


class Deal(Action, frozen=True):
    item: ItemId


class Gift(Action, frozen=True):
    item: ItemId
    seat: Annotated[int, Meta(ge=0, lt=MAX_SEATS)]


class Done(Action, frozen=True):
    pass


_Tapped: TypeAlias = Order | Challenge | Pick | Confirm | Mistake | GiveUp | Deal | Gift | Done
Sent: TypeAlias = _Tapped | Name
Resolved: TypeAlias = _Tapped | Say


def resolve(action: Sent, menu: Menu = USUAL) -> Resolved:
    if not isinstance(action, Name):
        return action
    if _CONTROL.search(action.text):
        raise Malformed("text holds a control character or a lone surrogate")
    return Say(items_meant(action.text, menu))


def items_meant(text: str, menu: Menu = USUAL) -> tuple[str | None, ...]:
    """Only dishes count toward the five names: parts that were not understood fill what room is left."""
    items = [part.item for part in menu.parts(text)] or [None]
    for at in reversed(range(len(items))):
        if items[at] is None and len(items) > NAMES_AT_ONCE:
            del items[at]
    return tuple(items)

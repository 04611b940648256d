"""How the load plays Garçon!, on Tablée and on the peer alike: like people with a fair memory."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from engine.garcon.items import MENU

PLAYERS = 4
NAME_OF = {item.id: item.names["en"] for item in MENU}

_DISHES = tuple(NAME_OF.values())
_SAFE_TRAY = 3  # nobody challenges fewer cards
_DARING = 0.25
_GIVING_UP, _GUESSING = 0.2, 0.1


class Sight(NamedTuple):
    phase: str
    turn: int
    unnamed: Sequence[str]  # on the tray
    reciters: Sequence[int]


def choose(sight: Sight, dice: Random) -> tuple[int, dict[str, Any]]:
    """Who moves, and their action."""
    roll = dice.random()
    match sight.phase:
        case "turn":
            dares = len(sight.unnamed) >= _SAFE_TRAY and roll < _DARING
            return sight.turn, {"type": "challenge" if dares else "order"}
        case "deal":
            return sight.turn, {"type": "deal", "item": dice.choice(sight.unnamed)}
        case "gift":
            opponent = (sight.turn + dice.randrange(1, PLAYERS)) % PLAYERS
            return sight.turn, {"type": "gift", "item": dice.choice(sight.unnamed), "seat": opponent}
    reciter = dice.choice(sight.reciters)
    if roll < _GIVING_UP:
        return reciter, {"type": "give_up"}
    text = dice.choice(_DISHES) if roll < _GIVING_UP + _GUESSING else NAME_OF[dice.choice(sight.unnamed)]
    return reciter, {"type": "name", "text": text}

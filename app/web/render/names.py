"""Boards are drawn with blanks for the players' names, so that all tables share one drawing of each piece.

The names go in last, as `form % names`: one pass, which never reads what it has put in.
"""

from collections.abc import Mapping
from functools import lru_cache
from string import ascii_lowercase
from typing import TypeAlias

from markupsafe import escape
from msgspec.structs import replace

from app.web.render.table_info import Player

Names: TypeAlias = Mapping[bytes, bytes]

_BLANK = "\1"  # no user's text can hold it


def blanked(players: tuple[Player, ...]) -> tuple[Player, ...]:
    blanks = tuple(
        replace(
            player, name=f"{_BLANK}({player.seat})b", initial=f"{_BLANK}({ascii_lowercase[player.seat]})b"
        )
        for player in players
    )
    return _shared(blanks)


@lru_cache(1024)
def _shared(players: tuple[Player, ...]) -> tuple[Player, ...]:
    """The very same tuple for all tables: as an argument, it is then recognised without a comparison."""
    return players


def names_of(players: tuple[Player, ...]) -> Names:
    return {
        key.encode(): escape(text).encode()
        for player in players
        for key, text in ((str(player.seat), player.name), (ascii_lowercase[player.seat], player.initial))
    }


def as_form(html: bytes) -> bytes:
    return html.replace(b"%", b"%%").replace(_BLANK.encode(), b"%")

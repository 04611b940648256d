"""What a reciter alone is told of their text: what became of each part (G22)."""

from collections.abc import Iterator
from typing import Literal

from engine.garcon.actions import Name, Sent
from engine.garcon.menu import USUAL, Menu
from engine.garcon.state import Recital
from engine.garcon.view import View
from engine.values import Value

Fate = Literal["named", "repeated", "missed", "unclear", "unheard"]  # the last: the reciter was out by then


class PartReply(Value, frozen=True):
    words: str
    item: str | None
    fate: Fate


class Reply(Value, frozen=True):
    parts: tuple[PartReply, ...]
    menu: Menu = USUAL

    @property
    def not_understood(self) -> str:
        return ", ".join(part.words for part in self.parts if part.item is None)


def reply(action: Sent, before: View, after: View) -> Reply | None:
    """None once the recital is over, since its recap says it all."""
    if not isinstance(action, Name) or after.recital is None:
        return None
    parts = tuple(_parts(action.text, before, after.recital))
    return Reply(parts or (PartReply(action.text.strip(), None, "unclear"),), after.menu)


def _parts(text: str, before: View, recital: Recital) -> Iterator[PartReply]:
    namers = {naming.item: naming.seat for naming in recital.named}
    face_up = set(before.tray.named)
    for item, start, end in before.menu.parts(text):
        fate: Fate = "unclear"
        if item is not None and item in namers:
            fate = "named" if namers[item] == before.you and item not in face_up else "repeated"
            face_up.add(item)
        elif item is not None:
            fate = "missed" if before.you is not None and item in recital.misses[before.you] else "unheard"
        yield PartReply(text[start:end], item, fate)

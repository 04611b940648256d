"""Naming by voice (G24): which dishes of a running transcript are to count now."""

from engine.game import Speech
from engine.garcon.actions import LONGEST_TEXT, Name
from engine.garcon.components import NAMES_AT_ONCE
from engine.garcon.view import View

# Where a transcript has lost its beginning, "gâteau au chocolat" may have become "chocolat".
_UNSURE_AFTER_A_CUT = 60  # characters


def hear(view: View, speech: Speech) -> Name | None:
    """The same words come again as the transcript grows, so a dish that has been tried is left out."""
    recital = view.recital
    if recital is None or view.you not in recital.reciters:
        return None
    tried = {*view.tray.named, *(item for misses in recital.misses for item in misses)}
    items = {
        part.item: None
        for part in view.menu.heard(speech.text, speech.language, finished=speech.finished)
        if part.item and part.item not in tried and (not speech.cut or part.start >= _UNSURE_AFTER_A_CUT)
    }
    names = [view.menu.name(item) for item in list(items)[:NAMES_AT_ONCE]]
    while len(text := ", ".join(names)) > LONGEST_TEXT:
        names.pop()
    return Name(text) if names else None

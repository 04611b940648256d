"""Links and codes, as people paste them."""

import re

from app.rooms.codes import ALPHABET, read_code
from app.web.pages.links import address_in
from app.web.pages.me.recovery import secret_in
from tests.fuzz.mutations import mutated_text

_SECRET = "[A-Za-z0-9_-]{32}"
_ROOM, _WATCH = f"[{ALPHABET}]{{8}}", f"[{ALPHABET}]{{12}}"
_ADDRESS = re.compile(f"/t/{_ROOM}|/[ws]/{_WATCH}|/r/{_WATCH}/[0-9]+|/seat/{_WATCH}/{_SECRET}")
_SENTENCES = ("{}", "Come and play: {}.", "({})", "<{}>", "„{}“", "{}?utm_source=chat", "\u200e{}\n")


def fuzz(random):
    room, watch = ("".join(random.choices(ALPHABET, k=length)) for length in (8, 12))
    secret = "".join(random.choices("abikszAIKSZ019_-", k=32))
    address = random.choice(
        [f"/t/{room}", f"/w/{watch}", f"/s/{watch}", f"/r/{watch}/3", f"/seat/{watch}/{secret}"]
    )
    pasted = random.choice(_SENTENCES).format(f"https://games.example.org{address}")
    assert address_in(pasted) == address, pasted

    pasted = mutated_text(random, random.choice([pasted, address, room, watch, f"/me/recover#{secret}"]))
    assert (code := read_code(pasted, 8)) is None or re.fullmatch(_ROOM, code), ascii(pasted)
    assert (found := secret_in(pasted)) is None or re.fullmatch(_SECRET, found), ascii(pasted)
    if (found := address_in(pasted)) is None:
        return "refused"
    # The browser is sent there, so it must be one of our own addresses.
    assert _ADDRESS.fullmatch(found) and address_in(found) == found, ascii(pasted)
    return "accepted"

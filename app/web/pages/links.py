"""Recognising our own links in what people paste, and in what chat apps make of them."""

import unicodedata
from urllib.parse import unquote

import regex
from starlette.types import ASGIApp, Receive, Scope, Send

from app.rooms.codes import ALPHABET, INVISIBLE, ROOM_LENGTH, SPACER, WATCH_LENGTH, read_code

_LONGEST_TEXT = 2000


def _code(length: int) -> str:
    return f"(?P<code>[{ALPHABET}](?:{SPACER}{{0,3}}[{ALPHABET}]){{{length - 1}}})"


_END = "(?![A-Za-z0-9])"
_LINK = regex.compile(
    f"/(?:(?P<kind>t)/{_code(ROOM_LENGTH)}(?P<tv>/tv)?"
    f"|(?P<kind>[ws])/{_code(WATCH_LENGTH)}(?P<tv>/tv)?"
    f"|(?P<kind>r)/{_code(WATCH_LENGTH)}(?P<more>/[0-9]+)"
    f"|(?P<kind>seat)/{_code(WATCH_LENGTH)}(?P<more>/(?-i:[A-Za-z0-9_-]{{32}}))){_END}",
    regex.IGNORECASE,
)
_LONGER_ADDRESS = regex.compile("/[A-Za-z0-9]")
_AROUND_A_CODE = regex.compile(r"^\W+|\W+$")
# In a sentence only capitals count, or many a word would pass for a code.
_CODE_IN_A_SENTENCE = regex.compile(f"(?<![A-Za-z0-9])[{ALPHABET}]{{4}}{SPACER}?[{ALPHABET}]{{4}}{_END}")


def address_in(text: str) -> str | None:
    """The address that a text leads to, if it holds a link of ours or a code. The table may not exist."""
    text = _plain(unquote(text))
    if link := _LINK.search(text):
        return _address(link)
    bare = _AROUND_A_CODE.sub("", text).rpartition("/")[2]
    if watch := read_code(bare, WATCH_LENGTH):
        return f"/w/{watch}"
    found = _CODE_IN_A_SENTENCE.search(text)
    code = read_code(bare, ROOM_LENGTH) or (found and read_code(found[0], ROOM_LENGTH))
    return f"/t/{code}" if code else None


class TidyLinks:
    """Serves `/t/CODE.`, `/T/CODE)` and the like as the link that they were."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = _plain(scope["path"])
        if (link := _LINK.match(path)) and not _LONGER_ADDRESS.match(path, link.end()):
            scope["path"] = _address(link) + ("/tv" if link["tv"] else "")
        await self._app(scope, receive, send)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", regex.sub(INVISIBLE, "", text[:_LONGEST_TEXT]))


def _address(link: regex.Match[str]) -> str:
    return f"/{link['kind'].lower()}/{regex.sub(SPACER, '', link['code']).upper()}{link['more'] or ''}"

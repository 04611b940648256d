"""Reading a request's body: only so much of it, and only for so long."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import Message, Receive

from app.sets.limits import MOST_BYTES as LONGEST_SET
from app.tables.refusal import Invalid, TooLarge, TooSlow, require
from app.web.http.addresses import client_address
from app.web.http.limits import Limits, RateLimit
from app.web.sockets import messages

BODY_SECONDS = 30
LONGEST_RECORD = 1 << 20
_FORM = 4096  # a form's other fields and its framing


class _Upload(NamedTuple):
    longest: int
    too_large: str  # the refusal's code
    rate: Callable[[Limits], RateLimit]


# The page may send a list twice, as its file and as its text. Keeping the set is counted later,
# by the page itself, so that a refusal can give back what was typed.
_FROM_THE_EDITOR = _Upload(2 * LONGEST_SET + _FORM, "set_too_large", lambda limits: limits.set_previews)
_UPLOADS = {
    "/r": _Upload(LONGEST_RECORD + _FORM, "record_too_large", lambda limits: limits.records),
    "/api/sets": _Upload(LONGEST_SET + _FORM, "set_too_large", lambda limits: limits.sets),
    "/sets": _FROM_THE_EDITOR,
    "/sets/preview": _FROM_THE_EDITOR,
}


async def read_body(request: Request, limits: Limits) -> Receive:
    """Gives what the application can read it from again."""
    path = request.scope["path"]
    if upload := _UPLOADS.get(path):
        upload.rate(limits).spend(client_address(request))  # first, since one that stalls holds memory
        body = await _receive(request, upload.longest, upload.too_large)
    else:
        body = await _receive(request, messages.LONGEST_MESSAGE, "too_large")
        if path.startswith("/api/") and body:
            messages.check_content(messages.read_object(body))
            # `curl -d` calls everything a form. The origin is checked, so the label protects nothing.
            MutableHeaders(scope=request.scope)["content-type"] = "application/json"
    unread = [{"type": "http.request", "body": body}]

    async def receive() -> Message:
        return unread.pop() if unread else await request.receive()

    return receive


async def _receive(request: Request, longest: int, too_large: str) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            while True:
                part = await request.receive()
                require(part["type"] == "http.request", "malformed", Invalid)  # else it was cut off
                body += part.get("body", b"")
                require(len(body) <= longest, too_large, TooLarge)
                if not part.get("more_body"):
                    return bytes(body)
    except TimeoutError:
        raise TooSlow("too_slow") from None

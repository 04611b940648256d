"""What every request passes first: its origin, its size and its rate."""

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from app.tables.refusal import Forbidden, Refusal, require
from app.web.http.addresses import client_address, is_secure
from app.web.http.bodies import read_body
from app.web.http.errors import refuse
from app.web.site import Site

_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    "referrer-policy": "same-origin",
    "cross-origin-opener-policy": "same-origin",
    "permissions-policy": "camera=(), microphone=(self), geolocation=()",
    "cache-control": "no-store",
}


class Guard:
    """ASGI middleware."""

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app, self._site = app, site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._request(scope, receive, send)
        elif self._from_here(HTTPConnection(scope)):
            await self._app(scope, receive, send)
        else:
            await WebSocketClose()(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                if is_secure(request, self._site.settings):
                    headers["strict-transport-security"] = "max-age=31536000"
                else:
                    del headers["cross-origin-opener-policy"]  # browsers complain of it over plain HTTP
            await send(message)

        try:
            if not scope["path"].startswith(("/static/", "/healthz")):
                self._site.limits.requests.spend(client_address(request))
            if request.method not in ("GET", "HEAD"):
                require(self._from_here(request), "other_origin", Forbidden)
                receive = await read_body(request, self._site.limits)
        except Refusal as refusal:
            await refuse(request, refusal)(scope, receive, send_with_headers)
        else:
            await self._app(scope, receive, send_with_headers)

    def _from_here(self, visit: HTTPConnection) -> bool:
        """Programs send no origin, and hold no cookie that another site could borrow."""
        origin = visit.headers.get("origin")
        if origin is None:
            return visit.headers.get("sec-fetch-site") not in ("cross-site", "same-site")
        host = origin.partition("://")[2].lower()
        return origin == self._site.settings.public_url or host == visit.headers.get("host", "").lower()

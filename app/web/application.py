"""The web application: its routes, and the guard in front of them."""

import re
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from app.rooms.registry import RoomRegistry
from app.settings import Settings
from app.web.api import routes as api_routes
from app.web.api import socket as api_socket
from app.web.http import assets, errors, monitoring
from app.web.http.guards import Guard
from app.web.http.head import HeadAsGet
from app.web.http.limits import Limits
from app.web.pages import home, replay, room, seat_link
from app.web.pages import socket as page_socket
from app.web.render.templates import Templates
from app.web.site import Site

_SOCKET = re.compile(r"/(?:api/tables|(?P<link_kind>[tws]))/(?P<code>[^/]+)/ws")
_READ_LATER = (b"host", b"cookie", b"accept-language")


class Application:
    def __init__(self, settings: Settings, rooms: RoomRegistry, more_templates: Sequence[Path]) -> None:
        self.site = Site(settings, rooms, Templates(more_templates), Limits(settings.rate_limits))
        self._guard = Guard(self.site)
        self._routes = _routes()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope["site"] = self.site
        await self._guard.apply_proxy_headers(scope)
        if scope["type"] == "http":
            await self._guard.request(self._routes, scope, receive, send)
            return
        # Sockets go round FastAPI, whose layers would hold 9 kB for as long as each one is open.
        path = _SOCKET.fullmatch(scope["path"])
        if path and self._guard.from_here(HTTPConnection(scope)):
            scope["path_params"] = path.groupdict()
            scope["headers"] = [header for header in scope["headers"] if header[0] in _READ_LATER]
            await (page_socket if path["link_kind"] else api_socket).serve(WebSocket(scope, receive, send))
        else:
            await send({"type": "websocket.close"})


def _routes() -> FastAPI:
    # No /docs: its page would load scripts from another host.
    app = FastAPI(
        title="Tablée",
        version=version("tablee"),
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
    )
    app.include_router(api_routes.router)
    for pages in (assets, monitoring, home, replay, seat_link, room):
        app.include_router(pages.router, include_in_schema=False)
    errors.install(app)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(HeadAsGet)
    return app

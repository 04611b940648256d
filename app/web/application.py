"""The web application: a plain ASGI one, with its routes and the guards in front of them."""

from functools import cache
from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Router, WebSocketRoute
from starlette.types import Receive, Scope, Send

from app.people.people import People
from app.push.push import Push
from app.rooms.registry import RoomRegistry
from app.sets.library import SetLibrary
from app.settings import Settings
from app.web.api import analysis as api_analysis
from app.web.api import my_tables as api_my_tables
from app.web.api import people as api_people
from app.web.api import push as api_push
from app.web.api import routes as api_routes
from app.web.api import sets as api_sets
from app.web.api.shapes import ERRORS
from app.web.api.socket import JsonConnection
from app.web.http import assets, errors, monitoring
from app.web.http.guards import Guard
from app.web.http.head import HeadAsGet
from app.web.http.limits import Limits
from app.web.http.proxy import TrustedProxies
from app.web.pages import (
    history,
    home,
    installing,
    me,
    missed,
    my_tables,
    replay,
    review,
    room,
    seat_link,
    set_editor,
    shared_device,
    spectators,
)
from app.web.pages import push as push_switch
from app.web.pages import sets as set_pages
from app.web.pages.connection import PageConnection
from app.web.pages.links import TidyLinks
from app.web.render.templates import Templates
from app.web.site import Site

_WITHOUT_DATABASE = ("/static/", "/healthz", "/metrics")  # so they end no rest


class Application:
    def __init__(
        self,
        settings: Settings,
        rooms: RoomRegistry,
        people: People,
        push: Push,
        sets: SetLibrary,
        templates: Templates,
    ) -> None:
        self.site = Site(settings, rooms, templates, Limits(settings.rate_limits), people, push, sets)
        rooms.on_unload = self.site.templates.fragments.forget
        self._http, self._sockets = _http_routes(), _socket_routes()
        self._guarded = TrustedProxies(Guard(self._route, self.site), settings.trusted_proxies)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope["site"] = self.site
        if scope["type"] == "lifespan":
            await self._http(scope, receive, send)
        elif scope["path"].startswith(_WITHOUT_DATABASE):
            await self._guarded(scope, receive, send)
        else:
            async with self.site.rooms.services.store.activity:
                await self._guarded(scope, receive, send)

    async def _route(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Sockets go round FastAPI, whose layers would hold 8 kB for as long as each one is open.
        await (self._http if scope["type"] == "http" else self._sockets)(scope, receive, send)


def _socket_routes() -> Router:
    routes = [
        WebSocketRoute("/api/tables/{code}/ws", lambda socket: JsonConnection(socket).serve()),
        WebSocketRoute("/{link_kind}/{code}/ws", lambda socket: PageConnection(socket).serve()),
    ]
    return Router(routes, redirect_slashes=False)


@cache
def _http_routes() -> FastAPI:
    """They find their site in each request, so all the applications of a process share them."""
    # No /docs: its page would load scripts from another host.
    app = FastAPI(
        title="Tablée",
        version=version("tablee"),
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
    )
    for calls in (api_routes, api_analysis, api_my_tables, api_people, api_push, api_sets):
        app.include_router(calls.router, prefix="/api", responses=ERRORS)
    for pages in (
        assets,
        monitoring,
        installing,
        push_switch,
        home,
        me,
        my_tables,
        history,
        missed,
        replay,
        review,
        seat_link,
        set_editor,
        set_pages,
        shared_device,
        spectators,
        room,
    ):
        app.include_router(pages.router, include_in_schema=False)
    errors.install(app)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(HeadAsGet)
    app.add_middleware(TidyLinks)
    return app

"""The web application: its routes, and the guards in front of them."""

from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from app.rooms.rooms import Rooms
from app.settings import Settings
from app.web import assets, errors, monitoring
from app.web.api import routes as api_routes
from app.web.api import socket as api_socket
from app.web.drawing.templates import Templates
from app.web.guards import Guard
from app.web.limits import Limits
from app.web.pages import home, replay, room, seat_link
from app.web.pages import socket as page_socket
from app.web.site import Site


def create_application(settings: Settings, rooms: Rooms, more_templates: Sequence[Path]) -> FastAPI:
    # No /docs: its page would load scripts from another host.
    app = FastAPI(
        title="Tablée",
        version=version("tablee"),
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
    )
    site = app.state.site = Site(settings, rooms, Templates(more_templates), Limits(settings.rate_limits))
    app.include_router(api_routes.router)
    for pages in (assets, monitoring, home, replay, seat_link, room):
        app.include_router(pages.router, include_in_schema=False)
    # Plain routes: FastAPI's dependencies would hold memory for as long as each socket is open.
    app.router.add_websocket_route("/api/tables/{code}/ws", api_socket.converse)
    app.router.add_websocket_route("/{door}/{code}/ws", page_socket.converse)
    errors.install(app)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(Guard, site=site)
    return app

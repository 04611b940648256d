"""Importing this does once what every server would do as it starts. See `forked.py`."""

import gc
from importlib import import_module

from app.paths import TEMPLATES
from app.web import application
from app.web.render.templates import Templates

for module in (
    "app.cli.serve",
    "tests.support.forked",
    "tests.support.later_release",
    "tests.faults.fault_run",  # each child imports its parent's main module, which needs this
    "alembic.op",
    "chardet",
    "aiosqlite",
    "uvicorn.protocols.http.auto",
    "uvicorn.loops.auto",
):
    import_module(module)

# Compiled templates are kept for the whole process.
_english = Templates()["en"]
for path in TEMPLATES.rglob("*.html"):
    try:
        _english.macros(path.relative_to(TEMPLATES).with_suffix("").as_posix())
    except Exception:  # a whole page is compiled by then, and only lacks its values
        continue

# FastAPI prepares a route when it first tries it, which takes half of a start.
_routes = application._http_routes()
for route in _routes.routes:
    route.matches({"type": "http", "method": "GET", "path": "/api/-/-/-/-/-/-", "headers": []})
application._http_routes = lambda: _routes

gc.freeze()

"""What a browser needs to install the site as an app: the manifest and the service worker."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from app.web.http import assets
from app.web.render.languages import language_of
from app.web.site import site_of

router = APIRouter()

_GREEN = "#143a2b"
_ICONS = (("app-192", 192, "any"), ("app-512", 512, "any"), ("app-maskable", 512, "maskable"))


@router.get("/manifest.webmanifest")
async def manifest(request: Request) -> Response:
    language = language_of(request)
    _ = site_of(request).templates[language].translations.gettext
    icons = [
        {"src": f"/static/icons/{name}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
        for name, size, use in _ICONS
    ]
    described = {
        "id": "/",
        "name": "Tablée",
        "short_name": "Tablée",
        "description": _("Board games with friends. One link, no sign-up."),
        "lang": language,
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": _GREEN,
        "theme_color": _GREEN,
        "icons": icons,
    }
    return JSONResponse(described, media_type="application/manifest+json")


@router.get("/service-worker.js")
async def service_worker(request: Request) -> Response:
    """Its address never changes, and lies at the top, because a worker serves only the pages below it."""
    return await assets.asset("js/service-worker.js", request)

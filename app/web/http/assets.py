"""Static files: compressed once, and cached for good under an address that changes with them."""

import gzip
import posixpath
import re
from functools import cache
from hashlib import sha256
from pathlib import Path

from fastapi import APIRouter, Request, Response

from app.paths import STATIC
from app.tables.refusal import NotFound

router = APIRouter()

_TEXT = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".txt": "text/plain"}
_PACKED = {".woff2": "font/woff2", ".png": "image/png", ".ico": "image/x-icon"}
_IMPORT = re.compile(r'@import "([^"]+)";')
_URL = re.compile(r"url\(([\w./-]+)\)")
# Indentation, and a comment that begins a line, are a fifth of what would be sent. No string spans lines.
_FOR_READERS = {
    "css": re.compile(r"^ *(/\*.*?\*/)?", re.MULTILINE | re.DOTALL),
    "js": re.compile(r"^ *(//.*)?", re.MULTILINE),
}


@cache
def _files() -> dict[str, Path]:
    found = (path for path in sorted(STATIC.rglob("*")) if path.suffix in _TEXT | _PACKED)
    return {path.relative_to(STATIC).as_posix(): path for path in found}


@cache
def release() -> str:
    """One version for all files, so that relative addresses in style sheets and modules inherit it."""
    content = sha256()
    for name, path in _files().items():
        content.update(name.encode() + path.read_bytes())
    return content.hexdigest()[:8]


def static(name: str) -> str:
    return f"/static/{release()}/{name}"


def exists(name: str) -> bool:
    return name in _files()


@router.get("/static/{address:path}")
async def asset(address: str, request: Request) -> Response:
    version, _, name = ("", "", address) if exists(address) else address.partition("/")
    if not exists(name):
        raise NotFound("no_such_page")
    suffix = _files()[name].suffix
    # A page of another release may ask for its own version. It gets ours, but must not keep it.
    headers = {"cache-control": "public, max-age=31536000, immutable" if version == release() else "no-cache"}
    if suffix in _TEXT and "gzip" in request.headers.get("accept-encoding", ""):
        headers |= {"content-encoding": "gzip", "vary": "Accept-Encoding"}
        return Response(_compressed(name), headers=headers, media_type=_TEXT[suffix])
    return Response(_content(name), headers=headers, media_type=(_TEXT | _PACKED)[suffix])


@router.get("/favicon.ico")
@router.get("/apple-touch-icon.png")
async def icon(request: Request) -> Response:
    """Browsers and chat apps ask for these by their fixed addresses, whatever a page says."""
    name = "icons" + request.scope["path"]
    headers = {"cache-control": "public, max-age=86400"}
    return Response(_content(name), headers=headers, media_type=_PACKED[_files()[name].suffix])


@cache
def _content(name: str) -> bytes:
    folder = name.partition("/")[0]
    if folder not in _FOR_READERS:
        return _files()[name].read_bytes()
    text = _style_sheet(name) if folder == "css" else _files()[name].read_text("utf-8")
    return _FOR_READERS[folder].sub("", text).encode()


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(_content(name), mtime=0)


def _style_sheet(name: str) -> str:
    """With its imports in place, so that many small files cost one request."""

    def beside(relative: str) -> str:
        return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))

    text = _URL.sub(lambda url: f"url({static(beside(url[1]))})", _files()[name].read_text("utf-8"))
    return _IMPORT.sub(lambda imported: _style_sheet(beside(imported[1])), text)

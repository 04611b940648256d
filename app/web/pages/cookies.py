"""What a browser keeps: its secret, the tables it has visited, and its language. There is no account."""

from fastapi import Request, Response
from starlette.requests import HTTPConnection

from app.durations import DAY_SECONDS
from app.rooms.codes import new_token
from app.web.http.addresses import is_secure
from app.web.site import site_of

_SECRET, _TABLES, _DELETED = "seat", "tables", "deleted"
_A_YEAR = 365 * DAY_SECONDS
_TABLES_KEPT = 250


def keep(request: Request, response: Response, name: str, value: str, seconds: int = _A_YEAR) -> None:
    secure = is_secure(request, site_of(request).settings)
    response.set_cookie(name, value, max_age=seconds, httponly=True, samesite="lax", secure=secure)


def sent_secret(visit: HTTPConnection) -> str | None:
    return visit.cookies.get(_SECRET) or None


def has_secret(request: Request) -> bool:
    return bool(request.cookies.get(_SECRET))


def secret_of(request: Request) -> str:
    """A new one, if this browser has none. `remember` hands it over."""
    secret: str = request.scope.setdefault("secret", request.cookies.get(_SECRET) or new_token())
    return secret


def visited(request: HTTPConnection) -> list[str]:
    return [code for code in request.cookies.get(_TABLES, "").split(".") if code.isalnum()][:_TABLES_KEPT]


def remember(request: Request, response: Response, code: str | None = None) -> Response:
    keep(request, response, _SECRET, secret_of(request))
    if code is not None:
        _keep_tables(request, response, [code, *visited(request)])
    return response


def add_tables(request: Request, response: Response, codes: list[str]) -> Response:
    _keep_tables(request, response, [*codes, *visited(request)])
    return response


def drop_tables(request: Request, response: Response) -> Response:
    """For a device that signs itself out: whoever uses it next must not find the way to those tables."""
    _keep_tables(request, response, [])
    return response


def note_deletion(request: Request, response: Response, code: str) -> Response:
    """For the page that comes next, which confirms it once."""
    _keep_tables(request, response, [other for other in visited(request) if other != code])
    keep(request, response, _DELETED, "1", seconds=60)
    return response


def has_just_deleted(request: Request) -> bool:
    return _DELETED in request.cookies


def forget_deletion(request: Request, response: Response) -> Response:
    if has_just_deleted(request):
        keep(request, response, _DELETED, "", seconds=0)
    return response


def _keep_tables(request: Request, response: Response, codes: list[str]) -> None:
    keep(request, response, _TABLES, ".".join(list(dict.fromkeys(codes))[:_TABLES_KEPT]))

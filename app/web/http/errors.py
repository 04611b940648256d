"""How a refusal is answered: as JSON or as a page, in the caller's language."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from app.tables.refusal import (
    Fault,
    Forbidden,
    Invalid,
    NotFound,
    Refusal,
    TooFast,
    TooLarge,
    TooSlow,
    Unknown,
    Unsure,
)
from app.web.render.languages import language_of
from app.web.render.refusals import explain
from app.web.site import site_of
from engine.game import AnyGame

_STATUS = {
    Unknown: 401,
    Forbidden: 403,
    NotFound: 404,
    TooSlow: 408,
    TooLarge: 413,
    Invalid: 422,
    TooFast: 429,
    Fault: 500,
    Unsure: 503,
}
_HEADERS = {
    401: {"www-authenticate": "Bearer"},
    408: {"connection": "close"},
    429: {"retry-after": "2"},
    503: {"retry-after": "1"},
}


def status_of(refusal: Refusal) -> int:
    return _STATUS.get(type(refusal), 409)


def words_for(visit: HTTPConnection, refusal: Refusal, game: AnyGame | None = None) -> str:
    return explain(site_of(visit).templates[language_of(visit)], refusal.wording, game)


def error_json(visit: HTTPConnection, refusal: Refusal, game: AnyGame | None = None) -> dict[str, object]:
    message = words_for(visit, refusal, game)
    return {
        "error": {
            "code": refusal.code,
            "message": f"{message} ({refusal.detail})" if refusal.detail else message,
        }
    }


def refuse(
    request: Request, refusal: Refusal, game: AnyGame | None = None, status: int | None = None
) -> Response:
    status = status or status_of(refusal)
    response: Response
    if request.scope["path"].startswith("/api/"):
        response = JSONResponse(error_json(request, refusal, game), status)
    else:
        again = status == 503 and request.method == "GET"
        message = words_for(request, refusal)
        response = site_of(request).page(request, "error.html", status, message=message, again=again)
    response.headers.update(_HEADERS.get(status, {}))
    return response


def install(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(request: Request, refusal: Refusal) -> Response:
        return refuse(request, refusal)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        problem = error.errors()[0]
        where = ".".join(map(str, problem["loc"][1:])) or "body"
        return refuse(request, Invalid("malformed", f"{where}: {problem['msg']}"))

    @app.exception_handler(HTTPException)
    async def no_such_route(request: Request, error: HTTPException) -> Response:
        if error.status_code == 400:  # a body that FastAPI could not read
            return refuse(request, Invalid("malformed"))
        response = refuse(request, NotFound("no_such_page"), status=error.status_code)
        response.headers.update(error.headers or {})
        return response

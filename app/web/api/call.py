"""Who calls the JSON interface, and at which table."""

from typing import Annotated, NamedTuple

from fastapi import Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from app.rooms.codes import key_of
from app.rooms.room import Room
from app.tables.commands.base import Caller
from app.tables.refusal import Unknown, require
from app.web.api.table import table_json
from app.web.site import site_of


class Call(NamedTuple):
    room: Room
    caller: Caller

    def table(self) -> Response:
        json = table_json(self.room.snapshot, self.caller.key, self.room.services.clock.now())
        return Response(json, media_type="application/json")


async def identify(visit: HTTPConnection, code: str, token: str | None, *, former: bool = False) -> Call:
    """Without a token, the caller is a spectator. With `former`, one whose seat was claimed will do."""
    site = site_of(visit)
    room = await site.find(visit, code, lambda code: token and key_of(code, token))
    if token is None:
        return Call(room, Caller())
    key = key_of(room.code, token)
    require(key in room.table.keys or (former and room.table.former_device(key)), "unknown_token", Unknown)
    site.limits.messages.spend(key)
    return Call(room, Caller(key, program=True))


Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _call(code: str, request: Request, bearer: Bearer) -> Call:
    require(bearer or "authorization" not in request.headers, "unknown_token", Unknown)
    call = await identify(request, code, bearer.credentials if bearer else None)
    if call.caller.key:
        call.room.called(call.caller.key)
    return call


TableCall = Annotated[Call, Depends(_call)]

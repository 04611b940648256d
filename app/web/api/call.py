"""Who calls the JSON interface, and at which table."""

from typing import Annotated, Any, NamedTuple

from fastapi import Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from app.people.devices import Device
from app.rooms.codes import key_of, new_token
from app.rooms.room import Room
from app.tables.commands.base import Caller
from app.tables.refusal import Unknown, require
from app.web.api.table import table_json
from app.web.identity import find_table, identity_at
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
    room = await site.look_up(visit, code)
    key = None if token is None else key_of(room.code, token)
    if token and key not in room.table.keys:  # else there is no need to ask whose token it is
        key = (await identity_at(visit, room, token)).key
    site.check_guessing(visit, room, key)
    if key is None:
        return Call(room, Caller())
    require(key in room.table.keys or (former and room.table.former_device(key)), "unknown_token", Unknown)
    site.limits.messages.spend(key)
    return Call(room, Caller(key, program=True))


Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
# FastAPI describes any call that reads a token as needing one. This adds "or none".
TOKEN_OPTIONAL: dict[str, Any] = {"security": [{}]}


async def _call(code: str, request: Request, bearer: Bearer) -> Call:
    require(bearer or "authorization" not in request.headers, "unknown_token", Unknown)
    call = await identify(request, code, bearer.credentials if bearer else None)
    if call.caller.key:
        call.room.called(call.caller.key)
    return call


TableCall = Annotated[Call, Depends(_call)]


async def token_for_a_seat(request: Request, bearer: Bearer) -> tuple[str, Device | None]:
    """A person's token takes the seat itself. Anyone else gets a new token with it."""
    if bearer and (device := await site_of(request).people.device_with(bearer.credentials)):
        return bearer.credentials, device
    return new_token(), None


async def _seat_call(code: str, request: Request, bearer: Bearer) -> tuple[Room, str, Device | None]:
    """A person may ask for a seat at a table that does not know their token yet."""
    token, device = await token_for_a_seat(request, bearer)
    room, _ = await (find_table(request, code, token) if device else _call(code, request, bearer))
    return room, token, device


SeatCall = Annotated[tuple[Room, str, Device | None], Depends(_seat_call)]

"""The calls about games and tables."""

from typing import Any

import msgspec
from fastapi import APIRouter, Request, Response

from app.tables.commands.base import Caller
from app.tables.commands.claiming import TakeSeatBack
from app.tables.commands.hosting import Start
from app.tables.commands.planning import ChangePlan
from app.tables.commands.playing import Play
from app.tables.commands.seating import AddBot, Join
from app.tables.refusal import Invalid, NotFound, Refusal, require
from app.web.api import shapes
from app.web.api.call import TOKEN_OPTIONAL, Bearer, SeatCall, TableCall, identify, token_for_a_seat
from app.web.http.addresses import client_address, public_origin
from app.web.http.errors import refuse
from app.web.http.records import record_file
from app.web.identity import identity_at
from app.web.site import site_of
from engine import registry
from engine.game import AnyGame

router = APIRouter()


@router.get("/games")
async def list_games() -> list[shapes.GameSummary]:
    return [shapes.GameSummary(**_summary(game)) for game in registry.games().values()]


@router.get("/games/{id}")
async def describe_game(id: str) -> shapes.GameDetails:
    game = registry.games().get(id)
    if game is None:
        raise NotFound("unknown_game")
    return shapes.GameDetails(**_summary(game), components=msgspec.to_builtins(game.components))


@router.post("/tables", status_code=201, openapi_extra=TOKEN_OPTIONAL)
async def open_table(body: shapes.NewTable, request: Request, bearer: Bearer) -> shapes.OpenedTable:
    site, (token, device) = site_of(request), await token_for_a_seat(request, bearer)
    site.limits.tables.spend(client_address(request))
    settings = body.settings.chosen() if body.settings else {}
    kept = None if body.set is None else await site.sets.find(body.set)
    require(kept is None or kept.cards.game == body.game, "set_of_another_game", Invalid)
    room = await site.rooms.open(body.game, body.options or {}, body.name, token, settings)
    key = await site.people.key_at(room, token, device)
    if kept:
        await site.sets.put_on_table(kept, room, Caller(key, program=True))
    room.called(key)
    url = f"{public_origin(request, site.settings)}/t/{room.code}"
    return shapes.OpenedTable(code=room.code, url=url, token=token, seat=0)


@router.post("/tables/{code}/seats", status_code=201, openapi_extra=TOKEN_OPTIONAL)
async def take_seat(body: shapes.NewSeat, call: SeatCall, request: Request) -> shapes.OwnSeat:
    site, (room, token, device) = site_of(request), call
    site.limits.joins.spend(client_address(request))
    key = await site.people.key_at(room, token, device)
    table = await room.submit(Join(body.name), Caller(key, program=True))
    room.called(await site.people.key_at(room, token, device))  # a person's new seat is recorded
    return shapes.OwnSeat(token=token, seat=table.seats.index(table.keys[key]))


@router.post("/tables/{code}/take-back", response_model=shapes.TableState)
async def take_seat_back(code: str, request: Request, bearer: Bearer) -> Response:
    token = bearer.credentials if bearer else ""
    call = await identify(request, code, token, former=True)
    key = call.caller.key or ""
    if key not in call.room.table.keys:
        await call.room.submit(TakeSeatBack(), call.caller)
        await identity_at(request, call.room, token)  # a person's seat is linked again
    call.room.called(key)
    return call.table()


@router.post("/tables/{code}/bots", status_code=201)
async def add_bot(body: shapes.NewBot, call: TableCall) -> shapes.BotSeat:
    table = await call.room.submit(AddBot(body.level), call.caller)
    return shapes.BotSeat(seat=len(table.seats) - 1)


@router.post("/tables/{code}/start", response_model=shapes.TableState)
async def start(call: TableCall, body: shapes.Starting | None = None) -> Response:
    await call.room.submit(Start(body.first_seat if body else None), call.caller)
    return call.table()


@router.get("/tables/{code}", response_model=shapes.TableState, openapi_extra=TOKEN_OPTIONAL)
async def get_table(call: TableCall) -> Response:
    return call.table()


@router.delete("/tables/{code}", status_code=204)
async def delete_table(call: TableCall, request: Request) -> None:
    await site_of(request).rooms.delete(call.room, call.caller)


@router.post("/tables/{code}/actions", response_model=shapes.TableState)
async def act(body: shapes.Move, call: TableCall, request: Request) -> Response:
    try:
        with call.room.services.faults.as_refusal(call.room.code, "A message failed"):
            await call.room.submit(Play(body.step, (body.action,)), call.caller, body.id)
    except Refusal as refusal:
        return refuse(request, refusal, call.room.table.game)
    return call.table()


@router.post("/tables/{code}/plan", response_model=shapes.TableState)
async def change_plan(choices: dict[str, Any], call: TableCall) -> Response:
    await call.room.submit(ChangePlan(choices), call.caller)
    return call.table()


@router.get("/tables/{code}/record", response_model=dict[str, Any], openapi_extra=TOKEN_OPTIONAL)
async def get_record(call: TableCall, request: Request) -> Response:
    latest = call.room.table.history.count
    require(latest, "no_record")
    return record_file(await site_of(request).rooms.record(call.room, latest))


def _summary(game: AnyGame) -> dict[str, Any]:
    options = {option.id: msgspec.to_builtins(option) for option in game.options}
    for described in options.values():
        del described["id"]
        if not described["house_rule"]:
            del described["house_rule"]
    return {"id": game.id, "min_seats": game.min_seats, "max_seats": game.max_seats, "options": options}

"""The finished game behind `/r/{watch}/{number}`. Its link holds the watch code, so it gives away no seat."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request

from app.rooms.room import Room
from app.tables.refusal import NotFound, require
from app.web.pages.cookies import key_at
from app.web.render.table_info import Player, players_of
from app.web.site import site_of
from engine.record import Record
from engine.timeline import Timeline
from engine.values import Seat


@dataclass(frozen=True)
class FinishedGame:
    room: Room
    number: int
    record: Record

    @property
    def address(self) -> str:
        return f"/r/{self.room.table.watch}/{self.number}"

    @property
    def players(self) -> tuple[Player, ...]:
        return players_of(self.record)

    def seat_named(self, text: str) -> Seat | None:
        """The seat that an address names, if there is one."""
        return next((seat for seat in range(len(self.record.seats)) if str(seat) == text), None)

    async def timeline(self) -> Timeline:
        replays = self.room.services.replays
        return (await replays.of_record(self.room.table.watch, self.number, self.record)).timeline


async def _find(request: Request, watch: str, number: int) -> FinishedGame:
    room = await site_of(request).find(request, watch, lambda code: key_at(request, code), watch=True)
    finished = room.table.history.count
    require(finished, "no_record", NotFound)
    require(1 <= number <= finished, "no_such_record", NotFound)
    return FinishedGame(room, number, await site_of(request).rooms.record(room, number))


LinkedGame = Annotated[FinishedGame, Depends(_find)]

"""The finished game behind `/r/{watch}/{number}`. Its link holds the watch code, so it gives away no seat."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request

from app.review.reviews import Reviews
from app.rooms.pacer import Pacer
from app.rooms.room import Room
from app.tables.refusal import NotFound, require
from app.tables.sharing import members_on
from app.tables.table import Table
from app.web.identity import find_table
from app.web.pages.cookies import sent_secret
from app.web.render.table_info import Player, players_of
from app.web.site import site_of
from engine.game import AnyGame
from engine.record import Record
from engine.reviewing import AnyReview
from engine.timeline import Timeline
from engine.values import Seat


@dataclass(frozen=True)
class FinishedGame:
    room: Room
    number: int
    record: Record
    you: Seat | None  # the reader's seat in it
    reviews: Reviews

    @property
    def address(self) -> str:
        return f"/r/{self.room.table.watch}/{self.number}"

    @property
    def rules(self) -> AnyGame:
        return self.record.match.game

    @property
    def pacer(self) -> Pacer:
        return self.room.services.replays.pacer

    @property
    def players(self) -> tuple[Player, ...]:
        return players_of(self.record)

    def seat_named(self, text: str) -> Seat | None:
        """The seat that an address names, if there is one."""
        return next((seat for seat in range(len(self.record.seats)) if str(seat) == text), None)

    async def timeline(self) -> Timeline:
        replays = self.room.services.replays
        return (await replays.of_record(self.room.table.watch, self.number, self.record)).timeline

    async def review(self) -> AnyReview | None:
        """If someone has asked for it before. This begins no work."""
        return await self.reviews.stored(self.room.code, self.number, self.record)


async def _find(request: Request, watch: str, number: int) -> FinishedGame:
    site = site_of(request)
    room, identity = await find_table(request, watch, sent_secret(request), watch=True)
    finished = room.table.history.count
    require(finished, "no_record", NotFound)
    require(1 <= number <= finished, "no_such_record", NotFound)
    record = await site.rooms.record(room, number)
    return FinishedGame(room, number, record, _own_seat(room.table, record, identity.key), site.reviews)


def _own_seat(table: Table, record: Record, key: str | None) -> Seat | None:
    """A record knows people only by name. A device that several share has no seat of its own."""
    names = [table.members[member].name for member in members_on(table, key)]
    seats = (seat for seat, signed in enumerate(record.seats) if names == [signed.name] and not signed.bot)
    return next(seats, None)


LinkedGame = Annotated[FinishedGame, Depends(_find)]

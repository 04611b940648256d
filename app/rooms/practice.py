"""Opens a table at which one person plays against bots from a known position."""

from collections.abc import Sequence

import msgspec

from app.rooms.codes import key_of
from app.rooms.registry import RoomRegistry
from app.rooms.room import Room
from app.tables.commands.base import Caller
from app.tables.commands.card_sets import PutCards
from app.tables.commands.hosting import ChangeSettings
from app.tables.commands.practice import StartFrom
from app.tables.commands.seating import AddBot, Reseat
from app.tables.refusal import require
from engine.bots import Level
from engine.match import Match
from engine.values import Action, Seat, without

MOST_MOVES = 1000  # they are replayed whenever the table is loaded


async def open_practice(
    rooms: RoomRegistry,
    position: Match,
    seat: Seat,
    names: Sequence[str],
    secret: str,
    level: Level = "normal",
    advice: Action | None = None,
) -> Room:
    """The holder of the secret gets this seat and may ask for hints, of which `advice` is the first.

    Bots of this level get the other seats. `names` go by seat, and a bot without one gets its own.
    """
    require(position.result is None, "game_over")
    require(len(position.moves) <= MOST_MOVES, "too_long_to_try")
    setup = position.setup
    room = await rooms.open(position.game.id, setup.options, names[seat], secret)
    host = Caller(key_of(room.code, secret))
    await room.submit(ChangeSettings({"hints": True}), host)
    if setup.cards:
        await room.submit(PutCards(cards=setup.cards), host)
    for other in without(tuple(range(setup.seats)), seat):
        await room.submit(AddBot(level, names[other] if other < len(names) else ""), host)
    if seat != 0:
        await room.submit(Reseat(room.table.host, seat), host)
    moves = tuple((move.seat, msgspec.to_builtins(move.action)) for move in position.moves)
    advised = msgspec.UNSET if advice is None else msgspec.to_builtins(advice)
    await room.submit(StartFrom(setup.first_seat, setup.seed, moves=moves, advice=advised), host)
    return room

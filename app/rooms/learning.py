"""Opens the table behind "Learn with bots"."""

from app.rooms.codes import key_of
from app.rooms.practice import open_practice
from app.rooms.registry import RoomRegistry
from app.rooms.room import Room
from app.tables.commands.base import Caller
from app.tables.commands.guiding import FollowGuide
from app.tables.commands.hosting import ChangeSettings, Start
from app.tables.commands.seating import AddBot
from engine import registry
from engine.guide import LEARNER
from engine.match import Match, Setup
from engine.options import settle

_USUAL_SEATS = 3
_SETTINGS = ChangeSettings({"hints": True, "learning": True})


async def open_learning(rooms: RoomRegistry, game_id: str, name: str, secret: str) -> Room:
    """The game's guided game. If it has none, an ordinary one against easy bots, with hints."""
    game = registry.games().get(game_id)
    if game is None or (guide := game.guide) is None:
        return await _open_unguided(rooms, game_id, name, secret)
    setup = Setup(settle(game.options, dict(guide.options)), guide.seats, LEARNER, guide.seed)
    room = await open_practice(rooms, Match.begin(game, setup), LEARNER, [name], secret, "easy")
    for command in (FollowGuide(), _SETTINGS):
        await room.submit(command, Caller(key_of(room.code, secret)))
    return room


async def _open_unguided(rooms: RoomRegistry, game_id: str, name: str, secret: str) -> Room:
    room = await rooms.open(game_id, {}, name, secret)
    game, learner = room.table.game, Caller(key_of(room.code, secret))
    bots = [AddBot("easy")] * (min(max(_USUAL_SEATS, game.min_seats), game.max_seats) - 1)
    for command in (*bots, _SETTINGS, Start(first_seat=LEARNER)):
        await room.submit(command, learner)
    return room

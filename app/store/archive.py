"""What is kept of a table's past beside its log: a row for each finished game, and checkpoints."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import and_, bindparam, select

from app.store.database import Database
from app.store.schema import checkpoints, entries, finished_games

_LATEST = (
    select(checkpoints.c.seq, checkpoints.c.body)
    .where(checkpoints.c.code == bindparam("code"), checkpoints.c.format == bindparam("format"))
    .where(checkpoints.c.games < bindparam("before_game"))
    .order_by(checkpoints.c.seq.desc())
    .limit(1)
)
_ANY_GAME = 2**31 - 1


class GameRow(NamedTuple):
    code: str
    number: int
    seq: int
    body: str


class CheckpointRow(NamedTuple):
    code: str
    seq: int
    games: int
    format: str
    body: bytes


class Archive:
    """Writing raises `Conflict` if a table is gone. Writing the same row twice does no harm."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def add_games(self, rows: Sequence[GameRow]) -> None:
        if rows:
            new = self._database.insert(finished_games).on_conflict_do_nothing()
            await self._database.run(new, [row._asdict() for row in sorted(rows)])

    async def games(self, code: str, first: int, last: int) -> list[tuple[str, int]]:
        """The games with these numbers, the latest first, each with when it ended by the wall clock."""
        games = finished_games.c
        found = (
            select(games.body, entries.c.stored_at)
            .join(entries, and_(entries.c.code == games.code, entries.c.seq == games.seq))
            .where(games.code == code, games.number.between(first, last))
            .order_by(games.number.desc())
        )
        return [(row[0], row[1]) for row in await self._database.run(found)]

    async def add_checkpoints(self, rows: Sequence[CheckpointRow], *, keep_other_formats: bool) -> None:
        if rows:
            new = self._database.insert(checkpoints)
            changed = {"format": new.excluded.format, "body": new.excluded.body}
            same_format = checkpoints.c.format == new.excluded.format if keep_other_formats else None
            upsert = new.on_conflict_do_update(
                index_elements=["code", "seq"], set_=changed, where=same_format
            )
            await self._database.run(upsert, [row._asdict() for row in sorted(rows)])

    async def checkpoint(self, code: str, format: str, before_game: int | None) -> tuple[int, bytes] | None:
        """The latest in this format, or the latest from before the game of that number had ended."""
        wanted = {"code": code, "format": format, "before_game": before_game or _ANY_GAME}
        found = await self._database.run(_LATEST, [wanted])
        return (found[0][0], found[0][1]) if found else None

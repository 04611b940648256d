"""The reviews of finished games. They go when their table does."""

from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import select

from app.store.database import Conflict, Database
from app.store.schema import reviews


class ReviewKey(NamedTuple):
    code: str
    checksum: str  # of the game's record
    version: int  # of the analyser


class ReviewStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self, key: ReviewKey) -> str | None:
        found = await self._database.run(select(reviews.c.body).filter_by(**key._asdict()))
        return found[0][0] if found else None

    async def write(self, key: ReviewKey, body: str) -> None:
        """It takes the place of an earlier version's review of that record, never of a later one's."""
        new = self._database.insert(reviews).values(**key._asdict(), body=body)
        changed = {"version": key.version, "body": body}
        not_later = reviews.c.version <= key.version
        with suppress(Conflict):  # the table has been deleted meanwhile
            await self._database.run(
                new.on_conflict_do_update(index_elements=["code", "checksum"], set_=changed, where=not_later)
            )

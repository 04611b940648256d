"""Puts a batch of rows into `entries`, all or none."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import asyncpg
from sqlalchemy import insert

from app.store.database import DRIVER_ERRORS, Conflict, Database, Unavailable, cause
from app.store.schema import entries

Row: TypeAlias = tuple[str, int, int, int, str]

_COLUMNS = ("code", "seq", "nonce", "stored_at", "body")
_FROM_ARRAYS = f"""
    INSERT INTO entries ({", ".join(_COLUMNS)})
    SELECT * FROM unnest($1::text[], $2::integer[], $3::bigint[], $4::bigint[], $5::text[])
"""


class Inserter:
    """On Postgres it has a connection of its own: a move never waits for the pool, nor pays for it."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._connection: Any = None

    async def insert(self, rows: Sequence[Row]) -> None:
        """Raises `Conflict` or `Unavailable`. One call at a time."""
        if not self._database.is_postgres:
            await self._database.run(insert(entries), [dict(zip(_COLUMNS, row, strict=True)) for row in rows])
            return
        try:
            self._connection = self._connection or await self._database.connect_directly()
            await self._connection.execute(_FROM_ARRAYS, *zip(*rows, strict=True))
        except asyncpg.IntegrityConstraintViolationError:
            raise Conflict from None
        except DRIVER_ERRORS as error:
            self.hang_up()
            raise Unavailable(cause(error)) from None

    def hang_up(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            connection.terminate()

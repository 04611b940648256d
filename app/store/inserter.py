"""Puts a batch of rows into `entries`, all or none."""

from collections.abc import Sequence
from typing import Any

import asyncpg
import msgspec
from msgspec import Struct
from sqlalchemy import insert

from app.store.database import DRIVER_ERRORS, Conflict, Database, Unavailable, cause
from app.store.schema import entries


class Row(Struct, gc=False):
    code: str
    seq: int
    nonce: int
    stored_at: int
    body: str


# Named, so that a column added by a later migration gets its default.
_COLUMNS = ", ".join(Row.__struct_fields__)
_FROM_JSON = (
    f"INSERT INTO entries ({_COLUMNS}) SELECT {_COLUMNS} FROM json_populate_recordset(NULL::entries, $1)"
)


class Inserter:
    """On Postgres without a pooler it has a connection of its own, so that no move waits for the pool."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._connection: Any = None

    async def insert(self, rows: Sequence[Row]) -> None:
        """Raises `Conflict` or `Unavailable`. One call at a time."""
        if not self._database.is_postgres or self._database.behind_pooler:
            await self._database.run(insert(entries), msgspec.to_builtins(rows))
            return
        try:
            self._connection = self._connection or await self._database.connect_directly()
            await self._connection.execute(_FROM_JSON, msgspec.json.encode(rows).decode())
        except asyncpg.IntegrityConstraintViolationError:
            raise Conflict from None
        except DRIVER_ERRORS as error:
            self.disconnect()
            raise Unavailable(cause(error)) from None

    def disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            connection.terminate()

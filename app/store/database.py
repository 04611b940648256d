"""A connection pool to SQLite or Postgres, from a URL as people write it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import asyncpg
from sqlalchemy import BigInteger, ColumnElement, Executable, Table, event, exc, literal_column
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

POOL_SIZE = 4  # the writer and the news have one connection more each
TIMEOUT_SECONDS = 5  # seconds, after which a silent database counts as away
_CHUNK = 5000  # values in one IN list; both drivers stop at 32,767

DRIVER_ERRORS = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)


class CannotStart(Exception):
    """The database cannot be used. The message says why, in one line and without the password."""


class Unavailable(Exception):
    """The database is away or cannot write. A write may or may not have happened."""


class Conflict(Exception):
    """A key is taken, or the row's table is gone."""


class Database:
    def __init__(self, url: str) -> None:
        self.url = url
        self.is_postgres = url.startswith(("postgresql://", "postgres://"))
        self.engine = self._postgres() if self.is_postgres else _sqlite(url)

    async def run(
        self, statement: Executable, rows: Sequence[Mapping[str, Any]] | None = None
    ) -> Sequence[Any]:
        """Run one statement, all or nothing. No lock outlives it, so a frozen server holds up no other."""
        try:
            async with self.engine.begin() as connection:
                result = await connection.execute(statement, rows)
                return result.all() if result.returns_rows else ()
        except exc.IntegrityError:
            raise Conflict from None
        except (exc.DBAPIError, exc.TimeoutError, *DRIVER_ERRORS) as error:
            raise Unavailable(cause(error)) from None

    @property
    def now(self) -> ColumnElement[int]:
        """The database's own time, which all servers share."""
        seconds = (
            "extract(epoch from statement_timestamp())"
            if self.is_postgres
            else "(julianday('now') - 2440587.5) * 86400"
        )
        return literal_column(f"cast({seconds} * 1000 as bigint)", BigInteger)

    def insert(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        """An insert that knows `on_conflict_do_update`."""
        return postgresql.insert(table) if self.is_postgres else sqlite.insert(table)

    async def connect_directly(self) -> Any:
        # asyncpg reads the URL itself: SQLAlchemy's dialect fails on `?sslmode=`.
        return await asyncpg.connect(self.url, timeout=TIMEOUT_SECONDS, command_timeout=TIMEOUT_SECONDS)

    def _postgres(self) -> AsyncEngine:
        return create_async_engine(
            "postgresql+asyncpg://",
            async_creator=self.connect_directly,
            isolation_level="AUTOCOMMIT",
            pool_size=POOL_SIZE,
            max_overflow=0,
            pool_timeout=TIMEOUT_SECONDS,
            hide_parameters=True,
        )


def _sqlite(url: str) -> AsyncEngine:
    name = url.removeprefix("sqlite:///")
    if name in (url, "", ":memory:"):
        raise CannotStart(
            "the database URL must be sqlite:///relative/file, sqlite:////absolute/file "
            "or postgresql://user:password@host/name"
        )
    path = Path(name).expanduser()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CannotStart(f"cannot create the database's folder {path.parent}: {error.strerror}") from None
    # One connection: SQLite has one writer, and waiting in the pool is fairer than waiting on its lock.
    engine = create_async_engine(
        f"sqlite+aiosqlite:///{path}",
        pool_size=1,
        max_overflow=0,
        pool_timeout=TIMEOUT_SECONDS,
        hide_parameters=True,
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        cursor = connection.cursor()
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    return engine


def cause(error: BaseException) -> str:
    """The driver's first line. Later ones may quote a row, and rows hold seeds."""
    original = getattr(error, "orig", None) or error
    return str(original).partition("\n")[0] or type(original).__name__


def in_chunks(values: Sequence[str]) -> Iterator[list[str]]:
    remaining = iter(values)
    while chunk := list(islice(remaining, _CHUNK)):
        yield chunk

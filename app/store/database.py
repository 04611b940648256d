"""A connection pool to SQLite or Postgres, from a URL as people write it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import asyncpg
from sqlalchemy import BigInteger, ColumnElement, Executable, Select, Table, event, exc, literal_column
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

# Reads have a pool of their own, so that the clock and the moves never queue behind them. On Postgres the
# moves and the notifier have one more connection each.
POOL_SIZE = 2
TIMEOUT_SECONDS = 5  # seconds, after which a silent database counts as away
POOL_TIMEOUT_SECONDS = 5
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
        # SQLite has one writer, and waiting in the pool is fairer than waiting on its lock.
        self.engine = self._postgres() if self.is_postgres else _sqlite(url, connections=1)
        self._readers = self._postgres() if self.is_postgres else _sqlite(url, connections=POOL_SIZE)
        self._answered: Counter[AsyncEngine] = Counter()

    async def run(
        self, statement: Executable, rows: Sequence[Mapping[str, Any]] | None = None
    ) -> Sequence[Any]:
        """Run one statement, all or nothing. No lock outlives it, so a frozen server holds up no other."""
        engine = self._readers if isinstance(statement, Select) else self.engine
        while True:
            answered = self._answered[engine]
            try:
                async with engine.begin() as connection:
                    result = await connection.execute(statement, rows)
                    self._answered[engine] += 1
                    return result.all() if result.returns_rows else ()
            except exc.IntegrityError:
                raise Conflict from None
            except exc.TimeoutError as error:
                # No connection came free. If others were answered meanwhile, the pool is only busy.
                if self._answered[engine] == answered:
                    raise Unavailable(cause(error)) from None
            except (exc.DBAPIError, *DRIVER_ERRORS) as error:
                raise Unavailable(cause(error)) from None

    async def close(self) -> None:
        await self._readers.dispose()
        await self.engine.dispose()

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
            pool_timeout=POOL_TIMEOUT_SECONDS,
            hide_parameters=True,
        )


def _sqlite(url: str, connections: int) -> AsyncEngine:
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
    engine = create_async_engine(
        f"sqlite+aiosqlite:///{path}",
        pool_size=connections,
        max_overflow=0,
        pool_timeout=POOL_TIMEOUT_SECONDS,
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

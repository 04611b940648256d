"""Working behind a pooler such as PgBouncer, which lends a session of Postgres for one transaction only."""

from typing import Any

import asyncpg

# A prepared statement belongs to a session. So each is unnamed, and made in the transaction that runs it.
FOR_ASYNCPG = {"statement_cache_size": 0}
FOR_SQLALCHEMY = {"prepared_statement_cache_size": 0, "prepared_statement_name_func": lambda: ""}

# Such a transaction takes several messages. A server that freezes between them must not keep its locks.
LIMIT_TRANSACTION = "SET LOCAL idle_in_transaction_session_timeout = '2s'"


async def shares_sessions(arguments: dict[str, Any]) -> bool:
    """Whether connections made with these arguments take turns on the same sessions."""
    first = await asyncpg.connect(**arguments | FOR_ASYNCPG)
    try:
        # Postgres names the session's process as it greets. Anything in between makes up a number.
        if (session := await _session_of(first)) == first.get_server_pid():
            return False
        second = await asyncpg.connect(**arguments | FOR_ASYNCPG)
        try:
            # A pooler lends either the session that came back last, or each in its turn.
            for _ in range(3):
                if await _session_of(first) != session or await _session_of(second) == session:
                    return True
            return False
        finally:
            await second.close()
    finally:
        await first.close()


async def _session_of(connection: Any) -> int:
    async with connection.transaction():
        return int(await connection.fetchval("SELECT pg_backend_pid()"))

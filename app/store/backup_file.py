"""A backup is a SQLite database, whichever kind it was taken from. This writes and checks such files."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection, NullPool, create_engine, exc

_SQLITE, _PG_DUMP = b"SQLite format 3\0", (b"PGDMP", b"--\n-- PostgreSQL")


class BackupFailed(Exception):
    """A backup or a restore was not made. The message says why, in one line."""


def with_side_files(path: Path) -> list[Path]:
    """A SQLite database, and the files that lie beside it while it is open."""
    return [Path(f"{path}{ending}") for ending in ("", "-wal", "-shm", "-journal")]


def is_open(path: Path) -> bool:
    """By a server, or by one that crashed. Its latest changes are then in the other file."""
    return Path(f"{path}-wal").exists()


@contextmanager
def connected(path: Path, access: str) -> Iterator[Connection]:
    """Never creates the file. `access` is an option of SQLite's, such as `mode=rw`."""
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?{access}", uri=True)) as opened:
        engine = create_engine("sqlite://", creator=lambda: opened, poolclass=NullPool, hide_parameters=True)
        with engine.connect() as connection:
            yield connection


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """An empty file that only its owner can read. It takes the place of `path` once it is whole on disk."""
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name[:100]}.", suffix=".part")
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield Path(name)
            os.fsync(file)
        Path(name).replace(path)
    finally:
        for leftover in with_side_files(Path(name)):
            leftover.unlink(missing_ok=True)
    with suppress(OSError):  # not every system can sync a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


@contextmanager
def checked(path: Path) -> Iterator[Connection]:
    """Open a backup for reading, at one moment, if it is an undamaged SQLite file."""
    if not path.is_file():
        raise BackupFailed(f"{path} is not a file" if path.exists() else f"there is no file {path}")
    with path.open("rb") as file:
        start = file.read(len(_SQLITE))
    if start.startswith(_PG_DUMP):
        raise BackupFailed(f"{path} was made by pg_dump. Restore it with pg_restore or psql")
    if start != _SQLITE:
        raise BackupFailed(f"{path} is not a backup of Tablée" if start else f"{path} is empty")
    # Unless it is told that nothing can change, SQLite puts files beside one that it only reads.
    with connected(path, "mode=ro" if is_open(path.resolve()) else "immutable=1") as connection:
        connection.exec_driver_sql("BEGIN")
        if not _is_whole(connection, path):
            raise BackupFailed(f"{path} is damaged or cut short")
        yield connection


def _is_whole(connection: Connection, path: Path) -> bool:
    try:
        verdict = connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar()
    except exc.DatabaseError:
        return False
    # SQLite reads the missing end of a last page as zeros, and may find no fault in them.
    page_size = connection.exec_driver_sql("PRAGMA page_size").scalar_one()
    return bool(verdict == "ok" and path.stat().st_size % page_size == 0)

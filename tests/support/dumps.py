"""Databases as files: a SQLite file as it is, and Postgres as `pg_dump` writes it."""

import asyncio
import re
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import asyncpg

_NO_CONTENT = re.compile(r"$|--$|-- |\\|SET ")  # comments, and what differs between versions of Postgres


def kind_of(url):
    return "sqlite" if url.startswith("sqlite") else "postgres"


def dump(url, stem, postgres):
    if kind_of(url) == "sqlite":
        _file(url, stem).unlink(missing_ok=True)
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as database:
            database.execute("VACUUM INTO ?", [str(_file(url, stem))])
        return
    script = postgres.run("pg_dump", "--no-owner", "--rows-per-insert=1000", url)
    lines = (line for line in script.splitlines() if not _NO_CONTENT.match(line))
    _file(url, stem).write_text("\n".join(lines) + "\n", "utf-8")


def load(url, stem):
    """Into an empty database."""
    if kind_of(url) == "sqlite":
        shutil.copy(_file(url, stem), url.removeprefix("sqlite:///"))
        return

    async def run():
        connection = await asyncpg.connect(url)
        await connection.execute(_file(url, stem).read_text("utf-8"))
        await connection.close()

    with ThreadPoolExecutor(1) as thread:  # Playwright keeps a loop running in this one
        thread.submit(asyncio.run, run()).result()


def _file(url, stem):
    return stem.with_name(stem.name + {"sqlite": ".sqlite3", "postgres": ".postgres.sql"}[kind_of(url)])

"""What an operator types at a shell."""

import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import psutil

from tests.support.postgres import programs
from tests.support.process import TABLEE, environment

CHECKOUT = Path(__file__).parents[2]


def run(*command, **options):
    """Its output. It must succeed."""
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def complaint(*arguments, **variables):
    """The one line with which `tablee` gives up."""
    done = subprocess.run(
        [TABLEE, *arguments], env=environment(**variables), capture_output=True, encoding="utf-8", timeout=60
    )
    assert done.returncode != 0
    assert done.stdout == ""
    assert len(done.stderr.splitlines()) == 1, done.stderr
    return done.stderr


def link(server, **headers):
    opened = server.http.post("/api/tables", json={"game": "garcon", "name": "Zoë"}, headers=headers)
    return opened.json()["url"]


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def sql(url, statement):
    """The first column of the answer, as text."""
    if url.startswith("postgres"):
        return run(programs() / "psql", url, "-XqAtc", statement).splitlines()
    with closing(sqlite3.connect(url.removeprefix("sqlite:///"), isolation_level=None)) as database:
        return [str(row[0]) for row in database.execute(statement)]

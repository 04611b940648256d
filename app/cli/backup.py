"""`tablee backup` and `tablee restore`."""

import argparse
import asyncio
import logging
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from app.cli.flags import Parser
from app.cli.modes import settings_for
from app.store.backup import back_up, restore
from app.store.backup_file import BackupFailed
from app.store.database import CannotStart

_DESCRIPTIONS = {
    "backup": "Save the whole database in one file, even while people play. The file is a SQLite database. "
    "An older file of that name is replaced, once the new one is whole.",
    "restore": "Fill an empty database, SQLite or Postgres, from a backup or a server's SQLite file.",
}


def main(command: str, words: Sequence[str]) -> None:
    flags = vars(_parser(command).parse_args(words))
    file = flags.pop("file")
    url = settings_for(flags).database_url
    logging.basicConfig(level=logging.WARNING, format="tablee: %(message)s")
    # Told to end, it clears up as it does after Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        count = asyncio.run((back_up if command == "backup" else restore)(url, file))
    except (BackupFailed, CannotStart) as error:
        sys.exit(f"tablee: {error}")
    tables = "1 table" if count == 1 else f"{count} tables"
    print(f"Saved {tables} in {file}" if command == "backup" else f"Restored {tables} from {file}")


def _parser(command: str) -> Parser:
    flags = Parser(
        prog=f"tablee {command}", description=_DESCRIPTIONS[command], argument_default=argparse.SUPPRESS
    )
    flags.add_argument("file", type=Path, metavar="FILE")
    flags.add_argument(
        "--database",
        dest="database_url",
        metavar="URL",
        help="as for the server (default: TABLEE_DATABASE_URL, or SQLite in your data folder)",
    )
    flags.add_argument("--platform", action="store_true", help="on a hosting service: take DATABASE_URL")
    return flags

"""Writing fitted numbers as a module of the engine."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from textwrap import wrap
from types import ModuleType
from typing import Any


def write_entries(module: ModuleType, about: str, script: str, head: str, entries: Iterable[str]) -> None:
    """The module holds one dictionary. `head` is the code before it, and `entries` are its lines."""
    lines = [f'"""{about}\n\nWritten by `python -m scripts.review.{script}`. Do not edit.\n"""\n']
    lines += ["# fmt: off", f"{head} = {{", *(f"    {entry}" for entry in entries), "}", ""]
    assert module.__file__ is not None
    Path(module.__file__).write_text("\n".join(lines))


def rows_of(table: Mapping[Any, Iterable[object]]) -> list[str]:
    """Entries that begin each row on a new line."""
    entries = []
    for key, rows in table.items():
        lines = [line for row in rows for line in wrap(f"    {row!r},", 106, subsequent_indent=" " * 5)]
        entries += [f"{key!r}: (".replace("'", '"'), *lines, "),"]
    return entries

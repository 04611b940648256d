"""The first entry of a log."""

from typing import Any

import msgspec

from app.tables.commands.base import SYSTEM, Command
from app.tables.commands.seating import Join
from app.tables.history import History
from app.tables.settings import TableSettings
from app.tables.table import Table
from engine import record, registry


class Open(Command, frozen=True, tag="open", omit_defaults=True):
    """A new table, with its host on seat 0."""

    watch: str
    game: str
    rules: int
    options: dict[str, str | int]
    name: str
    key: str
    settings: dict[str, bool | int | str] = {}

    def table(self) -> Table:
        game, settings = (
            registry.version(self.game, self.rules),
            msgspec.convert(self.settings, TableSettings),
        )
        empty = Table(self.watch, game, self.options, settings=settings)
        return Join(self.name, True, self.key).apply(empty, SYSTEM, 0)


class ImportRecord(Command, frozen=True, tag="exhibit"):
    """A record that someone brought, kept so that its replay has a link. Nobody can sit at it."""

    watch: str
    file: dict[str, Any]

    def table(self, brought: record.Record | None = None) -> Table:
        """The file is replayed here, unless the caller has done that already."""
        brought = brought or record.from_json(self.file)
        game, options = brought.match.game, brought.match.setup.options
        return Table(self.watch, game, options, record=brought, history=History().with_game(game.id))

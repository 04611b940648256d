"""Turns this process into a later release, with the changes that a developer would make in the source.

Release n has n more commands, `toast_1` and so on, as many more columns in `entries`, and its own format of
checkpoints. Importing this adds the call that sends them, so only a server's process may.
"""

import shutil
from functools import cache, reduce
from operator import or_

import msgspec
from alembic.script import ScriptDirectory
from msgspec.structs import replace

from app.paths import MIGRATIONS
from app.store import migrate
from app.tables import checkpoint, entries
from app.tables.commands.base import Command
from app.web.api import routes
from app.web.api.call import TableCall

_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "{revision}", "{before}"

def upgrade():
    op.add_column("entries", sa.Column("{revision}", sa.Integer, nullable=False, server_default="7"))
"""


class _Toast(Command, frozen=True):
    def apply(self, table, by, at):
        return replace(table, name=self.tag)


@cache
def toast(number):
    return msgspec.defstruct(f"Toast{number}", [], bases=(_Toast,), tag=f"toast_{number}", frozen=True)


def _decoder(release):
    commands = reduce(or_, map(toast, range(1, release + 1)), entries.Storable)
    return msgspec.json.Decoder(msgspec.defstruct("Entry", [("command", commands)], bases=(entries.Entry,)))


def become(release, folder):
    """`folder` is for its migrations."""
    entries._DECODER = _decoder(release)
    entries.Entry = entries._DECODER.type
    checkpoint.FORMAT = f"later_{release}"
    migrate.MIGRATIONS = _migrations(release, folder)


@routes.router.post("/tables/{code}/toasts/{number}", status_code=204)
async def raise_a_toast(number: int, call: TableCall) -> None:
    await call.room.submit(toast(number)(), call.caller)


def _migrations(release, folder):
    shutil.copytree(MIGRATIONS, folder, dirs_exist_ok=True)
    before = ScriptDirectory(MIGRATIONS).get_current_head()
    for revision in (f"later_{number}" for number in range(1, release + 1)):
        (folder / "versions" / f"{revision}.py").write_text(
            _MIGRATION.format(revision=revision, before=before)
        )
        before = revision
    return folder

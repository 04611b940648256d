"""How long a table's log may grow in one evening. Its end is kept for what lets the running game finish."""

from app.tables.commands.base import Command
from app.tables.commands.chat import React, Say
from app.tables.commands.claiming import TakeSeatBack
from app.tables.commands.devices import MoveSeat
from app.tables.commands.hosting import Start
from app.tables.folded_log import FoldedLog
from app.tables.members import Member
from app.tables.refusal import Refusal, require
from app.tables.table import Table

FOR_SPECTATORS = 30_000
FOR_TALK_AND_NEW_GAMES = 40_000
FOR_PLAY = 50_000
FOR_ALL_EVENINGS = 5_000_000  # beyond it, no game begins


def check_room_for(command: Command, sender: Member | None, log: FoldedLog, after: Table) -> None:
    """`after` is the table that the command gives."""
    require(log.seq < FOR_ALL_EVENINGS or not isinstance(command, Start), "log_full")
    if log.evening_length(after) >= _longest_evening(command, log.table, sender):
        raise Refusal("log_full", wording="evening_full")


def _longest_evening(command: Command, table: Table, sender: Member | None) -> int:
    plays = sender is not None and (sender.id in table.seats or sender.id == table.host)
    if not plays and not isinstance(command, (MoveSeat, TakeSeatBack)):
        return FOR_SPECTATORS
    return FOR_TALK_AND_NEW_GAMES if isinstance(command, (Say, React, Start)) else FOR_PLAY

"""How long a table's log may grow. Its end is kept for what lets the running game finish."""

from app.tables.commands.base import Command
from app.tables.commands.chat import React, Say
from app.tables.commands.claiming import TakeSeatBack
from app.tables.commands.devices import MoveSeat
from app.tables.commands.hosting import Start
from app.tables.table import Member, Table

FOR_SPECTATORS = 30_000
FOR_TALK_AND_NEW_GAMES = 40_000
FOR_PLAY = 50_000


def longest_log(command: Command, table: Table, sender: Member | None) -> int:
    plays = sender is not None and (sender.id in table.seats or sender.id == table.host)
    if not plays and not isinstance(command, (MoveSeat, TakeSeatBack)):
        return FOR_SPECTATORS
    return FOR_TALK_AND_NEW_GAMES if isinstance(command, (Say, React, Start)) else FOR_PLAY

"""The stored format: one command to an entry, and the fold that makes a table of them."""

import json
from hashlib import blake2b
from typing import TypeAlias

import msgspec

from app.rooms.commands import devices, hosting, house, opening, playing, seating, talking
from app.rooms.commands.base import Command
from app.rooms.table import MemberId, Table
from engine.values import Value

FORMAT = 1

# What a client may send.
Sendable: TypeAlias = (
    playing.Play | playing.Lodge | playing.StandIn | playing.Ready
    | seating.Join | seating.Sit | seating.AddBot | seating.Rename | seating.Leave
    | seating.Unseat | seating.Remove | seating.Reseat
    | hosting.ChooseGame | hosting.SetOptions | hosting.SetFirst | hosting.SetHouse | hosting.Start
    | hosting.Pause | hosting.Resume | hosting.ToLobby | hosting.MakeHost
    | devices.ClaimSeat | devices.AnswerClaim
    | talking.Say | talking.React
)  # fmt: skip

_Storable: TypeAlias = (
    Sendable
    | opening.Open | opening.Exhibit | devices.OfferSeat | devices.MoveSeat
    | house.TimeUp | house.BotPlay | house.WindUp | house.WelcomeBack | house.PassHosting
)  # fmt: skip


class Entry(Value, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    format: int
    at: int  # on the play clock
    by: MemberId
    command: _Storable
    # The sender's own id, and a hash of what they sent, so that a repeat is known after a restart.
    id: str | None = None
    digest: str | None = None


_DECODER = msgspec.json.Decoder(Entry)
_SORTED = msgspec.json.Encoder(order="deterministic")


def encode(entry: Entry) -> str:
    text = msgspec.json.encode(entry).decode()
    return text if text.isascii() else json.dumps(msgspec.to_builtins(entry), separators=(",", ":"))


def decode(body: str) -> Entry:
    entry = _DECODER.decode(body)
    if entry.format > FORMAT:
        raise LookupError(f"entry format {entry.format} is newer than this release")
    return entry


def digest(command: Command) -> str:
    return blake2b(_SORTED.encode(command), digest_size=8).hexdigest()


def first_table(entry: Entry) -> Table:
    if not isinstance(entry.command, opening.Open | opening.Exhibit):
        raise LookupError("the log does not begin with an opening")
    return entry.command.table()


def fold(table: Table, entry: Entry) -> Table:
    return entry.command.apply(table, entry.by, entry.at)

"""The stored format: one command to an entry, and the fold that makes a table of them."""

import json
from hashlib import blake2b
from typing import TypeAlias

import msgspec
from msgspec.structs import replace

from app.tables import absence
from app.tables.commands import (
    card_sets,
    chat,
    claiming,
    devices,
    guiding,
    hosting,
    linking,
    naming,
    opening,
    planning,
    playing,
    practice,
    seating,
    shared_device,
    slow,
    system,
)
from app.tables.commands.base import Command
from app.tables.members import MemberId
from app.tables.table import Table
from engine.values import Value

FORMAT = 1

# The commands of the first release: those that a client may send, and those that only the server makes.
_FirstSendable: TypeAlias = (
    playing.Play | playing.Premove | playing.StandIn | playing.Ready
    | seating.Join | seating.Sit | seating.AddBot | seating.Rename | seating.Leave
    | seating.Unseat | seating.Remove | seating.Reseat
    | hosting.ChooseGame | hosting.SetOptions | hosting.SetFirst | hosting.ChangeSettings | hosting.Start
    | hosting.Pause | hosting.Resume | hosting.ToLobby | hosting.MakeHost
    | claiming.ClaimSeat | claiming.AnswerClaim
    | chat.Say | chat.React
)  # fmt: skip
FirstStorable: TypeAlias = (
    _FirstSendable
    | opening.Open | opening.ImportRecord | devices.OfferSeat | devices.MoveSeat
    | system.TimeUp | system.BotPlay | system.RestartTimer | system.EndStandIn | system.PassHosting
)  # fmt: skip

# A new command is added here.
Sendable: TypeAlias = (
    _FirstSendable | claiming.WithdrawClaim | claiming.TakeSeatBack | shared_device.AddToDevice
    | naming.NameTable | planning.ChangePlan
    | practice.TakeBack | practice.SameDeal | practice.NextLevel | slow.ComeBack
    | card_sets.ChooseBuiltInSet | card_sets.ChoosePreset
    | guiding.ReadOn | guiding.LeaveGuide | guiding.FullGame
)  # fmt: skip
Storable: TypeAlias = (
    Sendable | FirstStorable | card_sets.PutCards
    | claiming.OpenClaim | claiming.Vouch | claiming.GrantClaim | claiming.EndClaim
    | chat.AddReactions | system.ReturnHosting | shared_device.StartHourglass
    | slow.Remind | slow.MarkSilent | slow.NoteVisit
    | linking.ReplaceKey | linking.AddKey | linking.DropKey
    | guiding.FollowGuide | guiding.SkipTimer | practice.StartFrom
)  # fmt: skip


class Entry(Value, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    format: int
    at: int  # on the play clock
    by: MemberId
    command: Storable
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
    if not isinstance(entry.command, opening.Open | opening.ImportRecord):
        raise LookupError("the log does not begin with an opening")
    table = entry.command.table()
    return _with_sign_of_life(replace(table, history=replace(table.history, last_began=entry.at)), entry)


def fold(table: Table, entry: Entry) -> Table:
    return _with_sign_of_life(entry.command.apply(table, entry.by, entry.at), entry)


def _with_sign_of_life(table: Table, entry: Entry) -> Table:
    return absence.heard_from(table, entry.by, entry.at) if table.over_days else table

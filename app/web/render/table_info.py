"""Who is at a table and how it is set up, as the pages show it. It seldom changes with a move."""

from operator import attrgetter
from typing import Literal, TypeAlias

from app.rooms.snapshot import RoomSnapshot
from app.tables.table import Claim, Member, MemberId, Status, Table, TableSettings
from app.tables.text import initial
from engine.bots import Level
from engine.game import AnyGame
from engine.record import Record
from engine.values import Seat, Value

# By the room's link, by the watch-only link, or by a seat's own address, which shows no code.
LinkKind: TypeAlias = Literal["t", "w", "s"]


class Player(Value, frozen=True):
    seat: Seat
    name: str
    initial: str
    bot: bool = False
    away: bool = False
    replaced: bool = False  # a bot plays for this person


class SeatInfo(Value, frozen=True):
    """A player, with what only the lobby and the menus need."""

    player: Player
    member: MemberId
    level: Level | None
    host: bool
    left: bool
    ready: bool
    wins: int


class TableInfo(Value, frozen=True):
    code: str
    watch: str
    game: AnyGame
    options: tuple[tuple[str, str | int], ...]
    settings: TableSettings
    first: MemberId | None
    status: Status
    paused: bool
    host: str
    players: tuple[Player, ...]
    seats: tuple[SeatInfo, ...]
    claims: tuple[tuple[str, Player], ...]
    finished: tuple[AnyGame, ...]

    @property
    def free_seats(self) -> int:
        return self.game.max_seats - sum(not seat_info.left for seat_info in self.seats)


class Visit(Value, frozen=True):
    """How a page came to the table."""

    language: str
    origin: str
    link_kind: LinkKind
    tv: bool


class ViewerRole(Value, frozen=True):
    """All viewers who get the same page. It names no spectator, so that they share one."""

    visit: Visit
    seat: Seat | None = None
    host: bool = False
    named: bool = False
    removed: bool = False
    may_return: bool = False  # left their seat in mid-game
    sees_spectator_chat: bool = True
    claim: str | None = None  # the word under which this device asks for a seat


_SOURCES = attrgetter(
    "members", "keys", "seats", "host", "ready", "claims", "first",
    "game", "options", "settings", "status", "paused_at", "records",
)  # fmt: skip


def info_of(snapshot: RoomSnapshot) -> TableInfo:
    sources = (_SOURCES(snapshot.table), snapshot.present)
    known = snapshot.room_cache.get("info")
    if known is None or known[0] != sources:
        known = snapshot.room_cache["info"] = (sources, _info(snapshot))
    info: TableInfo = known[1]
    return info


def role_of(table: Table, visit: Visit, key: str | None) -> ViewerRole:
    member = table.member_with(key)
    seat = table.seat_of(member)
    if visit.tv or (visit.link_kind == "w" and seat is not None):
        # The players can see the big screen, so it does not show what spectators say.
        return ViewerRole(visit, sees_spectator_chat=False)
    claim = next((claim.word for claim in table.claims if claim.key == key), None)
    if member is None:
        return ViewerRole(visit, claim=claim)
    invited = visit.link_kind != "w" and not member.removed
    return ViewerRole(
        visit,
        seat,
        host=invited and member.id == table.host,
        named=True,
        removed=member.removed,
        may_return=invited and member.left and member.id in table.seats,
        sees_spectator_chat=seat is None,
        claim=claim,
    )


def players_of(record: Record) -> tuple[Player, ...]:
    return tuple(Player(seat, who.name, initial(who.name), who.bot) for seat, who in enumerate(record.seats))


def _info(snapshot: RoomSnapshot) -> TableInfo:
    table = snapshot.table
    seats = tuple(_seat_info(snapshot, seat, member) for seat, member in enumerate(table.seated))

    def asked_for(claim: Claim) -> Player:
        return seats[table.seats.index(claim.member)].player

    return TableInfo(
        snapshot.code,
        table.watch,
        table.game,
        tuple(table.options.items()),
        table.settings,
        table.first,
        table.status,
        paused=table.paused_at is not None,
        host=table.members[table.host].name,
        players=tuple(seat_info.player for seat_info in seats),
        seats=seats,
        claims=tuple((claim.word, asked_for(claim)) for claim in table.claims),
        finished=tuple(record.match.game for record in table.records),
    )


def _seat_info(snapshot: RoomSnapshot, seat: Seat, member: Member) -> SeatInfo:
    table, bot = snapshot.table, member.level is not None
    away = not bot and (member.left or member.id not in snapshot.present)
    player = Player(seat, member.name, initial(member.name), bot, away, not bot and member.automated)
    return SeatInfo(
        player,
        member.id,
        member.level,
        member.id == table.host,
        member.left,
        member.id in table.ready,
        member.wins,
    )

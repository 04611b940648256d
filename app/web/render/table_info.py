"""Who is at a table and how it is set up, as the pages show it. It seldom changes with a move."""

from operator import attrgetter
from typing import Literal, TypeAlias

from msgspec.structs import replace

from app.rooms.snapshot import RoomSnapshot
from app.tables import absence, claims
from app.tables.commands import practice
from app.tables.members import Claim, ClaimOutcome, Member, MemberId
from app.tables.settings import BotPace, TableSettings
from app.tables.sharing import keys_on, main_key, members_on
from app.tables.table import ChosenSet, Status, Table
from app.tables.text import initial
from app.web.render.cache import ByIdentity
from engine.bots import Level
from engine.game import AnyGame
from engine.record import Record
from engine.values import Seat, Value

# By the room's link, by the watch-only link, or by a seat's own address, which shows no code.
LinkKind: TypeAlias = Literal["t", "w", "s"]

_FORMER_PLAYERS_OFFERED = 8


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
    here: bool  # connected. Over days, someone who is not is still not away


class ClaimInfo(Value, frozen=True):
    word: str
    name: str  # of the seat's owner
    nobody_to_ask: bool
    wants_second: bool  # the host has agreed, and the word of one more player is missing


class SoloInfo(Value, frozen=True):
    """What is offered to someone who plays alone against bots."""

    may_take_back: bool
    may_deal_again: bool
    next_level: Level | None


class TableInfo(Value, frozen=True):
    code: str
    watch: str
    rules: ByIdentity[AnyGame]
    options: tuple[tuple[str, str | int], ...]
    chosen_set: ChosenSet | None
    settings: TableSettings
    first: MemberId | None
    status: Status
    paused: bool
    host: str
    players: tuple[Player, ...]
    seats: tuple[SeatInfo, ...]
    claims: tuple[ClaimInfo, ...]
    claimable: tuple[tuple[MemberId, str], ...]  # those away whom a device may claim to be
    name: str
    finished: int  # how many games
    recent: tuple[str, ...]  # the ids of the last few of them
    bot_pace: BotPace
    practice: bool
    lesson: bool  # the game began as a guided one
    solo: SoloInfo | None

    @property
    def game(self) -> AnyGame:
        return self.rules.value

    @property
    def surplus(self) -> tuple[SeatInfo, ...]:
        """Who must stand up for a game with fewer seats: bots, then those away, then the last to sit."""
        guests = [seat_info for seat_info in reversed(self.seats) if not seat_info.host]
        guests.sort(key=lambda seat_info: (not seat_info.player.bot, not seat_info.player.away))
        return tuple(guests[: max(-self.free_seats, 0)])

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
    claim_outcome: ClaimOutcome | None = None
    asked_about: tuple[str, ...] = ()  # the claims that wait for this viewer's word
    may_take_back: bool = False  # lost their seat to a claim
    sharing: tuple[MemberId, ...] = ()  # everyone on this device, if there are several

    @property
    def may_join(self) -> bool:
        """Could sit down or claim a seat, as far as their own state goes."""
        visit = self.visit
        return self.seat is None and visit.link_kind != "w" and not visit.tv and not self.removed


_SOURCES = attrgetter(
    "members", "keys", "seats", "host", "ready", "claims", "first", "silent",
    "game", "options", "chosen_sets",
    "settings", "status", "paused_at", "practice", "solo", "name", "history",
)  # fmt: skip


def info_of(snapshot: RoomSnapshot) -> TableInfo:
    sources = (_SOURCES(snapshot.table), snapshot.present, bool(snapshot.table.before_moves))
    known = snapshot.room_cache.get("info")
    if known is None or known[0] != sources:
        known = snapshot.room_cache["info"] = (sources, _info(snapshot))
    info: TableInfo = known[1]
    return info


def role_of(table: Table, visit: Visit, key: str | None) -> ViewerRole:
    key = main_key(table, key)
    member = table.member_with(key)
    seat = table.seat_of(member)
    if visit.tv or (visit.link_kind == "w" and seat is not None):
        # The players can see the big screen, so it does not show what spectators say.
        return ViewerRole(visit, sees_spectator_chat=False)
    if member is None:
        role = ViewerRole(visit)
    else:
        invited = visit.link_kind != "w" and not member.removed
        role = ViewerRole(
            visit,
            seat,
            host=invited and member.id == table.host,
            named=True,
            removed=member.removed,
            may_return=invited and member.left and member.id in table.seats,
            sees_spectator_chat=seat is None,
            sharing=_sharing(table, key) if invited and table.shared_devices else (),
        )
    if visit.link_kind != "w" and (table.claims or table.ended_claims or table.former_devices):
        return _with_claims(role, table, key)
    return role


def _sharing(table: Table, key: str | None) -> tuple[MemberId, ...]:
    here = members_on(table, key)
    people = tuple(member.id for member in table.seated if member.id in here and not member.removed)
    return people if len(people) > 1 else ()


def _with_claims(role: ViewerRole, table: Table, key: str | None) -> ViewerRole:
    own, ended, here = table.claim_by(key), table.ended_claim_by(key), members_on(table, key)
    asking = (claim for claim in table.claims if here.keys() & claims.awaited(table, claim))
    lost = (each for each in keys_on(table, key) if table.seat_with(each) is None)
    return replace(
        role,
        claim=own.word if own else None,
        claim_outcome=ended.outcome if ended else None,
        asked_about=tuple(claim.word for claim in asking),
        may_take_back=any(map(table.former_device, lost)),
    )


def players_of(record: Record) -> tuple[Player, ...]:
    return tuple(Player(seat, who.name, initial(who.name), who.bot) for seat, who in enumerate(record.seats))


def _info(snapshot: RoomSnapshot) -> TableInfo:
    table = snapshot.table
    seats = tuple(_seat_info(snapshot, seat, member) for seat, member in enumerate(table.seated))

    return TableInfo(
        snapshot.code,
        table.watch,
        ByIdentity(table.game),
        tuple(table.options.items()),
        table.chosen_set,
        table.settings,
        table.first,
        table.status,
        paused=table.paused_at is not None,
        host=table.members[table.host].name,
        players=tuple(seat_info.player for seat_info in seats),
        seats=seats,
        claims=tuple(_claim_info(snapshot, claim) for claim in table.claims),
        claimable=_claimable(snapshot),
        bot_pace=table.bot_pace,
        practice=table.practice,
        lesson=table.guide is not None,
        solo=_solo_info(table) if table.solo else None,
        name=table.name,
        finished=table.history.count,
        recent=table.history.recent,
    )


def _solo_info(table: Table) -> SoloInfo:
    return SoloInfo(bool(table.before_moves), practice.may_deal_again(table), practice.next_level(table))


def _claim_info(snapshot: RoomSnapshot, claim: Claim) -> ClaimInfo:
    table = snapshot.table
    return ClaimInfo(
        claim.word,
        table.members[claim.member].name,
        nobody_to_ask=claims.succeeds_at(table, claim, snapshot.present) is not None,
        wants_second=table.host in claim.vouched,
    )


def _claimable(snapshot: RoomSnapshot) -> tuple[tuple[MemberId, str], ...]:
    """Those seated, and the latest of those whose seat was freed."""
    table = snapshot.table
    if table.settings.locked or table.over_days:
        return ()
    away = [
        member
        for member in table.members
        if table.has_sat(member) and member.id not in snapshot.present
        if member.level is None and not member.removed
    ]
    freed = [member for member in away if member.left][-_FORMER_PLAYERS_OFFERED:]
    return tuple((member.id, member.name) for member in away if not member.left or member in freed)


def _seat_info(snapshot: RoomSnapshot, seat: Seat, member: Member) -> SeatInfo:
    table, bot = snapshot.table, member.level is not None
    away = not bot and (member.left or absence.is_away(table, member.id, snapshot.present))
    player = Player(seat, member.name, initial(member.name), bot, away, not bot and member.automated)
    return SeatInfo(
        player,
        member.id,
        member.level,
        member.id == table.host,
        member.left,
        member.id in table.ready,
        member.wins,
        here=member.id in snapshot.present,
    )

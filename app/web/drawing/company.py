"""Who is at a table and how it is set up, as the pages show it. It seldom changes with a move."""

from operator import attrgetter
from typing import Literal, TypeAlias

from app.rooms.moment import Moment
from app.rooms.table import Claim, HouseRules, Member, MemberId, Status, Table
from app.rooms.text import initial
from engine.bots import Level
from engine.game import AnyGame
from engine.record import Record
from engine.values import Seat, Value

# By the room's link, by the watch-only link, or by a seat's own address, which shows no code.
Door: TypeAlias = Literal["t", "w", "s"]


class Player(Value, frozen=True):
    seat: Seat
    name: str
    initial: str
    bot: bool = False
    away: bool = False
    replaced: bool = False  # a bot plays for this person


class Chair(Value, frozen=True):
    """A player, with what only the lobby and the menus need."""

    player: Player
    member: MemberId
    level: Level | None
    host: bool
    left: bool
    ready: bool
    wins: int


class Company(Value, frozen=True):
    code: str
    watch: str
    game: AnyGame
    options: tuple[tuple[str, str | int], ...]
    house: HouseRules
    first: MemberId | None
    status: Status
    paused: bool
    host: str
    players: tuple[Player, ...]
    chairs: tuple[Chair, ...]
    spectators: tuple[tuple[MemberId, str], ...]  # those present who gave a name
    claims: tuple[tuple[str, Player], ...]
    finished: tuple[AnyGame, ...]

    @property
    def free_seats(self) -> int:
        return self.game.max_seats - sum(not chair.left for chair in self.chairs)


class Visit(Value, frozen=True):
    """How a page came to the table."""

    language: str
    origin: str
    door: Door
    tv: bool


class Audience(Value, frozen=True):
    """All viewers who get the same page. It names no spectator, so that they share one."""

    visit: Visit
    seat: Seat | None = None
    host: bool = False
    named: bool = False
    removed: bool = False
    may_return: bool = False  # left their seat in mid-game
    hears_gallery: bool = True
    claim: str | None = None  # the word under which this device asks for a seat


_SOURCES = attrgetter(
    "members", "keys", "seats", "host", "ready", "claims", "first",
    "game", "options", "house", "status", "paused_at", "records",
)  # fmt: skip


def company_of(moment: Moment) -> Company:
    sources = (_SOURCES(moment.table), moment.present)
    known = moment.lasting.get("company")
    if known is None or known[0] != sources:
        known = moment.lasting["company"] = (sources, _company(moment))
    company: Company = known[1]
    return company


def audience_of(table: Table, visit: Visit, key: str | None) -> Audience:
    member = table.member_with(key)
    seat = table.seat_of(member)
    if visit.tv or (visit.door == "w" and seat is not None):
        # The players can see the big screen, so it does not show what the gallery says.
        return Audience(visit, hears_gallery=False)
    claim = next((claim.word for claim in table.claims if claim.key == key), None)
    if member is None:
        return Audience(visit, claim=claim)
    invited = visit.door != "w" and not member.removed
    return Audience(
        visit,
        seat,
        host=invited and member.id == table.host,
        named=True,
        removed=member.removed,
        may_return=invited and member.left and member.id in table.seats,
        hears_gallery=seat is None,
        claim=claim,
    )


def players_of(record: Record) -> tuple[Player, ...]:
    return tuple(Player(seat, who.name, initial(who.name), who.bot) for seat, who in enumerate(record.seats))


def _company(moment: Moment) -> Company:
    table = moment.table
    chairs = tuple(_chair(moment, seat, member) for seat, member in enumerate(table.seated))
    onlookers = (
        table.members[id]
        for id in sorted(moment.present.difference(table.staying))
        if id < len(table.members)
    )

    def asked_for(claim: Claim) -> Player:
        return chairs[table.seats.index(claim.member)].player

    return Company(
        moment.code,
        table.watch,
        table.game,
        tuple(table.options.items()),
        table.house,
        table.first,
        table.status,
        paused=table.paused_at is not None,
        host=table.members[table.host].name,
        players=tuple(chair.player for chair in chairs),
        chairs=chairs,
        spectators=tuple((member.id, member.name) for member in onlookers if not member.removed),
        claims=tuple((claim.word, asked_for(claim)) for claim in table.claims),
        finished=tuple(record.match.game for record in table.records),
    )


def _chair(moment: Moment, seat: Seat, member: Member) -> Chair:
    table, bot = moment.table, member.level is not None
    away = not bot and (member.left or member.id not in moment.present)
    player = Player(seat, member.name, initial(member.name), bot, away, not bot and member.automated)
    return Chair(
        player,
        member.id,
        member.level,
        member.id == table.host,
        member.left,
        member.id in table.ready,
        member.wins,
    )

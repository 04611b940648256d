"""A table as its log leaves it. Immutable: each command gives a new one."""

from typing import Any, Literal, TypeAlias

from msgspec.structs import replace

from app.tables.history import History
from app.tables.lines import Line, Lines
from app.tables.members import Claim, EndedClaim, FormerDevice, Member, MemberId
from app.tables.settings import BotPace, TableSettings
from engine.card_sets import CardSet
from engine.game import AnyGame
from engine.match import Match
from engine.record import Record
from engine.values import Action, Onlooker, Seat, Value, Viewer, with_item

Status: TypeAlias = Literal["lobby", "playing", "finished"]


class Timer(Value, frozen=True):
    """The game's own `hourglass`, or the table's `turn` timer. In milliseconds of the play clock."""

    kind: Literal["hourglass", "turn"]
    length: int
    deadline: int
    reminded: bool = False  # over days: only a quarter of it is left


class ChosenSet(Value, frozen=True):
    id: str  # of a stored set or a built-in one; empty if the set came in a record
    cards: CardSet


class Table(Value, frozen=True):
    watch: str
    game: AnyGame
    options: dict[str, str | int]
    # What was chosen for the games that the host changed away from, by their id and rules version.
    earlier_options: dict[tuple[str, int], dict[str, str | int]] = {}
    # By the id of a game, unless that is played with its own cards.
    chosen_sets: dict[str, ChosenSet] = {}
    settings: TableSettings = TableSettings()
    name: str = ""
    first: MemberId | None = None  # who starts; None draws lots

    members: tuple[Member, ...] = ()
    keys: dict[str, MemberId] = {}
    # By the key of a device: the keys of the people who were added on it.
    shared_devices: dict[str, tuple[str, ...]] = {}
    seats: tuple[MemberId, ...] = ()
    host: MemberId = 0
    absent_hosts: tuple[MemberId, ...] = ()  # the hosting returns to them; the first has the best right
    locked_by_absence: bool = False  # a host by absence locked the seats, and so may unlock them
    ready: frozenset[MemberId] = frozenset()  # for a rematch
    removals: int = 0  # how many members have been removed
    claims: tuple[Claim, ...] = ()
    ended_claims: tuple[EndedClaim, ...] = ()
    former_devices: tuple[FormerDevice, ...] = ()  # oldest first
    # Over days: each person's last sign of life, who has long given none, and deadlines missed in a row.
    heard: dict[MemberId, int] = {}
    silent: frozenset[MemberId] = frozenset()
    missed: dict[MemberId, int] = {}

    match: Match | None = None
    bot_seed: str = ""  # seeds the bots' own chance
    step: int = 0
    turn: int = 0  # the step at which the present turn began
    timer: Timer | None = None
    paused_at: int | None = None
    played: tuple[int, ...] = ()  # by seat: how many moves it has made
    seen: tuple[int, ...] = ()  # by seat: how many events there were after its last move
    attended: tuple[int, ...] = ()  # by seat: the step after the last move that its player made in person
    premoves: tuple[Action | None, ...] = ()  # by seat: what is to be played when its go comes
    # Over days, by seat: what it has chosen in advance, which is secret, and how often it has changed that.
    plans: dict[Seat, Value] = {}
    plan_changes: dict[Seat, int] = {}
    record: Record | None = None  # of the latest game, from its end until the next one begins
    history: History = History()

    solo: bool = False  # one person on a page began this game, against bots alone
    practice: bool = False  # its deal was known, or a move was taken back, so it counts for nothing
    before_moves: tuple[Match, ...] = ()  # what the solo player can go back to, oldest first
    take_backs: int = 0  # in this game
    advice: tuple[int, Action] | None = None  # after so many moves, what a review says the player should do
    guide: Literal["following", "left"] | None = None  # for a guided first game
    notes_read: int = 0  # the place in its script after the last note that the learner has read

    events: int = 0  # in all its games; the match holds those of the present one
    lines: Lines = Lines()

    @property
    def status(self) -> Status:
        if self.match is None:
            return "lobby"
        return "playing" if self.match.result is None else "finished"

    @property
    def chosen_set(self) -> ChosenSet | None:
        return self.chosen_sets.get(self.game.id)

    @property
    def cards(self) -> CardSet | None:
        return self.chosen_set.cards if self.chosen_set else None

    @property
    def guided(self) -> bool:
        return self.guide == "following" and self.status == "playing"

    @property
    def over_days(self) -> bool:
        return self.settings.pace == "days"

    @property
    def seated(self) -> tuple[Member, ...]:
        return tuple(self.members[member] for member in self.seats)

    @property
    def staying(self) -> tuple[MemberId, ...]:
        """The seats of the next game."""
        return tuple(member for member in self.seats if not self.members[member].left)

    @property
    def alone_with_bots(self) -> bool:
        """Whether the next game would seat just one person."""
        return sum(self.members[member].level is None for member in self.staying) == 1 < len(self.staying)

    @property
    def bot_pace(self) -> BotPace:
        return self.settings.bot_pace or ("quick" if self.solo else "normal")

    @property
    def hourglass(self) -> Timer | None:
        """The game's own timer, while it runs."""
        return (
            self.timer if self.timer and self.timer.kind == "hourglass" and self.paused_at is None else None
        )

    def member_with(self, key: str | None) -> Member | None:
        return self.members[self.keys[key]] if key in self.keys else None

    def seat_of(self, member: Member | None) -> Seat | None:
        if member is None or member.left or member.id not in self.seats:
            return None
        return self.seats.index(member.id)

    def seat_with(self, key: str | None) -> Seat | None:
        return self.seat_of(self.member_with(key))

    def has_sat(self, member: Member) -> bool:
        return member.left or member.id in self.seats

    def claim_by(self, key: str | None) -> Claim | None:
        return next((claim for claim in self.claims if claim.key == key), None)

    def ended_claim_by(self, key: str | None) -> EndedClaim | None:
        return next((claim for claim in self.ended_claims if claim.key == key), None)

    def former_device(self, key: str | None) -> FormerDevice | None:
        """This device's right to take a seat back. Only a host's outlasts being removed."""
        for device in self.former_devices:
            lost = device.key == key and self.keys.get(key) != device.member
            if lost and (device.hosted or not self.members[device.member].removed):
                return device
        return None

    def viewer(self, seat: Seat | None) -> Viewer:
        """Whoever sat down after the game began sees it as a spectator."""
        if seat is None or self.match is None or seat >= self.match.setup.seats:
            return Onlooker.SPECTATOR
        return seat

    def plan_of(self, seat: Seat | None) -> Value | None:
        """None where there is nothing to plan: at a live table, between games, in a game without plans."""
        planning = self.game.planning
        if planning is None or seat is None or not self.over_days or self.status != "playing":
            return None
        return self.plans.get(seat, planning.empty)

    def remaining(self, now: int) -> int | None:
        if self.timer is None:
            return None
        left = self.timer.deadline - (now if self.paused_at is None else self.paused_at)
        return min(max(left, 0), self.timer.length)

    def with_member(self, member: MemberId, **changes: Any) -> "Table":
        return replace(
            self, members=with_item(self.members, member, replace(self.members[member], **changes))
        )

    def with_host(self, member: MemberId) -> "Table":
        """When the hosting returns to an absent host, those who only held it for them lose their right."""
        absent = self.absent_hosts
        return replace(
            self, host=member, absent_hosts=absent[: absent.index(member)] if member in absent else absent
        )

    def without_claim_by(self, key: str) -> "Table":
        return replace(
            self,
            claims=tuple(claim for claim in self.claims if claim.key != key),
            ended_claims=tuple(claim for claim in self.ended_claims if claim.key != key),
        )

    def line(self, kind: str, member: MemberId, text: str = "", others: tuple[str, ...] = ()) -> Line:
        who = self.members[member]
        return Line(kind, self.events, member, who.name, self.seat_of(who), text, others)

    def with_line(self, kind: str, member: MemberId, text: str = "", others: tuple[str, ...] = ()) -> "Table":
        return replace(self, lines=self.lines.plus(self.line(kind, member, text, others)))

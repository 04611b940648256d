"""How a table stands, in brief: all that lists of tables, the sweeper and notifications need of it."""

import msgspec

from app.tables import deadlines
from app.tables.folded_log import FoldedLog
from app.tables.members import MemberId
from app.tables.settings import Pace
from app.tables.sharing import device_of
from app.tables.table import Status, Table
from engine.values import Onlooker, Seat, Value


class SeatSummary(Value, frozen=True, omit_defaults=True):
    member: MemberId
    name: str
    keys: tuple[str, ...] = ()  # those that hold it; none for a bot, or for someone who has left
    turn: int | None = None  # while the table waits for this person: the same through all the turn's steps
    place: int | None = None  # in the game that has ended
    ready: bool = False  # for another


class Summary(Value, frozen=True, omit_defaults=True):
    """It is stored as JSON. A field that is added later needs a default."""

    code: str
    seq: int  # of the last entry that it has seen
    watch: str
    game: str
    status: Status
    seats: tuple[SeatSummary, ...]
    name: str = ""
    stage: int | None = None  # how far the running game has come: see `Game.stage`
    games: int = 0  # how many have been finished
    host: MemberId = 0
    pace: Pace = "live"
    paused: bool = False
    hide_code: bool = False
    practice: bool = False
    guided: bool = False  # a learner is in the middle of its guided game
    deadline: int | None = None  # of those who are waited for over days, on the play clock
    reminded: bool = False  # only a quarter of their time is left
    due: int | None = None  # when something must happen though nobody is there, on the play clock

    @property
    def address(self) -> str:
        """The table's page, for one of its players."""
        return f"/s/{self.watch}" if self.hide_code else f"/t/{self.code}"

    @property
    def awaits_rematch(self) -> bool:
        """Over days the host is not there to see who wants to play again."""
        return self.pace == "days" and self.status == "finished" and any(seat.ready for seat in self.seats)

    def seats_of(self, *keys: str | None) -> tuple[Seat, ...]:
        """The seats of these keys, and of the people who share their devices."""
        return tuple(
            number
            for number, seat in enumerate(self.seats)
            if any(held in keys or device_of(held) in keys for held in seat.keys)
        )

    def others(self, own: Seat) -> tuple[SeatSummary, ...]:
        """Whom this seat plays with."""
        return tuple(seat for number, seat in enumerate(self.seats) if number != own)


def summarize(log: FoldedLog) -> Summary:
    table = log.table
    deadline = deadlines.running_deadline(table)
    return Summary(
        log.code,
        log.seq,
        table.watch,
        table.game.id,
        table.status,
        tuple(_seat_summary(table, seat) for seat in range(len(table.seats))),
        name=table.name,
        stage=_stage(table),
        games=table.history.count,
        host=table.host,
        pace=table.settings.pace,
        paused=table.paused_at is not None,
        hide_code=table.settings.hide_code,
        practice=table.practice,
        guided=table.guided,
        deadline=deadline.deadline if deadline else None,
        reminded=deadline is not None and deadline.reminded,
        due=deadlines.next_due(table),
    )


def _stage(table: Table) -> int | None:
    match = table.match
    if match is None or match.result is not None or match.game.stage is None:
        return None
    return match.game.stage(match.view(Onlooker.SPECTATOR))


def _seat_summary(table: Table, seat: Seat) -> SeatSummary:
    member, result = table.members[table.seats[seat]], table.match.result if table.match else None
    return SeatSummary(
        member.id,
        member.name,
        keys=() if member.left else tuple(key for key, holder in table.keys.items() if holder == member.id),
        turn=deadlines.turn_id(table, seat),
        place=result.places[seat] if result and seat < len(result.places) else None,
        ready=member.id in table.ready,
    )


_DECODER = msgspec.json.Decoder(Summary)


def encode(summary: Summary) -> str:
    return msgspec.json.encode(summary).decode()


def decode(body: str | None) -> Summary | None:
    """None if there is no summary, or none that this release can read."""
    try:
        return _DECODER.decode(body) if body else None
    except msgspec.DecodeError:
        return None

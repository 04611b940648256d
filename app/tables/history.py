"""What a table remembers of its finished games. It stays small, however many there are."""

from msgspec.structs import replace

from engine.values import Result, Value

BREAK = 8 * 3_600_000  # a game that begins this long after the one before begins a new evening
_RECENT = 3


class Standing(Value, frozen=True):
    """One member's results in one game."""

    played: int = 0
    wins: int = 0
    points: int = 0  # all their scores, added up

    def plus(self, other: "Standing") -> "Standing":
        return Standing(self.played + other.played, self.wins + other.wins, self.points + other.points)


class History(Value, frozen=True):
    count: int = 0  # of finished games, which are numbered from 1
    recent: tuple[str, ...] = ()  # the ids of the last few, oldest first
    standings: dict[str, dict[int, Standing]] = {}  # by game and member
    evening: int = 0  # counts the breaks
    last_began: int = 0  # when the latest game began, or else the table was opened

    def with_beginning(self, at: int) -> "History":
        return replace(self, last_began=at, evening=self.evening + (at - self.last_began >= BREAK))

    def with_game(self, game: str) -> "History":
        return replace(self, count=self.count + 1, recent=(*self.recent, game)[-_RECENT:])

    def with_result(self, game: str, members: tuple[int, ...], result: Result) -> "History":
        standings = dict(self.standings.get(game, {}))
        for seat, member in enumerate(members):
            earned = Standing(1, int(seat in result.winners), result.scores[seat])
            standings[member] = standings.get(member, Standing()).plus(earned)
        return replace(self, standings=self.standings | {game: standings})

"""Alone with bots: taking a move back, the same deal again, the next level, a game from a given position."""

from typing import Any, Self

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from app.tables import progress
from app.tables.commands.base import Command, CommandContext
from app.tables.commands.hosting import Start
from app.tables.members import MemberId
from app.tables.refusal import TooFast, require
from app.tables.table import Table
from engine.bots import LEVELS, Level
from engine.values import Action, Seat

MOST_TAKE_BACKS = 100  # in one game


class TakeBack(Command, frozen=True, tag="take_move_back"):
    """Undo one's last move, and whatever the bots have done since. It names no step, as they move on."""

    def validate(self, context: CommandContext) -> Self:
        context.seat()
        table = context.table
        context.during("playing")
        require(table.solo, "not_alone")
        require(table.paused_at is None, "paused")
        require(table.before_moves, "nothing_to_take_back")
        require(table.take_backs < MOST_TAKE_BACKS, "too_many_take_backs", TooFast)
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        *earlier, match = table.before_moves
        table = replace(table, before_moves=tuple(earlier), take_backs=table.take_backs + 1)
        return progress.jump(table, match, at).with_line("move_taken_back", by)


class SameDeal(Start, frozen=True, tag="same_deal"):
    """The game that has just ended, from its beginning."""

    def validate(self, context: CommandContext) -> Start:
        super().validate(context)
        context.during("finished")
        require(may_deal_again(context.table), "not_alone")
        setup = progress.match_of(context.table).setup
        return SameDeal(setup.first_seat, setup.seed, context.table.bot_seed, solo=True)

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return replace(super().apply(table, by, at), practice=True).with_line("known_deal", by)


class NextLevel(Start, frozen=True, tag="next_level"):
    """A new game, in which no bot plays below this level."""

    level: Level = "normal"

    def validate(self, context: CommandContext) -> Start:
        start = super().validate(context)
        context.during("finished")
        require(context.table.alone_with_bots, "not_alone")
        return start

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        table = progress.clear(table)  # a bot that was removed after the game keeps its seat until then
        for member in table.seated:
            if member.level is not None:
                table = table.with_member(member.id, level=max(member.level, self.level, key=LEVELS.index))
        return super().apply(table, by, at)


class StartFrom(Start, frozen=True, tag="start_from"):
    """A game on a given seed, after some given moves. Only the server makes it."""

    moves: tuple[tuple[Seat | None, dict[str, Any] | None], ...] = ()  # a time-up has neither
    advice: dict[str, Any] | UnsetType = UNSET  # what a review recommends to the person there

    def validate(self, context: CommandContext) -> Start:
        start = super().validate(context)
        require(context.table.alone_with_bots, "not_alone")
        return replace(self, bot_seed=self.bot_seed or start.bot_seed, solo=True)

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        table = super().apply(table, by, at)
        match = progress.match_of(table)
        for seat, action in self.moves:
            match = match.time_up() if seat is None else match.play(seat, table.game.restore(action))
        if self.advice is not UNSET:
            table = replace(table, advice=(len(match.moves), table.game.restore(self.advice)))
        return progress.jump(table, match, at)


def advised_move(table: Table, seat: Seat) -> Action | None:
    """Until the seat has made its first move at this table, or again once that is taken back."""
    if table.advice is None:
        return None
    start, action = table.advice
    return None if any(move.seat == seat for move in progress.match_of(table).moves[start:]) else action


def may_deal_again(table: Table) -> bool:
    """The same seats must play it, and just one person."""
    same_seats = table.match is not None and len(table.seats) == table.match.setup.seats
    return table.solo and same_seats and table.staying == table.seats and table.alone_with_bots


def next_level(table: Table) -> Level | None:
    """The level above that of the weakest bot, for someone who has played alone."""
    if not (table.solo and table.alone_with_bots):
        return None
    weakest = min(LEVELS.index(member.level) for member in table.seated if member.level and not member.left)
    return LEVELS[weakest + 1] if weakest + 1 < len(LEVELS) else None

"""Moves, and playing for those who cannot."""

from contextlib import suppress
from typing import Annotated, Any, Self

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from app.tables import absence, guidance, progress
from app.tables.commands.base import Command, CommandContext
from app.tables.members import MemberId
from app.tables.refusal import TooFast, require
from app.tables.table import Table
from engine.errors import IllegalAction
from engine.match import Move
from engine.values import Action, Seat, with_item

Actions = Annotated[tuple[dict[str, Any], ...], Meta(min_length=1, max_length=64)]

MOST_WASTED_MOVES = 500  # for each seat, in one game
MOVES_TO_TAKE_BACK = 10  # in a row


class Play(Command, frozen=True, tag="play"):
    """One action, or a whole draft: all of it or nothing."""

    step: int
    actions: Actions

    def validate(self, context: CommandContext) -> Command:
        seat = context.seat()
        parse = (context.table.match or context.table.game).parse
        resolved = tuple(msgspec.to_builtins(parse(action)) for action in self.actions)
        check_step(context.table, self.step)
        _check_waste(context.table, seat, resolved)
        return Play(self.step, _as_guided(context.table, seat, resolved))

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        table = absence.playing_again(table, by)
        if table.solo and (match := progress.match_of(table)).timer is None:  # never into a running hourglass
            table = replace(table, before_moves=(*table.before_moves, match)[-MOVES_TO_TAKE_BACK:])
        seat = table.seats.index(by)
        table = progress.play(table, seat, restored(table, self.actions), at)
        return replace(table, attended=with_item(table.attended, seat, table.step))


class Premove(Command, frozen=True, tag="lodge"):
    """Choose the action that the game offers in advance, or take it back. It is played when the go comes."""

    step: int
    on: bool = True

    def validate(self, context: CommandContext) -> Self:
        seat = context.seat()
        check_step(context.table, self.step)
        require(_offer(context.table, seat), "stale")
        require(guidance.allows_premoves(context.table), "not_the_lesson")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        seat = table.seats.index(by)
        return replace(
            table, premoves=with_item(table.premoves, seat, _offer(table, seat) if self.on else None)
        )


class StandIn(Command, frozen=True, tag="stand_in"):
    """Any player may let a bot play for someone who is away, until they return."""

    member: MemberId

    def validate(self, context: CommandContext) -> Self:
        context.seat()
        context.during("playing")
        absent = context.person_at_seat(self.member)
        require(
            absence.is_away(context.table, absent.id, context.present) and not absent.stand_in, "not_away"
        )
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return table.with_member(self.member, stand_in=True).with_line("stand_in", self.member)


class Ready(Command, frozen=True, tag="ready"):
    """Tell the host that one is in for a rematch."""

    def validate(self, context: CommandContext) -> Self:
        context.seat()
        context.during("finished")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return replace(table, ready=table.ready | {by})


def check_step(table: Table, step: int) -> None:
    require(table.match, "not_playing")
    require(step == table.step, "stale")
    require(table.paused_at is None, "paused")
    require(table.status == "playing", "game_over")


def restored(table: Table, actions: Actions) -> tuple[Action, ...]:
    return tuple(map(table.game.restore, actions))


def _check_waste(table: Table, seat: Seat, actions: Actions) -> None:
    """Here and not in the fold, because stored games may hold any number of wasted moves."""
    match = progress.match_of(table)
    wasted = match.wasted.get(seat, 0)
    if wasted >= MOST_WASTED_MOVES:
        after = match.play_draft(seat, restored(table, actions))
        require(after.wasted[seat] == wasted, "too_many_wasted_moves", TooFast)


def _as_guided(table: Table, seat: Seat, actions: Actions) -> Actions:
    """A learner must make the lesson's move, but may make it in another way: typing a dish for tapping it."""
    if (turn := guidance.next_turn(table)) is None:
        return actions
    made = restored(table, actions)
    require(turn.seat == seat and _do_the_same(table, seat, made, turn.actions), "not_the_lesson")
    return tuple(map(msgspec.to_builtins, turn.actions))


def _do_the_same(table: Table, seat: Seat, one: tuple[Action, ...], other: tuple[Action, ...]) -> bool:
    if len(one) == len(other) == 1:
        match = progress.match_of(table)
        with suppress(IllegalAction):
            return match.outcome_of(Move(seat, one[0])) == match.outcome_of(Move(seat, other[0]))
    return one == other


def _offer(table: Table, seat: Seat) -> Action | None:
    offer: Action | None = table.game.in_advance(progress.match_of(table).view(seat))
    return offer

"""What the host decides: the game, its options, the table's settings, and when play starts and stops."""

from typing import Annotated, Self

import msgspec
from msgspec import Meta, field
from msgspec.structs import replace

from app.tables import pace, progress
from app.tables.commands.base import Command, CommandContext
from app.tables.members import MemberId
from app.tables.refusal import Forbidden, Invalid, require
from app.tables.settings import TableSettings
from app.tables.table import Table
from engine import registry
from engine.match import Match, Setup
from engine.options import settle


class ChooseGame(Command, frozen=True, tag="choose_game"):
    game: str
    rules: int = 0
    options: dict[str, str | int] = {}

    def validate(self, context: CommandContext) -> Command:
        context.host()
        context.between_games()
        game = registry.games().get(self.game)
        if game is None:
            raise Invalid("unknown_game")
        defaults = dict(game.sharing.options) if game.sharing and context.table.shared_devices else {}
        kept = _options_by_game(context.table).get((game.id, game.rules), defaults)
        return ChooseGame(game.id, game.rules, settle(game.options, kept | self.options))

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        table = replace(
            progress.clear(table),
            game=registry.version(self.game, self.rules),
            options=self.options,
            earlier_options=_options_by_game(table),
        )
        return pace.fitted_to_game(table, by)


def _options_by_game(table: Table) -> dict[tuple[str, int], dict[str, str | int]]:
    return table.earlier_options | {(table.game.id, table.game.rules): table.options}


class SetOptions(Command, frozen=True, tag="set_options"):
    options: dict[str, str | int]

    def validate(self, context: CommandContext) -> Command:
        context.host()
        context.during("lobby")
        return SetOptions(settle(context.table.game.options, context.table.options | self.options))

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return replace(table, options=self.options)


class SetFirst(Command, frozen=True, tag="set_first"):
    member: MemberId | None

    def validate(self, context: CommandContext) -> Self:
        context.host()
        context.between_games()
        require(self.member in (None, *context.table.staying), "no_such_member")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return replace(table, first=self.member)


class ChangeSettings(Command, frozen=True, tag="set_house"):
    rules: dict[str, bool | str | Annotated[int, Meta(ge=0, le=pace.LONGEST_TURN)]]

    def validate(self, context: CommandContext) -> Command:
        context.host()
        require(self.rules.keys() <= set(TableSettings.__struct_encode_fields__), "malformed", Invalid)
        try:
            changed = self._changed(context.table.settings)
        except msgspec.ValidationError as error:
            raise Invalid("malformed", str(error)) from None
        if context.table.settings.locked and not changed.locked and context.host_by_absence():
            require(context.table.locked_by_absence, "locked_by_host", Forbidden)
        pace.check(context.table.game, changed)
        if changed.pace != context.table.settings.pace:
            # Thirty seconds are no deadline for a slow game, nor three days for a live one.
            return ChangeSettings({"turn_seconds": pace.USUAL_TURN_SECONDS[changed.pace], **self.rules})
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        before, table = table.settings, replace(table, settings=self._changed(table.settings))
        if table.settings.locked != before.locked:
            table = replace(table, locked_by_absence=bool(table.with_host(by).absent_hosts))
        if table.settings.pace != before.pace:
            table = pace.changed(table, by)
        same_time = (table.settings.pace, table.settings.turn_seconds) == (before.pace, before.turn_seconds)
        if table.match is None or table.match.timer or same_time:
            return table
        start = at if table.paused_at is None else table.paused_at
        return replace(table, timer=progress.timer_for(table, table.match, start))

    def _changed(self, settings: TableSettings) -> TableSettings:
        return msgspec.convert(msgspec.to_builtins(settings) | self.rules, TableSettings)


class Start(Command, frozen=True, tag="start"):
    """The first game, or a rematch. The server fills in the seeds, whatever was sent."""

    first_seat: int | None = None
    seed: str = ""
    bot_seed: str = field(default="", name="whim")
    solo: bool = False

    def validate(self, context: CommandContext) -> "Start":
        context.host()
        context.between_games()
        table, seats = context.table, context.table.staying
        require(len(seats) >= table.game.min_seats, "too_few_players")
        require(len(seats) <= table.game.max_seats, "too_many_players")
        if table.cards and table.game.card_sets:
            require(table.game.card_sets.suffices(table.cards, table.options, len(seats)), "too_few_cards")
        require(self.first_seat in (None, *range(len(seats))), "no_such_seat", Invalid)
        first = (
            seats.index(table.first)
            if self.first_seat is None and table.first is not None
            else self.first_seat
        )
        solo = table.alone_with_bots and not context.caller.program
        return replace(
            self, first_seat=first, seed=context.new_seed(), bot_seed=context.new_seed(), solo=solo
        )

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        table = replace(progress.clear(table), solo=self.solo)
        setup = Setup(table.options, len(table.seats), self.first_seat, self.seed, table.cards)
        match = Match.begin(table.game, setup)
        return progress.begin(table, match, self.bot_seed, at).with_line("started", by)


class Pause(Command, frozen=True, tag="pause"):
    def validate(self, context: CommandContext) -> Self:
        context.host()
        context.during("playing")
        require(context.table.paused_at is None, "paused")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return replace(table, paused_at=at).with_line("paused", by)


class Resume(Command, frozen=True, tag="resume"):
    def validate(self, context: CommandContext) -> Self:
        context.host()
        require(context.table.paused_at is not None, "not_paused")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        timer = table.timer and replace(table.timer, deadline=at + (table.remaining(at) or 0))
        return progress.follow_plans(replace(table, paused_at=None, timer=timer).with_line("resumed", by), at)


class ToLobby(Command, frozen=True, tag="to_lobby"):
    """After a game, or to end one early. A game ended so has no result and no record."""

    step: int

    def validate(self, context: CommandContext) -> Self:
        context.host()
        require(context.table.match, "not_playing")
        # A late click on a result page must not end the rematch. In mid-game the step moves too fast to ask.
        require(self.step >= context.table.step - progress.match_of(context.table).step, "stale")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return progress.clear(table.with_line("ended", by) if table.status == "playing" else table)


class MakeHost(Command, frozen=True, tag="make_host"):
    member: MemberId

    def validate(self, context: CommandContext) -> Self:
        require(context.host() != context.person_at_seat(self.member), "not_yourself")
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        return table.with_host(by).with_host(self.member).with_line("host", self.member)


def check_may_delete(context: CommandContext, now: int) -> None:
    context.host()
    protected = any(device.undeletable_until > now for device in context.table.former_devices)
    require(not protected, "deleting_too_soon")

"""Which cards a table plays with: a set of someone's own, a built-in one, or those of a preset."""

from typing import Self

from msgspec.structs import replace

from app.tables.commands.base import Command, CommandContext
from app.tables.members import MemberId
from app.tables.refusal import Invalid, require
from app.tables.table import ChosenSet, Table
from engine.card_sets import STANDARD, CardSet
from engine.options import settle


class PutCards(Command, frozen=True, tag="put_cards", omit_defaults=True):
    """Puts a set on the table or, without one, takes it off. Only the server makes it.

    The whole set is in the log, so the table outlives the set's link.
    """

    id: str = ""  # of a stored set or a built-in one; none if the set came in a record
    cards: CardSet | None = None
    options: dict[str, str | int] | None = None  # a preset's, set in the same stroke

    def validate(self, context: CommandContext) -> Self:
        context.host()
        context.during("lobby")
        sets = context.table.game.card_sets
        if self.cards is None or (sets and self.cards == sets.built_in[STANDARD]):
            return replace(self, id="", cards=None)
        require(self.cards.game == context.table.game.id, "set_of_another_game", Invalid)
        require(sets and sets.is_sound(self.cards), "malformed", Invalid)
        return self

    def apply(self, table: Table, by: MemberId, at: int) -> Table:
        chosen = {game: its for game, its in table.chosen_sets.items() if game != table.game.id}
        if self.cards:
            chosen[table.game.id] = ChosenSet(self.id, self.cards)
        return replace(
            table, chosen_sets=chosen, options=table.options if self.options is None else self.options
        )


class ChooseBuiltInSet(Command, frozen=True, tag="choose_built_in_set"):
    """A page may send this one, since it carries no cards."""

    set: str

    def validate(self, context: CommandContext) -> Command:
        return PutCards(self.set, _built_in(context.table, self.set)).validate(context)


class ChoosePreset(Command, frozen=True, tag="choose_preset"):
    preset: str

    def validate(self, context: CommandContext) -> Command:
        table = context.table
        game, chosen, options = table.game, table.chosen_set, dict(table.options)
        preset = next((each for each in game.presets if each.id == self.preset), None)
        if preset is None:
            raise Invalid("malformed", "this game has no such preset")
        for former in game.presets:
            if chosen and former.cards and chosen.id == former.cards:
                chosen = None
                options = {id: value for id, value in options.items() if former.also.get(id) != value}
        if chosen and not chosen.cards.built_in:
            preset = preset.alone()
        if preset.cards:
            chosen = ChosenSet(preset.cards, _built_in(table, preset.cards))
        options = settle(game.options, options | preset.options | preset.also)
        return (PutCards(chosen.id, chosen.cards, options) if chosen else PutCards(options=options)).validate(
            context
        )


def _built_in(table: Table, id: str) -> CardSet:
    sets = table.game.card_sets
    if sets is None or id not in sets.built_in:
        raise Invalid("malformed", "this game has no such built-in set")
    return sets.built_in[id]

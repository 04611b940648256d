"""One game from its set-up to its result: the position, and the moves that led there."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from engine.card_sets import CardSet
from engine.chance import Chance
from engine.draft import preview
from engine.errors import IllegalAction, require
from engine.game import AnyGame
from engine.values import Action, Event, Onlooker, Outcome, Result, Seat, Value, Viewer, with_item


class Setup(Value, frozen=True, omit_defaults=True):
    options: dict[str, str | int]
    seats: int
    first_seat: Seat | None  # None draws lots
    seed: str
    cards: CardSet | None = None  # None for the game's own


class Move(Value, frozen=True):
    """A seat's resolved action or, with neither, a time-up."""

    seat: Seat | None = None
    action: Action | None = None


class Match(Value, frozen=True):
    game: AnyGame
    setup: Setup
    state: Any
    step: int = 0  # counts decisions; stands still while several players answer the same one
    moves: tuple[Move, ...] = ()
    events: tuple[Event, ...] = ()
    result: Result | None = None
    # How many of each seat's moves brought the end no nearer.
    wasted: dict[Seat, int] = {}

    @classmethod
    def begin(cls, game: AnyGame, setup: Setup) -> "Match":
        first = setup.first_seat
        if first is None:
            first = Chance(setup.seed, "lot").below(setup.seats)
        basics = (setup.options, setup.seats, first, setup.seed)
        if setup.cards is None:
            return cls(game, setup, game.setup(*basics))
        assert game.card_sets
        return cls(game, setup, game.card_sets.setup(*basics, setup.cards))

    @property
    def waiting_for(self) -> tuple[Seat, ...]:
        return self.game.waiting_for(self.state)

    @property
    def timer(self) -> int | None:
        return self.game.timer(self.state)

    def view(self, viewer: Viewer) -> Any:
        return self.game.view(self.state, viewer)

    def resolve(self, action: Action) -> Action:
        """What an action, as a player or a bot sends it, means with this match's cards."""
        game = self.game
        with_view = game.resolve_with
        resolved: Action = (
            with_view(action, self.view(Onlooker.SPECTATOR)) if with_view else game.resolve(action)
        )
        return resolved

    def parse(self, sent: object) -> Action:
        """Read an action as a player sent it."""
        return self.resolve(self.game.as_sent(sent))

    def play(self, seat: Seat, action: Action) -> "Match":
        return self._after(Move(seat, action))

    def play_draft(self, seat: Seat, actions: Sequence[Action]) -> "Match":
        """Play all of the actions, or none."""
        if len(actions) > 1:
            # Judged blind first: else a refused draft could probe what its first actions draw.
            preview(self.game, self.view(seat), seat, actions)
        match = self
        for action in actions:
            match = match.play(seat, action)
        return match

    def time_up(self) -> "Match":
        return self._after(Move())

    def redo(self, move: Move) -> "Match":
        if move.seat is None or move.action is None:
            return self.time_up()
        return self.play(move.seat, move.action)

    def outcome_of(self, move: Move) -> Outcome[Any]:
        if move.seat is not None:
            require(self.result is None, "game_over")
            return self.game.apply(self.state, move.seat, move.action)
        if self.timer is None or self.game.time_up is None:
            raise IllegalAction("no_timer")
        return self.game.time_up(self.state)

    def moved_on(self, move: Move, outcome: Outcome[Any]) -> "Match":
        """The next position, with `moves` and `events` left as they are."""
        shared = self.game.shared_step(self.state)
        same_step = shared is not None and shared == self.game.shared_step(outcome.state)
        wasted = self.wasted
        if move.seat is not None and not outcome.amends and self.game.wasted(self.state, outcome.state):
            wasted = wasted | {move.seat: wasted.get(move.seat, 0) + 1}
        return replace(
            self,
            state=outcome.state,
            step=self.step if same_step else self.step + 1,
            result=self.game.result(outcome.state),
            wasted=wasted,
        )

    def _after(self, move: Move) -> "Match":
        outcome = self.outcome_of(move)
        if outcome.amends:
            moves = with_item(self.moves, latest_move_of(move.seat, self.moves), move)
        else:
            moves = self.moves + (move,)  # noqa: RUF005
        return replace(self.moved_on(move, outcome), moves=moves, events=self.events + outcome.events)


def latest_move_of(seat: Seat | None, moves: Sequence[Move]) -> int:
    return next(index for index in reversed(range(len(moves))) if moves[index].seat == seat)

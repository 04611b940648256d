"""What a game is: a handful of pure functions over its state `S`, its view `V` and its actions `A`."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import ModuleType
from typing import Any, Generic, TypeAlias, TypeVar

from engine.bots import Hint, Mind, Plan
from engine.card_sets import CardSets
from engine.chance import Chance
from engine.guide import Guide
from engine.options import Option, Options, Preset
from engine.planning import Planning
from engine.review import Analyser
from engine.sharing import Sharing
from engine.turns import Turns
from engine.values import Action, Event, Onlooker, Outcome, Result, Seat, Value, Viewer, converter

S = TypeVar("S")
V = TypeVar("V")
A = TypeVar("A", bound=Action)


class Rehearsal(Value, Generic[S], frozen=True):
    """An action tried out in a draft. It stops short of any draw."""

    state: S
    events: tuple[Event, ...]
    complete: bool  # the turn is over, so the draft takes no more


class Speech(Value, frozen=True):
    """The latest words of a transcript that is still being written."""

    text: str
    language: str
    finished: bool  # the speaker has paused, so the last word will not grow
    cut: bool = False  # earlier words have been left out


def _nothing(*_: object) -> None:
    return None


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[S, V, A]):
    id: str
    rules: int  # covers the components too: whatever changes an outcome is a new version beside this one
    min_seats: int
    max_seats: int
    options: tuple[Option, ...] = ()
    presets: tuple[Preset, ...] = ()
    components: Mapping[str, object]
    card_sets: CardSets[S] | None = None  # if people may bring cards of their own

    # The union of the actions that players send, and of those that `resolve` makes of them. Only
    # resolved actions are applied and stored: an item's id, never the text that was typed.
    sent: Any
    resolved: Any
    resolve: Callable[[Any], A] = lambda action: action
    # In place of `resolve` during a match, where it depends on the cards. It gets a spectator's view.
    resolve_with: Callable[[Any, V], A] | None = None

    setup: Callable[[Options, int, Seat, str], S]  # options, number of seats, who starts, seed
    waiting_for: Callable[[S], tuple[Seat, ...]]
    apply: Callable[[S, Seat, A], Outcome[S]]  # raises IllegalAction
    result: Callable[[S], Result | None]

    # A view is built up from what the viewer may know. Whatever takes one cannot leak.
    view: Callable[[S, Viewer], V]
    legal: Callable[[V], Sequence[Action]]
    sample: Callable[[V, Chance], S]  # a state that would give this view
    bot: Callable[[Mind[V]], Plan]  # asked only for a seat that is waited for
    hint: Callable[[V], Hint | None] = _nothing
    aids: ModuleType | None = None  # for the pages: what a tap would earn, and the like

    # Names the decision while several players answer it at once, so that they do not make each other stale.
    shared_step: Callable[[S], Hashable | None] = _nothing
    # The seconds that this step may take. The room runs the timer and calls `time_up`.
    timer: Callable[[S], int | None] = _nothing
    time_up: Callable[[S], Outcome[S]] | None = None
    # For turns of several steps. Raises IllegalAction("not_in_a_draft") for an action that reveals something.
    rehearse: Callable[[S, Seat, A], Rehearsal[S]] | None = None
    # A draft with the steps that the page takes by itself, since they leave no choice. A hint follows those.
    with_forced_steps: Callable[[V, tuple[Any, ...]], tuple[Any, ...]] = lambda view, draft: draft
    # A guided first game.
    guide: Guide | None = None
    # An action that this viewer may lodge now, to be played for them when their go comes.
    in_advance: Callable[[V], A | None] = _nothing
    # What a player may choose further ahead, at a table that plays over days.
    planning: Planning[V, Any] | None = None
    # One number that tells how far the game has come, such as its round, for lists of tables.
    stage: Callable[[V], int] | None = None
    # Whether a move from one state to the other brought the end no nearer; by default, if it changed nothing.
    # A table limits such moves, so that no game outgrows its record. There must always be another move.
    wasted: Callable[[S, S], bool] = lambda before, after: before == after
    # For several people on one device. Without it, the device is passed on in private for every turn.
    sharing: Sharing[V] | None = None
    # For the review of a finished game: chances, and verdicts on decisions.
    analyser: Analyser[S, V, A] | None = None
    # For replays. Without it, each step is a turn.
    turns: Turns[S] | None = None

    # What its sender alone is told of an action as it was sent, given their views before and after it.
    reply: Callable[[Any, V, V], object | None] | None = None
    # The action to send for what this viewer is saying, if any is due. It is asked again as the words go on.
    hear: Callable[[V, Speech], Action | None] = _nothing

    def view_in_company(self, state: S, seat: Seat) -> V:
        """What this seat acts on while others look at the same device."""
        public = self.view(state, Onlooker.SPECTATOR)
        return self.sharing.as_seat(public, seat) if self.sharing else public

    def parse(self, sent: object) -> A:
        """Read an action as a player sent it, for the game's own cards. `Match.parse` knows any."""
        return self.resolve(self.as_sent(sent))

    @cached_property
    def restore(self) -> Callable[[object], A]:
        """Reads an action as it was stored."""
        return converter(self.resolved, "action")

    @cached_property
    def as_sent(self) -> Callable[[object], Any]:
        """Reads an action as a player sent it, without resolving it."""
        return converter(self.sent, "action")


AnyGame: TypeAlias = Game[Any, Any, Any]

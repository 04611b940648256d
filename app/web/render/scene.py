"""What a game's templates get: one viewer's view, and nothing of the state."""

from collections.abc import Sequence
from types import ModuleType
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from app.web.render.table_info import Player
from engine.draft import Preview, preview
from engine.game import AnyGame
from engine.match import Match
from engine.values import Action, Event, Result, Seat, Value, Viewer, seat_of, without

Word = Annotated[str, Meta(max_length=40)]
_MOST_GROUPS = 8


class PendingInput(Value, frozen=True):
    """What one page has half chosen. It is no move, nobody else sees it, and it lasts for one step."""

    step: int = -1
    draft: tuple[Action, ...] = ()
    picks: tuple[tuple[str, tuple[str, ...]], ...] = ()
    wants_hint: bool = False

    def toggled(self, group: str, value: str, most: int) -> "PendingInput":
        picks = dict(self.picks)
        picked = picks.pop(group, ())
        picks[group] = without(picked, value) if value in picked else (*picked, value)[-most:]
        return replace(self, picks=tuple(picks.items())[-_MOST_GROUPS:])


NO_INPUT = PendingInput()


class Scene(Value, frozen=True):
    game: AnyGame
    aids: ModuleType | None
    view: Any
    you: Seat | None
    players: tuple[Player, ...]
    waiting: tuple[Seat, ...]
    live: bool  # False for spectators, in a pause and in a replay
    on_turn: bool
    result: Result | None
    events: tuple[Event, ...]
    seen: int  # how many of them there were after this viewer's last move
    pending: PendingInput
    lodged: bool
    in_company: bool = False  # on a shared device: the view leaves out this seat's own secrets
    plan: Any = None  # what this viewer has chosen in advance, if they may
    premoves: bool = True  # False for a learner who has yet to hear of them

    @property
    def draft(self) -> tuple[Action, ...]:
        return self.pending.draft

    @property
    def legal(self) -> tuple[Action, ...]:
        return tuple(self.game.legal(self.view)) if self.live else ()

    @property
    def in_advance(self) -> Action | None:
        return self.game.in_advance(self.view) if self.live and self.premoves else None

    @property
    def has_plan(self) -> bool | None:
        """Whether this viewer has chosen anything in advance. None if they may not."""
        return (
            None if self.plan is None or self.game.planning is None else self.plan != self.game.planning.empty
        )

    @property
    def recent(self) -> tuple[Event, ...]:
        """What happened since this viewer's last move."""
        return self.events[self.seen :]

    def picked(self, group: str) -> tuple[str, ...]:
        """Texts from the browser: compare them with what is on offer, and trust them no further."""
        return dict(self.pending.picks).get(group, ())

    def preview(self, actions: Sequence[Action]) -> Preview:
        assert self.you is not None
        return preview(self.game, self.view, self.you, actions, in_company=self.in_company)


def scene_of(
    match: Match,
    viewer: Viewer,
    players: tuple[Player, ...],
    *,
    live: bool = False,
    seen: int = 0,
    pending: PendingInput = NO_INPUT,
    lodged: bool = False,
    in_company: bool = False,
    plan: Any = None,
    premoves: bool = True,
) -> Scene:
    game, you, waiting = match.game, seat_of(viewer), match.waiting_for
    live = live and you is not None
    view = game.view_in_company(match.state, you) if in_company and you is not None else match.view(viewer)
    return Scene(
        game, game.aids, view, you, players[: match.setup.seats], waiting,
        live, live and you in waiting, match.result, match.events, seen, pending, lodged, in_company,
        plan, premoves,
    )  # fmt: skip

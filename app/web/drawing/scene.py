"""What a game's templates get: one viewer's view, and nothing of the state."""

from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from app.web.drawing.company import Player
from engine.draft import Preview, preview
from engine.game import AnyGame
from engine.match import Match
from engine.values import Action, Event, Value, Viewer, seat_of, without

Word = Annotated[str, Meta(max_length=40)]
_MOST_GROUPS = 8


class Sketch(Value, frozen=True):
    """What one page has half chosen. It is no move, nobody else sees it, and it lasts for one step."""

    step: int = -1
    draft: tuple[Action, ...] = ()
    picks: tuple[tuple[str, tuple[str, ...]], ...] = ()

    def toggled(self, group: str, value: str, most: int) -> "Sketch":
        picks = dict(self.picks)
        picked = picks.pop(group, ())
        picks[group] = without(picked, value) if value in picked else (*picked, value)[-most:]
        return replace(self, picks=tuple(picks.items())[-_MOST_GROUPS:])


BLANK = Sketch()


class Scene:
    def __init__(
        self,
        match: Match,
        viewer: Viewer,
        players: tuple[Player, ...],
        *,
        live: bool = False,
        seen: int = 0,
        sketch: Sketch = BLANK,
        lodged: bool = False,
    ) -> None:
        self.game: AnyGame = match.game
        self.aids = match.game.aids
        self.view: Any = match.view(viewer)
        self.you = seat_of(viewer)
        self.live = live and self.you is not None  # False for spectators, in a pause and in a replay
        self.players = players[: match.setup.seats]
        self.waiting = match.waiting_for
        self.on_turn = self.live and self.you in self.waiting
        self.result = match.result
        self.draft = sketch.draft
        self.lodged = lodged
        self.events = match.events
        self._seen = seen
        self._picks = dict(sketch.picks)

    @property
    def legal(self) -> tuple[Action, ...]:
        return tuple(self.game.legal(self.view)) if self.live else ()

    @property
    def in_advance(self) -> Action | None:
        return self.game.in_advance(self.view) if self.live else None

    @property
    def recent(self) -> tuple[Event, ...]:
        """What happened since this viewer's last move."""
        return self.events[self._seen :]

    def picked(self, group: str) -> tuple[str, ...]:
        """Texts from the browser: compare them with what is on offer, and trust them no further."""
        return self._picks.get(group, ())

    def preview(self, actions: Sequence[Action]) -> Preview:
        assert self.you is not None
        return preview(self.game, self.view, self.you, actions)

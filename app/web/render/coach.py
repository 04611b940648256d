"""The line above the board that holds a hint or a lesson, and names the control to light up."""

from typing import Any, NamedTuple

from markupsafe import Markup

from app.tables import guidance
from app.tables.commands.practice import advised_move
from app.tables.table import Table
from app.web.render.regions import Region
from app.web.render.scene import Scene
from app.web.render.templates import LocalizedTemplates
from engine.guide import LEARNER, Note, Turn
from engine.values import Action


class Advice(NamedTuple):
    words: Markup
    control: str = ""  # the id of what to tap


class _Screen(NamedTuple):
    """The step that a page shows."""

    draft: tuple[Action, ...]  # with the steps that the page takes by itself
    view: Any  # after that draft
    complete: bool

    @classmethod
    def of(cls, scene: Scene) -> "_Screen":
        if not (draft := scene.game.with_forced_steps(scene.view, scene.draft)):
            return cls((), scene.view, complete=False)
        tried = scene.preview(draft)
        return cls(draft, tried.view, tried.complete)


class Coach:
    """For one player's page at one moment."""

    def __init__(self, table: Table, scene: Scene, templates: LocalizedTemplates) -> None:
        self._table, self._scene, self._templates = table, scene, templates
        self._macros = templates.macros("room/coach")

    def region(self) -> Region | None:
        table, scene, region = self._table, self._scene, None
        if scene.you == LEARNER and table.guide and scene.result:
            closing = self._say("closing") if table.guide == "following" and table.game.guide else None
            region = self._macros.closing(closing)
        elif lesson := self._lesson():
            assert table.game.guide is not None
            region = self._macros.lesson(*lesson, guidance.place(table), len(table.game.guide.script))
        elif scene.pending.wants_hint and table.settings.hints and (hint := self._hint()):
            region = self._macros.hint(*hint)
        return region

    def advice(self) -> Advice | None:
        return self._lesson() or self._hint()

    def _hint(self) -> Advice | None:
        scene, game = self._scene, self._scene.game
        if not scene.on_turn:
            return None
        screen = _Screen.of(scene)
        if screen.complete:
            return self._leading_to(None, screen, self._macros.confirm())
        if not screen.draft and scene.you is not None and (advised := advised_move(self._table, scene.you)):
            move = self._templates.of_game(game, "review").plain_move(advised, screen.view, scene.players)
            return self._leading_to(advised, screen, self._macros.as_reviewed(move))
        if hint := game.hint(screen.view):
            own = self._templates.of_game(game, "hints")
            if screen.draft and hasattr(own, "in_draft") and (words := own.in_draft(hint)).strip():
                return self._leading_to(hint.action, screen, words)
            return self._leading_to(hint.action, screen, own.hint(hint, screen.view, scene.players))
        if self._templates.game_offers(game, "hints", "without_move"):
            own = self._templates.of_game(game, "hints")
            return Advice(own.without_move(screen.view), self._pointers.instead(scene).strip())
        return None

    def _leading_to(self, action: Action | None, screen: _Screen, words: Markup) -> Advice:
        if not self._templates.game_offers(self._scene.game, "pointers", "control"):
            return Advice(words)
        if back := self._pointers.way_back(self._scene, screen.view, action).strip():
            return Advice(self._macros.back_first(words), back)
        return Advice(words, self._pointers.control(self._scene, screen.view, action).strip())

    def _lesson(self) -> Advice | None:
        part = guidance.due(self._table) if self._scene.you == LEARNER else None
        if part is None:
            return None
        if isinstance(part, Note):
            return Advice(self._say(part.lesson), "read-on")
        if part.seat != LEARNER or not self._scene.live:
            return Advice(self._macros.watch())
        return self._own_turn(part)

    def _own_turn(self, turn: Turn) -> Advice:
        scene, screen = self._scene, _Screen.of(self._scene)
        if turn.premove and not scene.lodged:
            return Advice(self._say(turn.premove), self._pointers.premove().strip())
        done = len(screen.draft)
        on_script = screen.draft == turn.actions[:done]
        action = turn.actions[done] if on_script and done < len(turn.actions) else None
        back = self._pointers.way_back(scene, screen.view, action).strip()
        if back or not on_script:
            return Advice(self._macros.astray(), back or "undo")
        control = self._pointers.control(scene, screen.view, action).strip()
        return Advice(self._say(turn.lessons[done] if action else "confirm", action, control), control)

    def _say(self, lesson: str, action: Action | None = None, control: str = "") -> Markup:
        lessons = self._templates.of_game(self._scene.game, "lessons")
        words: Markup = lessons.lesson(lesson, self._scene, action, control)
        return words

    @property
    def _pointers(self) -> Any:
        return self._templates.of_game(self._scene.game, "pointers")

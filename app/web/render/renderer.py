"""Draws one snapshot of a table in one language. What several pages share is drawn once."""

from markupsafe import Markup
from msgspec import Struct

from app.rooms.snapshot import RoomSnapshot
from app.web.render.chrome import MOST_ROLES, chrome_of
from app.web.render.log import log_of
from app.web.render.names import as_form
from app.web.render.regions import Region, changes, swap, whole
from app.web.render.scene import NO_INPUT, PendingInput, scene_of
from app.web.render.table_info import ViewerRole
from app.web.render.templates import LocalizedTemplates
from engine.values import Onlooker

_STEP = b'<i id="step" hx-swap-oob="outerMorph" data-step="%d"></i>'


class Progress(Struct, eq=False, gc=False):
    """How far a table has come: the same on every page."""

    note: Region
    step: int
    events: int
    lines: int


class TableRenderer:
    __slots__ = ("_news", "_onlookers", "_playing", "_public", "_table", "_templates", "frames", "progress")

    def __init__(self, snapshot: RoomSnapshot, templates: LocalizedTemplates) -> None:
        table, match, words = snapshot.table, snapshot.table.match, ""
        self._table, self._templates = table, templates  # not the snapshot, which holds this renderer
        self._onlookers: dict[ViewerRole, Region] = {}
        self._news: dict[tuple[Progress | None, bool], bytes] = {}
        self.frames = frames = chrome_of(snapshot, templates)
        if match is not None:
            self._public = scene_of(match, Onlooker.SPECTATOR, frames.players, False, len(match.events))
            if match.result is None:
                self._playing = templates.of_game(match.game, "board").board
                words = templates.of_game(match.game, "words").note(self._public.view)
        note = templates.macros("room/bar").note(frames.info.status, words)
        self.progress = Progress(note, table.step, table.events, table.lines)

    def board(self, role: ViewerRole, pending: PendingInput = NO_INPUT) -> Region:
        seat, table, templates = role.seat, self._table, self._templates
        if seat is None and (board := self._onlookers.get(role)):
            return board
        if (match := table.match) is None:
            board = templates.draw(templates.macros("room/lobby").lobby, self.frames.info, role)
        else:
            scene = self._public
            if isinstance(viewer := table.viewer(seat), int):
                live, lodged = table.paused_at is None, table.premoves[viewer] is not None
                scene = scene_of(match, viewer, scene.players, live, table.seen[viewer], pending, lodged)
            if match.result is None:
                board = templates.draw(self._playing, scene)
            else:
                result = templates.macros("room/result").result
                board = templates.draw(result, scene, self.frames.info, role)
        if seat is None and len(self._onlookers) < MOST_ROLES:
            self._onlookers[role] = board
        return board

    def news(self, since: Progress | None, sees_spectator_chat: bool) -> bytes:
        """What brings the note, the log and the step up to date. With no `since`, all of them."""
        key = (since, sees_spectator_chat and self._table.spectator_lines != ())
        if (html := self._news.get(key)) is None:
            form = self._all(sees_spectator_chat) if since is None else self._new(since, sees_spectator_chat)
            html = self._news[key] = form % self.frames.names
        return html

    def page(self, role: ViewerRole) -> dict[str, Markup]:
        """The pieces of a page as it is first loaded."""
        regions = self.frames[role]._asdict() | {
            "note": self.progress.note,
            "board": self.board(role),
        }
        forms = {name: as_form(whole(region)) for name, region in regions.items()}
        forms["log"] = self._log(role.sees_spectator_chat)
        return {name: Markup((form % self.frames.names).decode()) for name, form in forms.items()}

    def _all(self, sees_spectator_chat: bool) -> bytes:
        log = b'<hx-partial hx-target="#log">%b</hx-partial>' % self._log(sees_spectator_chat)
        return swap(self.progress.note) + log + _STEP % self.progress.step

    def _new(self, then: Progress, sees_spectator_chat: bool) -> bytes:
        now = self.progress
        form = changes(then.note, now.note)
        if lines := self._log(sees_spectator_chat, then.events, then.lines):
            form += b'<hx-partial hx-target="#log" hx-swap="beforeend">%b</hx-partial>' % lines
        return form if then.step == now.step else form + _STEP % now.step

    def _log(self, sees_spectator_chat: bool, events: int = 0, lines: int = 0) -> bytes:
        log = log_of(self._table, self.frames.players, self._templates, sees_spectator_chat, events, lines)
        return as_form(log.encode())


def renderer_of(snapshot: RoomSnapshot, templates: LocalizedTemplates) -> TableRenderer:
    renderer: TableRenderer | None = snapshot.drawn.get(templates)
    return renderer or snapshot.drawn.setdefault(templates, TableRenderer(snapshot, templates))

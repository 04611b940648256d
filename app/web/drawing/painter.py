"""Draws one moment of a table in one language. What several pages share is drawn once."""

from markupsafe import Markup
from msgspec import Struct

from app.rooms.moment import Moment
from app.web.drawing.company import Audience
from app.web.drawing.frame import MOST_AUDIENCES, frames_of
from app.web.drawing.log import log_of
from app.web.drawing.names import as_form
from app.web.drawing.regions import Region, changes, swap, whole
from app.web.drawing.scene import BLANK, Sketch, scene_of
from app.web.drawing.templates import Edition
from engine.values import Onlooker

_STEP = b'<i id="step" hx-swap-oob="outerMorph" data-step="%d"></i>'


class Progress(Struct, eq=False, gc=False):
    """How far a table has come: the same on every page."""

    note: Region
    step: int
    events: int
    lines: int


class Painter:
    __slots__ = ("_edition", "_news", "_onlookers", "_playing", "_public", "_table", "frames", "progress")

    def __init__(self, moment: Moment, edition: Edition) -> None:
        table, match, words = moment.table, moment.table.match, ""
        self._table, self._edition = table, edition  # not the moment, which holds this painter
        self._onlookers: dict[Audience, Region] = {}
        self._news: dict[tuple[Progress | None, bool], bytes] = {}
        self.frames = frames = frames_of(moment, edition)
        if match is not None:
            self._public = scene_of(match, Onlooker.SPECTATOR, frames.players, False, len(match.events))
            if match.result is None:
                self._playing = edition.of_game(match.game, "board").board
                words = edition.of_game(match.game, "words").note(self._public.view)
        note = edition.macros("room/bar").note(frames.company.status, words)
        self.progress = Progress(note, table.step, table.events, table.lines)

    def board(self, audience: Audience, sketch: Sketch = BLANK) -> Region:
        seat, table, edition = audience.seat, self._table, self._edition
        if seat is None and (board := self._onlookers.get(audience)):
            return board
        if (match := table.match) is None:
            board = edition.draw(edition.macros("room/lobby").lobby, self.frames.company, audience)
        else:
            scene = self._public
            if isinstance(viewer := table.viewer(seat), int):
                live, lodged = table.paused_at is None, table.lodged[viewer] is not None
                scene = scene_of(match, viewer, scene.players, live, table.seen[viewer], sketch, lodged)
            if match.result is None:
                board = edition.draw(self._playing, scene)
            else:
                result = edition.macros("room/result").result
                board = edition.draw(result, scene, self.frames.company, audience)
        if seat is None and len(self._onlookers) < MOST_AUDIENCES:
            self._onlookers[audience] = board
        return board

    def news(self, since: Progress | None, hears_gallery: bool) -> bytes:
        """What brings the note, the log and the step up to date. With no `since`, all of them."""
        key = (since, hears_gallery and self._table.gallery != ())
        if (html := self._news.get(key)) is None:
            form = self._all(hears_gallery) if since is None else self._new(since, hears_gallery)
            html = self._news[key] = form % self.frames.names
        return html

    def page(self, audience: Audience) -> dict[str, Markup]:
        """The pieces of a page as it is first loaded."""
        regions = self.frames[audience]._asdict() | {
            "note": self.progress.note,
            "board": self.board(audience),
        }
        forms = {name: as_form(whole(region)) for name, region in regions.items()}
        forms["log"] = self._log(audience.hears_gallery)
        return {name: Markup((form % self.frames.names).decode()) for name, form in forms.items()}

    def _all(self, hears_gallery: bool) -> bytes:
        log = b'<hx-partial hx-target="#log">%b</hx-partial>' % self._log(hears_gallery)
        return swap(self.progress.note) + log + _STEP % self.progress.step

    def _new(self, then: Progress, hears_gallery: bool) -> bytes:
        now = self.progress
        form = changes(then.note, now.note)
        if lines := self._log(hears_gallery, then.events, then.lines):
            form += b'<hx-partial hx-target="#log" hx-swap="beforeend">%b</hx-partial>' % lines
        return form if then.step == now.step else form + _STEP % now.step

    def _log(self, hears_gallery: bool, events: int = 0, lines: int = 0) -> bytes:
        log = log_of(self._table, self.frames.players, self._edition, hears_gallery, events, lines)
        return as_form(log.encode())


def painter_of(moment: Moment, edition: Edition) -> Painter:
    painter: Painter | None = moment.drawn.get(edition)
    return painter or moment.drawn.setdefault(edition, Painter(moment, edition))

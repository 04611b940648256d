"""A whole page for one audience, and what must be sent to get there from an earlier one."""

from dataclasses import dataclass
from typing import NamedTuple

from app.rooms.moment import Moment
from app.rooms.table import Table
from app.web.drawing.company import Audience, Company, company_of
from app.web.drawing.log import log_of
from app.web.drawing.regions import Region, add_changes, draw
from app.web.drawing.scene import BLANK, Scene, Sketch
from app.web.drawing.templates import Edition
from engine.values import Onlooker, Seat, Value

_MOST_AUDIENCES = 200  # each host name in a request makes another, so anyone could make many


class Situation(Value, frozen=True, cache_hash=True):
    """All that the frame round the board depends on. A move seldom changes it."""

    company: Company
    watchers: int
    missed: tuple[Seat, ...]  # waited for, and away
    stalled: bool
    interrupted: bool


class Frame(NamedTuple):
    heading: Region
    tools: Region
    banners: Region
    voice: Region
    sheets: Region


@dataclass(slots=True, eq=False)
class Picture:
    frame: Frame
    note: Region
    board: Region
    step: int
    lines: int  # the number of the table's last line
    hears_gallery: bool


class Painter:
    """Draws one moment in one language, once for each audience however many look on."""

    def __init__(self, moment: Moment, edition: Edition) -> None:
        self.company = company = company_of(moment)
        self._table, self._edition = moment.table, edition  # not the moment, which holds this painter
        self._pictures: dict[Audience, Picture] = {}
        self._updates: dict[tuple[Picture | None, Picture], bytes] = {}
        self._endings: dict[tuple[bool, int, bool], bytes] = {}

        match, players = moment.table.match, company.players
        waiting = match.waiting_for if match else ()
        missed = tuple([seat for seat in waiting if players[seat].away and not players[seat].replaced])
        situation = Situation(company, moment.watchers, missed, moment.stalled, moment.interrupted)
        known = moment.lasting.get(Frame)
        if known is None or known[0] != situation:
            known = moment.lasting[Frame] = (situation, {})
        self._situation: Situation = known[0]
        self._frames: dict[Audience, Frame] = known[1]

        words = ""
        if match and match.result is None:
            words = edition.of_game(match.game, "words").note(match.view(Onlooker.SPECTATOR))
        self._note: Region = edition.macros("room/bar").note(company.status, words)

    def picture(self, audience: Audience, sketch: Sketch = BLANK) -> Picture:
        if sketch is BLANK and (picture := self._pictures.get(audience)):
            return picture
        if len(self._frames) > _MOST_AUDIENCES:
            self._frames.clear()
            self._pictures.clear()
        table = self._table
        frame = self._frames.get(audience) or self._frames.setdefault(audience, self._frame(audience))
        board = _board(table, self._edition, self.company, audience, sketch)
        picture = Picture(frame, self._note, board, table.step, table.lines, audience.hears_gallery)
        if sketch is BLANK:
            self._pictures[audience] = picture
        return picture

    def update(self, before: Picture | None, after: Picture, *, shared: bool = True) -> bytes:
        """The HTML that takes a page from `before` to `after`. With nothing before, all of it."""
        if (update := self._updates.get((before, after))) is not None:
            return update
        if before is None:
            swaps = [region.swap() for region in (*after.frame, after.note, after.board)]
            return b"".join(swaps) + self._ending(after.hears_gallery, 0, True)
        swaps = []
        if before.frame is not after.frame:
            add_changes(swaps, before.frame, after.frame)
        add_changes(swaps, (before.note, before.board), (after.note, after.board))
        lines = before.lines if before.hears_gallery == after.hears_gallery else 0
        swaps.append(self._ending(after.hears_gallery, lines, before.step != after.step))
        update = b"".join(swaps)
        if shared:
            self._updates[before, after] = update
        return update

    def _ending(self, hears_gallery: bool, lines: int, with_step: bool) -> bytes:
        """The lines of the log after the first `lines`, and the step."""
        key = (hears_gallery and bool(self._table.gallery), lines, with_step)
        if (ending := self._endings.get(key)) is None:
            log, html = log_of(self._table, self.company.players, self._edition, hears_gallery, lines), ""
            if not lines:
                html = f'<hx-partial hx-target="#log">{log}</hx-partial>'
            elif log:
                html = f'<hx-partial hx-target="#log" hx-swap="beforeend">{log}</hx-partial>'
            if with_step:
                html += f'<i id="step" hx-swap-oob="outerMorph" data-step="{self._table.step}"></i>'
            ending = self._endings[key] = html.encode()
        return ending

    def _frame(self, audience: Audience) -> Frame:
        macros, now, company = self._edition.macros, self._situation, self.company
        playing = company.status == "playing"
        return Frame(
            macros("room/bar").heading(company.game),
            macros("room/bar").tools(
                now.watchers, company.house.hints and audience.seat is not None and playing
            ),
            draw(macros("room/banners").banners, company, audience, now.missed, now.stalled, now.interrupted),
            macros("room/talk").voice(audience, company.house.gallery, playing),
            macros("room/sheets").sheets(company, audience),
        )


def painter_of(moment: Moment, edition: Edition) -> Painter:
    painter: Painter | None = moment.drawn.get(edition)
    return painter or moment.drawn.setdefault(edition, Painter(moment, edition))


def _board(table: Table, edition: Edition, company: Company, audience: Audience, sketch: Sketch) -> Region:
    match = table.match
    if match is None:
        return draw(edition.macros("room/lobby").lobby, company, audience)
    viewer = table.viewer(audience.seat)
    if isinstance(viewer, Onlooker):
        scene = Scene(match, viewer, company.players, seen=len(match.events))
    else:
        live, lodged = table.paused_at is None, table.lodged[viewer] is not None
        scene = Scene(
            match, viewer, company.players, live=live, seen=table.seen[viewer], sketch=sketch, lodged=lodged
        )
    if match.result is not None:
        return draw(edition.macros("room/result").result, scene, company, audience)
    return draw(edition.of_game(table.game, "board").board, scene)

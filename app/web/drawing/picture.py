"""A whole page for one audience, and what must be sent to get there from an earlier one."""

from dataclasses import dataclass
from itertools import takewhile
from operator import attrgetter

from markupsafe import Markup

from app.rooms.moment import Moment
from app.rooms.table import LINES_KEPT, Line, Report, Table
from app.web.drawing.company import Audience, Company, company_of
from app.web.drawing.regions import Region, draw
from app.web.drawing.scene import BLANK, Scene, Sketch
from app.web.drawing.templates import Edition
from engine.values import Onlooker


@dataclass(slots=True, eq=False)
class Picture:
    regions: dict[str, Region]
    step: int
    lines: int  # the number of the table's last line
    hears_gallery: bool


def picture_of(moment: Moment, edition: Edition, audience: Audience, sketch: Sketch = BLANK) -> Picture:
    """Drawn once for each moment, however many look on."""
    key = audience if sketch is BLANK else (audience, sketch)
    picture: Picture | None = moment.drawn.get(key)
    if picture is None:
        company, table = company_of(moment), moment.table
        regions = _surroundings(moment, edition, company, audience) | {
            "note": _note(moment, edition),
            "board": _board(table, edition, company, audience, sketch),
        }
        picture = Picture(regions, table.step, table.lines, audience.hears_gallery)
        if sketch is BLANK:
            moment.drawn[key] = picture
    return picture


def update(moment: Moment, edition: Edition, before: Picture | None, after: Picture) -> str:
    changed: list[Region] = []
    for name, region in after.regions.items():
        if before is None:
            changed.append(region)
        elif region is not before.regions[name]:
            changed += region.changes(before.regions[name])
    html = "".join([region.swap() for region in changed])
    if before is None or before.hears_gallery != after.hears_gallery:
        html += f'<hx-partial hx-target="#log">{log_of(moment, edition, after.hears_gallery)}</hx-partial>'
    elif before.lines != after.lines and (new := log_of(moment, edition, after.hears_gallery, before.lines)):
        html += f'<hx-partial hx-target="#log" hx-swap="beforeend">{new}</hx-partial>'
    if before is None or before.step != after.step:
        html += f'<i id="step" hx-swap-oob="outerMorph" data-step="{after.step}"></i>'
    return html


def log_of(moment: Moment, edition: Edition, hears_gallery: bool, after: int = 0) -> Markup:
    """The lines since number `after`. They go to the browser without their numbers."""
    table = moment.table
    gallery = table.gallery if hears_gallery and table.house.gallery else ()
    key = ("log", edition, bool(gallery), after)
    if key not in moment.drawn:
        new: list[Line | Report] = []
        for lines in (table.talk, gallery, table.reports):
            new += takewhile(lambda line: line.number > after, reversed(lines))
        players, words = company_of(moment).players, edition.of_game(table.game, "log")
        moment.drawn[key] = Markup(
            "".join(
                words.report(line.event, players)
                if isinstance(line, Report)
                else edition.macros("room/lines").line(line.kind, line.name, line.seat, line.text)
                for line in sorted(new, key=attrgetter("number"))[-LINES_KEPT:]
            )
        )
    log: Markup = moment.drawn[key]
    return log


def _surroundings(
    moment: Moment, edition: Edition, company: Company, audience: Audience
) -> dict[str, Region]:
    table = moment.table
    waiting = table.match.waiting_for if table.match else ()
    missed = tuple(
        [seat for seat in waiting if company.players[seat].away and not company.players[seat].replaced]
    )
    return {
        "heading": edition.macros("room/bar").heading(company.game),
        "tools": edition.macros("room/bar").tools(
            moment.watchers, table.house.hints and audience.seat is not None and company.status == "playing"
        ),
        "banners": edition.macros("room/banners").banners(
            company, audience, missed, moment.stalled, moment.interrupted
        ),
        "voice": edition.macros("room/talk").voice(
            audience, table.house.gallery, company.status == "playing"
        ),
        "sheets": edition.macros("room/sheets").sheets(company, audience),
    }


def _note(moment: Moment, edition: Edition) -> Region:
    """The few words in the bar, such as the round. The same for everyone."""
    note: Region | None = moment.drawn.get(("note", edition))
    if note is None:
        table, words = moment.table, Markup()
        if table.match and table.match.result is None:
            words = edition.of_game(table.game, "words").note(table.match.view(Onlooker.SPECTATOR))
        note = moment.drawn["note", edition] = edition.macros("room/bar").note(table.status, words)
    return note


def _board(table: Table, edition: Edition, company: Company, audience: Audience, sketch: Sketch) -> Region:
    match = table.match
    if match is None:
        lobby: Region = edition.macros("room/lobby").lobby(company, audience)
        return lobby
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

"""Draws one snapshot of a table in one language. What several pages share is drawn once."""

from markupsafe import Markup
from msgspec import Struct

from app.rooms.snapshot import RoomSnapshot
from app.tables import guidance
from app.tables.members import MemberId
from app.tables.progress import match_of
from app.web.render.chrome import MOST_ROLES, PageChrome, chrome_of
from app.web.render.coach import Coach
from app.web.render.log import log_of, log_version
from app.web.render.regions import Region, changes, draw, swap, whole
from app.web.render.scene import NO_INPUT, PendingInput, Scene, scene_of
from app.web.render.table_info import ViewerRole
from app.web.render.templates import LocalizedTemplates
from app.web.render.viewpoint import Viewpoint
from engine.match import Match
from engine.values import Onlooker, Value


class LogPosition(Value, frozen=True):
    """How much of the log a page shows."""

    events: int
    lines: int
    sees_spectator_chat: bool
    version: tuple[int, int, bool]

    def extends(self, before: "LogPosition") -> bool:
        return (self.sees_spectator_chat, self.version) == (before.sees_spectator_chat, before.version)


class PageState(Struct, eq=False, gc=False):
    """What a page shows, in the form in which two of them are compared."""

    chrome: PageChrome
    note: Region
    sharing: Region  # on a shared device: whose turn it is, and to whom to pass it
    coach: Region  # a hint or a lesson
    board: Region
    log: LogPosition
    step: int
    sender: MemberId | None  # on a shared device: whose moves the page makes


class TableRenderer:
    def __init__(self, snapshot: RoomSnapshot, templates: LocalizedTemplates) -> None:
        # Not the snapshot itself: it holds this renderer, and a cycle would wait for the garbage collector.
        self._table, self._templates = snapshot.table, templates
        self._chrome = chrome_of(snapshot, templates)
        self._info = self._chrome.inputs.info
        self._states: dict[ViewerRole, PageState] = {}
        self._updates: dict[tuple[PageState | None, PageState], str] = {}
        self._logs: dict[tuple[LogPosition | None, LogPosition], str] = {}
        words = ""
        if (match := self._table.match) is not None:
            self._public = scene_of(match, Onlooker.SPECTATOR, self._info.players, seen=len(match.events))
            if match.result is None:
                words = templates.of_game(match.game, "words").note(self._public.view)
        elif self._info.name:  # the heading has the table's name in place of the game's
            words = templates.of_game(self._info.game, "words").title()
        self._note = templates.macros("room/bar").note(self._info.status, words)

    def state(self, role: ViewerRole, viewpoint: Viewpoint, pending: PendingInput = NO_INPUT) -> PageState:
        if role.seat is None and (shared := self._states.get(role)):
            return shared
        table = self._table
        log = LogPosition(table.events, table.lines.count, role.sees_spectator_chat, log_version(table))
        sender = table.seats[viewpoint.seat] if viewpoint.shared and viewpoint.seat is not None else None
        board, sharing = self._board(role, viewpoint, pending), self._sharing(viewpoint)
        coach = self._coaching(role, viewpoint, pending)
        state = PageState(self._chrome[role], self._note, sharing, coach, board, log, table.step, sender)
        if role.seat is None and len(self._states) < MOST_ROLES:
            self._states[role] = state
        return state

    def coach(self, viewpoint: Viewpoint, pending: PendingInput) -> Coach:
        return Coach(self._table, self._scene(match_of(self._table), viewpoint, pending), self._templates)

    def update(self, before: PageState | None, after: PageState) -> str:
        """The swaps that turn one state of a page into the next. With no `before`, all of the page."""
        if before is None:
            regions = "".join(map(swap, (*after.chrome, after.board, after.note, after.sharing, after.coach)))
            return regions + self._log_update(None, after.log) + _step(after)
        if (html := self._updates.get((before, after))) is None:
            html = "" if before.chrome is after.chrome else "".join(map(changes, before.chrome, after.chrome))
            html += changes(before.board, after.board) + changes(before.note, after.note)
            html += self._log_update(before.log, after.log)
            html += "" if before.sharing is after.sharing else changes(before.sharing, after.sharing)
            html += "" if before.coach is after.coach else changes(before.coach, after.coach)
            html += "" if (before.step, before.sender) == (after.step, after.sender) else _step(after)
            if after in self._states.values():  # a crowd of spectators will ask for the same
                self._updates[before, after] = html
        return html

    def page(self, role: ViewerRole, viewpoint: Viewpoint) -> dict[str, Markup]:
        """The pieces of a page as it is first loaded."""
        state = self.state(role, viewpoint)
        regions = state.chrome._asdict() | {
            "note": state.note,
            "sharing": state.sharing,
            "coach": state.coach,
            "board": state.board,
        }
        pieces = {name: Markup(whole(region)) for name, region in regions.items()}
        return pieces | {
            "step": Markup(_step(state, swapped=False)),
            "log": Markup(self._log(role.sees_spectator_chat)),
        }

    def _coaching(self, role: ViewerRole, viewpoint: Viewpoint, pending: PendingInput) -> Region:
        table, seated = self._table, role.seat is not None
        wanted = seated and (pending.wants_hint or table.guide)
        if wanted and (said := self.coach(viewpoint, pending).region()):
            return said
        silent: Region = self._templates.macros("room/coach").silent(seated and table.settings.hints)
        return silent

    def _sharing(self, viewpoint: Viewpoint) -> Region:
        region: Region
        if viewpoint.shared:
            region = self._templates.macros("room/sharing").sharing(self._info, viewpoint, self._table.step)
        else:
            region = self._chrome.not_sharing
        return region

    def _board(self, role: ViewerRole, viewpoint: Viewpoint, pending: PendingInput) -> Region:
        match, templates = self._table.match, self._templates
        if match is None:
            return draw(templates.macros("room/lobby").lobby, self._info, role)
        scene = self._scene(match, viewpoint, pending)
        if match.result is None:
            return draw(templates.of_game(match.game, "board").board, scene)
        return draw(templates.macros("room/result").result, scene, self._info, role)

    def _scene(self, match: Match, viewpoint: Viewpoint, pending: PendingInput) -> Scene:
        table = self._table
        if not isinstance(viewer := table.viewer(viewpoint.seat), int):
            return self._public
        return scene_of(
            match,
            viewer,
            self._info.players,
            live=table.paused_at is None,
            seen=table.seen[viewer],
            pending=pending,
            lodged=table.premoves[viewer] is not None,
            in_company=viewpoint.in_company,
            plan=None if viewpoint.shared else table.plan_of(viewer),  # others would see it
            premoves=guidance.allows_premoves(table),
        )

    def _log_update(self, before: LogPosition | None, after: LogPosition) -> str:
        if (html := self._logs.get((before, after))) is None:
            if before is None or not after.extends(before):
                html = f'<hx-partial hx-target="#log">{self._log(after.sees_spectator_chat)}</hx-partial>'
            else:
                lines = self._log(after.sees_spectator_chat, before.events, before.lines)
                html = lines and f'<hx-partial hx-target="#log" hx-swap="beforeend">{lines}</hx-partial>'
            self._logs[before, after] = html
        return html

    def _log(self, sees_spectator_chat: bool, events: int = 0, lines: int = 0) -> str:
        return log_of(self._table, self._info.players, self._templates, sees_spectator_chat, events, lines)


def renderer_of(snapshot: RoomSnapshot, templates: LocalizedTemplates) -> TableRenderer:
    renderer: TableRenderer | None = snapshot.cache.get(templates)
    return renderer or snapshot.cache.setdefault(templates, TableRenderer(snapshot, templates))


def _step(state: PageState, *, swapped: bool = True) -> str:
    """What the page stamps on its messages."""
    how = ' hx-swap-oob="outerMorph"' if swapped else ""
    sender = "" if state.sender is None else f' data-sender="{state.sender}"'
    return f'<i id="step"{how} data-step="{state.step}"{sender}></i>'

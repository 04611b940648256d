"""One open page: what it has been sent, and so what it lacks."""

from html import escape

from starlette.websockets import WebSocket

from app.rooms.snapshot import RoomSnapshot
from app.tables.table import Table
from app.web.pages.access import TableAccess
from app.web.render.chrome import ChromeByRole, Frame
from app.web.render.regions import Region, changes, swap
from app.web.render.renderer import Progress, TableRenderer, renderer_of
from app.web.render.scene import NO_INPUT
from app.web.render.table_info import ViewerRole, role_of
from app.web.render.templates import LocalizedTemplates
from app.web.sockets.connection import Connection

_UNSENT = object()


class PageConnection(Connection):
    __slots__ = (
        "_board",
        "_frame",
        "_frames",
        "_progress",
        "_role",
        "_timer",
        "access",
        "answer",
        "pending",
        "templates",
    )  # fmt: skip

    def __init__(self, socket: WebSocket, access: TableAccess, templates: LocalizedTemplates) -> None:
        room, visit, caller = self.access = access
        super().__init__(socket, room, caller, counts=not visit.tv)
        self.templates = templates
        self.pending = NO_INPUT
        self.answer = ""
        # What the page shows. The last four are set by its greeting.
        self._timer: object = _UNSENT
        self._frames: ChromeByRole | None = None
        self._role: ViewerRole
        self._frame: Frame
        self._board: Region
        self._progress: Progress

    def resend_timer(self) -> None:
        self._timer = _UNSENT

    def compose(self, snapshot: RoomSnapshot) -> bytes:
        if snapshot.gone:
            return b""  # the socket is closed, and the browser learns why when it comes back
        table, renderer = snapshot.table, renderer_of(snapshot, self.templates)
        if self.pending.step != table.step:
            self.pending = NO_INPUT
        if renderer.frames is self._frames:
            board = renderer.board(self._role, self.pending)
            news = renderer.news(self._progress, self._role.sees_spectator_chat)
            html = changes(self._board, board) % renderer.frames.names + news
            self._board, self._progress = board, renderer.progress
        else:
            html = self._reframe(renderer, table)
        if table.timer is not self._timer:
            self._timer = table.timer
            html += self._time_left(snapshot).encode()
        if self.answer:
            html, self.answer = html + self.answer.encode(), ""
        return html

    def _reframe(self, renderer: TableRenderer, table: Table) -> bytes:
        """The greeting, or the update after a change among the people or the settings."""
        before, frames = self._frames, renderer.frames
        if before is None or before.info is not frames.info:
            role = role_of(table, self.access.visit, self.caller.key)
        else:
            role = self._role
        frame, board = frames[role], renderer.board(role, self.pending)
        if before is None:
            form, since = b"".join(map(swap, (*frame, board))), None
        else:
            form = b"".join(map(changes, self._frame, frame))
            renamed = table.match is not None and before.names != frames.names  # the blanks show no change
            form += swap(board) if renamed else changes(self._board, board)
            since = self._progress if role.sees_spectator_chat == self._role.sees_spectator_chat else None
            if before.still != frames.still:
                self.resend_timer()
        self._frames, self._role, self._frame = frames, role, frame
        self._board, self._progress = board, renderer.progress
        return form % frames.names + renderer.news(since, role.sees_spectator_chat)

    def _time_left(self, snapshot: RoomSnapshot) -> str:
        """Browsers get the time remaining, never a deadline: their own clocks may be wrong."""
        table, data = snapshot.table, ""
        if table.timer is not None:
            left = table.remaining(self.room.services.clock.now())
            data = f' data-kind="{table.timer.kind}" data-length="{table.timer.length}" data-left="{left}"'
            data += " data-still" if snapshot.stalled or table.paused_at is not None else ""
        return f'<i id="timer" hx-swap-oob="outerHTML"{data}></i>'


def answer(id: str | None, verdict: str, html: str = "") -> str:
    """Each message gets one. The browser shows its words, and stops sending the message again."""
    data = f'data-id="{escape(id or "")}" data-verdict="{verdict}"'
    return f'<i id="answer" hx-swap-oob="outerHTML" {data}>{html}</i>'

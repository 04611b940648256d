"""One open page: what it has been sent, and so what it lacks."""

from html import escape

from starlette.websockets import WebSocket

from app.rooms.moment import Moment
from app.rooms.table import Table
from app.web.drawing.company import Audience, audience_of
from app.web.drawing.frame import Frame, Frames
from app.web.drawing.painter import Painter, Progress, painter_of
from app.web.drawing.regions import Region, changes, swap
from app.web.drawing.scene import BLANK
from app.web.drawing.templates import Edition
from app.web.outbox import Outbox
from app.web.pages.doors import Entrance

_UNSENT = object()


class Screen(Outbox):
    __slots__ = (
        "_audience", "_board", "_frame", "_frames", "_progress", "_timer",
        "answer", "edition", "entrance", "sketch",
    )  # fmt: skip

    def __init__(self, socket: WebSocket, entrance: Entrance, edition: Edition) -> None:
        room, visit, caller = self.entrance = entrance
        super().__init__(socket, room, caller, counts=not visit.tv)
        self.edition = edition
        self.sketch = BLANK
        self.answer = ""
        # What the page shows. The last four are set by its greeting.
        self._timer: object = _UNSENT
        self._frames: Frames | None = None
        self._audience: Audience
        self._frame: Frame
        self._board: Region
        self._progress: Progress

    def resend_timer(self) -> None:
        self._timer = _UNSENT

    def compose(self, moment: Moment) -> bytes:
        if moment.gone:
            return b""  # the socket is closed, and the browser learns why when it comes back
        table, painter = moment.table, painter_of(moment, self.edition)
        if self.sketch.step != table.step:
            self.sketch = BLANK
        if painter.frames is self._frames:
            board = painter.board(self._audience, self.sketch)
            news = painter.news(self._progress, self._audience.hears_gallery)
            html = changes(self._board, board) % painter.frames.names + news
            self._board, self._progress = board, painter.progress
        else:
            html = self._reframe(painter, table)
        if table.timer is not self._timer:
            self._timer = table.timer
            html += self._time_left(moment).encode()
        if self.answer:
            html, self.answer = html + self.answer.encode(), ""
        return html

    def _reframe(self, painter: Painter, table: Table) -> bytes:
        """The greeting, or the update after a change among the people or the settings."""
        before, frames = self._frames, painter.frames
        if before is None or before.company is not frames.company:
            audience = audience_of(table, self.entrance.visit, self.caller.key)
        else:
            audience = self._audience
        frame, board = frames[audience], painter.board(audience, self.sketch)
        if before is None:
            form, since = b"".join(map(swap, (*frame, board))), None
        else:
            form = b"".join(map(changes, self._frame, frame))
            renamed = table.match is not None and before.names != frames.names  # the blanks show no change
            form += swap(board) if renamed else changes(self._board, board)
            since = self._progress if audience.hears_gallery == self._audience.hears_gallery else None
            if before.still != frames.still:
                self.resend_timer()
        self._frames, self._audience, self._frame = frames, audience, frame
        self._board, self._progress = board, painter.progress
        return form % frames.names + painter.news(since, audience.hears_gallery)

    def _time_left(self, moment: Moment) -> str:
        """Browsers get the time remaining, never a deadline: their own clocks may be wrong."""
        table, data = moment.table, ""
        if table.timer is not None:
            left = table.remaining(self.room.services.clock.now())
            data = f' data-kind="{table.timer.kind}" data-length="{table.timer.length}" data-left="{left}"'
            data += " data-still" if moment.stalled or table.paused_at is not None else ""
        return f'<i id="timer" hx-swap-oob="outerHTML"{data}></i>'


def answer(id: str | None, verdict: str, html: str = "") -> str:
    """Each message gets one. The browser shows its words, and stops sending the message again."""
    data = f'data-id="{escape(id or "")}" data-verdict="{verdict}"'
    return f'<i id="answer" hx-swap-oob="outerHTML" {data}>{html}</i>'

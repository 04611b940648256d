"""One open page: what it has been sent, and so what it lacks."""

from html import escape

from starlette.websockets import WebSocket

from app.rooms.moment import Moment
from app.web.drawing.company import Audience, Company, audience_of
from app.web.drawing.picture import Picture, painter_of
from app.web.drawing.scene import BLANK
from app.web.drawing.templates import Edition
from app.web.outbox import Outbox
from app.web.pages.doors import Entrance


class Screen(Outbox):
    __slots__ = ("_audience", "_company", "_picture", "_timer", "answer", "edition", "entrance", "sketch")

    def __init__(self, socket: WebSocket, entrance: Entrance, edition: Edition) -> None:
        room, visit, caller = self.entrance = entrance
        super().__init__(socket, room, caller, counts=not visit.tv)
        self.edition = edition
        self.sketch = BLANK
        self.answer = ""
        self._company: Company | None = None
        self._audience: Audience
        self._picture: Picture | None = None
        self._timer: object = None

    def resend_timer(self) -> None:
        self._timer = None

    def compose(self, moment: Moment) -> bytes:
        if moment.gone:
            return b""  # the socket is closed, and the browser learns why when it comes back
        table, painter = moment.table, painter_of(moment, self.edition)
        if painter.company is not self._company:
            self._company = painter.company
            self._audience = audience_of(table, self.entrance.visit, self.entrance.caller.key)
        if self.sketch.step != table.step:
            self.sketch = BLANK
        picture = painter.picture(self._audience, self.sketch)
        # What follows this page's own message is of no use to any other.
        html = painter.update(self._picture, picture, shared=self.sketch is BLANK and not self.answer)
        self._picture = picture
        if (timer := (table.timer, table.paused_at, moment.stalled)) != self._timer:
            self._timer = timer
            html += self._time_left(moment).encode()
        if self.answer:
            html, self.answer = html + self.answer.encode(), ""
        return html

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

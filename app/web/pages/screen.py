"""One open page: what it has been sent, and so what it lacks."""

from markupsafe import Markup
from starlette.websockets import WebSocket

from app.rooms.moment import Moment
from app.web.drawing.company import Audience, Company, audience_of, company_of
from app.web.drawing.picture import Picture, picture_of, update
from app.web.drawing.scene import BLANK
from app.web.drawing.templates import Edition
from app.web.outbox import Outbox
from app.web.pages.doors import Entrance


class Screen:
    __slots__ = (
        "_audience", "_company", "_picture", "_timer", "answer", "changed", "counts", "edition",
        "entrance", "key", "outbox", "sketch",
    )  # fmt: skip

    def __init__(self, socket: WebSocket, entrance: Entrance, edition: Edition) -> None:
        room, visit, caller = self.entrance = entrance
        # A player's own watch-only window, as on a stream, does not make them present.
        spying = not caller.invited and room.table.seat_of(room.table.member_with(caller.key)) is not None
        self.key = None if spying else caller.key
        self.counts = not visit.tv
        self.edition = edition
        self.outbox = Outbox(socket, room, self._compose)
        self.changed = self.outbox.update
        self.sketch = BLANK
        self.answer = ""
        self._company: Company | None = None
        self._audience: Audience
        self._picture: Picture | None = None
        self._timer: object = None

    def audience(self, moment: Moment) -> Audience:
        company = moment.drawn.get(Company) or moment.drawn.setdefault(Company, company_of(moment))
        if company is not self._company:
            self._company = company
            self._audience = audience_of(moment.table, self.entrance.visit, self.entrance.caller.key)
        return self._audience

    def resend_timer(self) -> None:
        self._timer = None

    def _compose(self) -> str:
        moment = self.entrance.room.moment
        if moment.gone:
            return ""  # the socket is closed, and the browser learns why when it comes back
        table = moment.table
        if self.sketch.step != table.step:
            self.sketch = BLANK
        before = self._picture
        after = self._picture = picture_of(moment, self.edition, self.audience(moment), self.sketch)
        html: str | None = "" if after is before else moment.drawn.get((before, after))
        if html is None:
            html = update(moment, self.edition, before, after)
            if self.sketch is BLANK and not self.answer:  # else it is this page's alone
                moment.drawn[before, after] = html
        if (timer := (table.timer, table.paused_at, moment.stalled)) != self._timer:
            self._timer = timer
            html += self._time_left(moment)
        html, self.answer = html + self.answer, ""
        return html

    def _time_left(self, moment: Moment) -> str:
        """Browsers get the time remaining, never a deadline: their own clocks may be wrong."""
        table, data = moment.table, ""
        if table.timer is not None:
            left = table.remaining(self.entrance.room.services.clock.now())
            data = f' data-kind="{table.timer.kind}" data-length="{table.timer.length}" data-left="{left}"'
            data += " data-still" if moment.stalled or table.paused_at is not None else ""
        return f'<i id="timer" hx-swap-oob="outerHTML"{data}></i>'


def answer(id: str | None, verdict: str, words: str = "") -> str:
    """Each message gets one. The browser shows the words, and stops sending the message again."""
    return str(
        Markup('<i id="answer" hx-swap-oob="outerHTML" data-id="{}" data-verdict="{}">{}</i>').format(
            id or "", verdict, words
        )
    )

"""The socket of one open page: what the page shows, and so what it lacks."""

from html import escape

from starlette.websockets import WebSocket

from app.tables.refusal import NotFound, Refusal
from app.tables.sharing import shared_seats
from app.tables.table import Table
from app.web.http.errors import words_for
from app.web.pages.access import resolve_with_identity
from app.web.pages.input import PageInput, answer
from app.web.render.renderer import PageState, renderer_of
from app.web.render.table_info import role_of
from app.web.render.viewpoint import viewpoint_of
from app.web.sockets.connection import Connection

_LONGEST_COUNTDOWN = 600_000


class PageConnection(Connection):
    def __init__(self, socket: WebSocket) -> None:
        super().__init__(socket)
        self._shown: PageState | None = None
        self._shown_timer: object = None
        self._shown_time_left: str | None = None
        self._answer = ""

    async def open(self) -> None:
        access, identity = await resolve_with_identity(self.socket, tv="tv" in self.socket.query_params)
        self.room, self._visit, self.caller = access.room, access.visit, access.caller
        self.follower.start(self.room, identity)
        self.counts = not access.visit.tv
        self.visible = "hidden" not in self.socket.query_params
        self._templates = self.site.templates[access.visit.language]
        self._input = PageInput(self.socket, access, self._set_visible)

    def use_key(self, key: str | None) -> None:
        super().use_key(key)
        self._input.use_caller(self.caller)

    async def handle(self, data: str | bytes) -> None:
        self._answer = await self._input.handle(data)
        if not self._answer:  # a heartbeat is answered with the time left
            self._shown_timer = None

    def compose(self) -> str:
        table, renderer = self.room.snapshot.table, renderer_of(self.room.snapshot, self._templates)
        role = role_of(table, self._visit, self.caller.key)
        shared = shared_seats(table, self.caller.key)
        viewpoint = viewpoint_of(table, role.seat, shared, self._input.holder_at(table.step))
        state = renderer.state(role, viewpoint, self._input.pending_of(viewpoint.seat, table.step))
        html = (
            renderer.update(self._shown, state)
            + self._timer_update()
            + self._time_left_update()
            + self._answer
        )
        self._shown, self._answer = state, ""
        return html

    def last_frames(self, refusal: Refusal) -> list[str]:
        verdict = "gone" if isinstance(refusal, NotFound) else "closed"
        why = answer(None, verdict, escape(words_for(self.socket, refusal)))
        return [self._answer, why] if self._answer else [why]

    def _set_visible(self, visible: bool) -> None:
        if visible != self.visible:
            self.visible = visible
            self.room.presence.gather(self.room.recount)
            self.room.visit(self)

    def _timer_update(self) -> str:
        """Browsers get the time remaining, never a deadline: their own clocks may be wrong."""
        table, data = self.room.snapshot.table, ""
        still = self.room.snapshot.stalled or table.paused_at is not None
        if (table.timer, still) == self._shown_timer:
            return ""
        self._shown_timer = (table.timer, still)
        if table.timer is not None and not _in_words(table):
            now = self.room.services.clock.now()
            left, wait = table.remaining(now), table.timer.deadline - table.timer.length - now
            data = f' data-kind="{table.timer.kind}" data-length="{table.timer.length}" data-left="{left}"'
            data += " data-still" if still else f' data-wait="{wait}"' if wait > 0 else ""
        return f'<i id="timer" hx-swap-oob="outerHTML"{data}></i>'

    def _time_left_update(self) -> str:
        """A long time is told in words, which the answers to the page's heartbeat keep current."""
        table, words = self.room.snapshot.table, ""
        if _in_words(table):
            words = self._templates.macros("parts/time").time_left(
                table.remaining(self.room.services.clock.now())
            )
        if words == self._shown_time_left:
            return ""
        self._shown_time_left = words
        return f'<p id="time-left" class="time-left" hx-swap-oob="outerHTML">{words}</p>'


def _in_words(table: Table) -> bool:
    return table.timer is not None and (table.over_days or table.timer.length > _LONGEST_COUNTDOWN)

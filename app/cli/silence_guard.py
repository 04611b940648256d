"""Closes a connection that sends no request. uvicorn waits for ever, except straight after an answer."""

import asyncio
from typing import Any

from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn import Config
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from app.settings import Settings

# A request is lost if it meets the server hanging up, so callers must drop an idle connection first.
SILENT_SECONDS = 30
_BEHIND_A_PLATFORM = 120  # whose proxy cannot be told to, and commonly keeps one for 60 or 90 s


def silent_seconds(settings: Settings) -> int:
    return _BEHIND_A_PLATFORM if settings.platform else SILENT_SECONDS


class _Countdown:
    """Runs while a connection is open and none of its requests is being served."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self.transport: asyncio.Transport | None = None
        self.requests = 0
        self._timer: asyncio.TimerHandle | None = None

    def restart(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if self.transport and not self.transport.is_closing() and not self.requests:
            self._timer = asyncio.get_running_loop().call_later(self._seconds, self.transport.close)


class GuardedHttp(HttpToolsProtocol):
    """Its countdown travels to `noting_requests` in the state that ASGI gives to each request."""

    def __init__(self, *, config: Config, app_state: dict[str, Any], **arguments: Any) -> None:
        self._countdown = _Countdown(config.timeout_keep_alive)
        super().__init__(config=config, app_state=app_state | {"countdown": self._countdown}, **arguments)

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._countdown.transport = transport
        self._countdown.restart()

    def connection_lost(self, error: Exception | None) -> None:
        super().connection_lost(error)
        self._countdown.transport = None
        self._countdown.restart()


def noting_requests(app: ASGIApp) -> ASGIApp:
    async def noted(scope: Scope, receive: Receive, send: Send) -> None:
        countdown: _Countdown = scope["state"]["countdown"]
        countdown.requests += 1
        countdown.restart()
        try:
            await app(scope, receive, send)
        finally:
            countdown.requests -= 1
            countdown.restart()

    return noted

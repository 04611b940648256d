"""HEAD is answered wherever GET is. FastAPI would need it named on each route, and list it in OpenAPI."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send


class HeadAsGet:
    """Middleware that runs a HEAD request as a GET, and sends the headers without the body."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "HEAD":
            await self._app(scope, receive, send)
            return

        async def send_without_body(message: Message) -> None:
            await send({**message, "body": b""} if message["type"] == "http.response.body" else message)

        # A copy, because the server reads its own scope to know that no body is due.
        await self._app({**scope, "method": "GET"}, receive, send_without_body)

"""The least that an audience can cost: on Tablée's web server, what one socket says goes to all."""

import asyncio

import uvloop
from starlette.types import Receive, Scope, Send

from app.cli.serve import listen, web_server
from app.settings import Settings

_listeners: list[Send] = []


async def relay(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.accept"})
    await send({"type": "websocket.send", "text": "welcome"})
    if scope["path"] == "/listen":
        _listeners.append(send)
    while text := (await receive()).get("text"):
        message = {"type": "websocket.send", "text": text}
        for listener in _listeners:
            await listener(message)


def main() -> None:
    settings = Settings(port=0)
    with listen(settings) as port, asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner:
        print(f"The relay is open at http://{settings.host}:{port.getsockname()[1]}", flush=True)
        runner.run(web_server(relay, settings).serve([port]))


if __name__ == "__main__":
    main()

"""Running the application as a process: its port, its greeting, and its end."""

import asyncio
import errno
import gc
import logging
import signal
import socket
import sys
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from app.cli.cloudflared import find_cloudflared
from app.cli.share import NOTICE, share
from app.cli.silence_guard import GuardedHttp, noting_requests, silent_seconds
from app.cli.socket_guard import GuardedSocket
from app.cli.terminal import greet, local_url, say
from app.main import open_app
from app.settings import Settings
from app.store.database import CannotStart, Unavailable

# A longer one closes the socket; a shorter one that is still too long gets an answer.
_LONGEST_FRAME = 1 << 20


def serve(settings: Settings) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    cloudflared = find_cloudflared() if settings.share else None
    if cloudflared:
        say(NOTICE)
    allow_many_sockets()
    new_loop = uvicorn.Config("", log_config=None).get_loop_factory()  # uvloop, where it exists
    try:
        with (
            listen(settings) as port,
            asyncio.Runner(loop_factory=new_loop) as runner,
        ):
            runner.run(_run(settings.model_copy(update={"port": port.getsockname()[1]}), port, cloudflared))
    except (CannotStart, Unavailable) as error:
        sys.exit(f"tablee: {error}")


def listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        both = settings.host == "::" and socket.has_dualstack_ipv6()
        port = socket.create_server(
            (settings.host, settings.port), family=family, backlog=4096, dualstack_ipv6=both
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            sys.exit(f"tablee: port {settings.port} is already in use. Choose another with --port")
        sys.exit(f"tablee: cannot listen on {settings.host}:{settings.port}: {error.strerror}")
    # Connections inherit this. asyncio would not set it, and small answers would wait 40 ms.
    port.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return port


def web_server(app: ASGIApp, settings: Settings) -> uvicorn.Server:
    config = uvicorn.Config(
        noting_requests(app),
        lifespan="off",
        log_config=None,
        access_log=False,  # addresses hold the codes of tables
        server_header=False,
        proxy_headers=False,  # the application's own guard reads them
        http=GuardedHttp,
        ws=GuardedSocket,
        ws_max_size=_LONGEST_FRAME,
        ws_per_message_deflate=settings.socket_compression,
        ws_ping_interval=10,
        ws_ping_timeout=10,
        timeout_keep_alive=silent_seconds(settings),
        timeout_graceful_shutdown=5,
        backlog=4096,
    )
    return uvicorn.Server(config)


async def _run(settings: Settings, port: socket.socket, cloudflared: str | None) -> None:
    async with open_app(settings) as app:
        gc.set_threshold(20_000, 20, 20)  # moves make many objects and few cycles
        gc.freeze()  # what is loaded by now stays for good, and need not be searched for cycles
        server = web_server(app, settings)

        def stop(*_: object) -> None:
            server.should_exit = True

        def use_address(address: str | None) -> None:
            app.site.settings = settings.model_copy(update={"public_url": address})

        # Once it has stopped, uvicorn raises the signal again. Taking it here lets the store close in order.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, stop)
        greet(settings)
        if cloudflared is None:
            return await server.serve([port])
        sharing = asyncio.create_task(share(cloudflared, local_url(settings), use_address))
        sharing.add_done_callback(stop)
        try:
            await server.serve([port])
        finally:
            sharing.cancel()
            with suppress(asyncio.CancelledError):
                await sharing


def allow_many_sockets() -> None:
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65_536)), hard))

"""Believing a trusted proxy about the client's address, the scheme and the host."""

from contextlib import suppress
from ipaddress import ip_address, ip_network
from typing import Any

from starlette.datastructures import MutableHeaders
from starlette.types import Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware


class TrustedProxies:
    """uvicorn's middleware, which runs on any ASGI server, and `X-Forwarded-Host`, which it leaves out."""

    def __init__(self, app: Any, proxies: str) -> None:
        self._app: Any = ProxyHeadersMiddleware(app, proxies)
        self._everyone = proxies == "*"
        listed = proxies.split(",") if proxies not in ("*", "") else []
        self._networks = [ip_network(network.strip()) for network in listed]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = MutableHeaders(scope=scope)
        if (
            (host := headers.get("x-forwarded-host"))
            and scope.get("client")
            and self._trusts(scope["client"][0])
        ):
            headers["host"] = host.partition(",")[0].strip()
        await self._app(scope, receive, send)

    def _trusts(self, address: str) -> bool:
        with suppress(ValueError):
            if any(ip_address(address) in network for network in self._networks):
                return True
        return self._everyone

"""Believing a trusted proxy about the client's address, the scheme and the host."""

from contextlib import suppress
from ipaddress import ip_address, ip_network
from typing import Any

from starlette.datastructures import MutableHeaders
from starlette.types import Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from app.settings import LAST_HOP

_FORWARDED = ("x-forwarded-for", "x-forwarded-proto", "x-forwarded-host")


class TrustedProxies:
    """uvicorn's middleware, which runs on any ASGI server, and `X-Forwarded-Host`, which it leaves out."""

    def __init__(self, app: Any, proxies: str) -> None:
        self._last_hop_only = proxies == LAST_HOP
        self._everyone = proxies in ("*", LAST_HOP)
        listed = [] if self._everyone or not proxies else [entry.strip() for entry in proxies.split(",")]
        listed += [entry for network in listed if (entry := _as_ipv6(network))]
        self._networks = [ip_network(network) for network in listed]
        self._app: Any = ProxyHeadersMiddleware(app, "*" if self._everyone else listed)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = MutableHeaders(scope=scope)
        if self._last_hop_only:  # a proxy appends to whatever the visitor has claimed
            for name in _FORWARDED:
                if values := headers.getlist(name):
                    headers[name] = values[-1].rpartition(",")[2].strip()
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


def _as_ipv6(entry: str) -> str | None:
    """A socket that listens on `::` sees an IPv4 caller as `::ffff:127.0.0.1`."""
    network = ip_network(entry)
    return f"::ffff:{network.network_address}/{96 + network.prefixlen}" if network.version == 4 else None

"""Where this server is for its players, and where a request comes from."""

from functools import cache
from ipaddress import IPv6Address, ip_address, ip_network

import ifaddr
from starlette.requests import HTTPConnection

from app.settings import Settings

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_EVERYWHERE = ("0.0.0.0", "::")
_LONGEST_HOST = 260  # it goes into QR codes
_LIKELIEST_AT_HOME = ("192.168.", "10.")


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def address_for_phones(settings: Settings) -> str | None:
    if settings.public_url or settings.host in _LOOPBACK:
        return settings.public_url
    host = (settings.guess_address and _own_address()) if settings.host in _EVERYWHERE else settings.host
    return http_url(host, settings.port) if host else None


def public_origin(visit: HTTPConnection, settings: Settings) -> str:
    """For links that are passed on. A host who browses `localhost` must not hand that to a phone."""
    if settings.public_url:
        return settings.public_url
    secure, host = (
        visit.scope["scheme"] in ("https", "wss"),
        visit.headers.get("host", "localhost")[:_LONGEST_HOST],
    )
    if not secure and host.rpartition(":")[0].strip("[]") in (*_LOOPBACK, *_EVERYWHERE):
        return address_for_phones(settings) or f"http://{host}"
    return f"{'https' if secure else 'http'}://{host}"


def is_secure(visit: HTTPConnection, settings: Settings) -> bool:
    return (
        visit.scope["scheme"] in ("https", "wss")
        or settings.public_url == f"https://{visit.headers.get('host')}"
    )


def client_address(visit: HTTPConnection) -> str:
    """What limits count by. One IPv6 customer has a whole /64 to choose from."""
    host = visit.client.host if visit.client else ""
    if ":" not in host:
        return host
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))


@cache
def _own_address() -> str | None:
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    usable = [ip for ip in found if not (ip_address(ip).is_loopback or ip_address(ip).is_link_local)]
    return min(
        usable, key=lambda ip: [not ip.startswith(start) for start in _LIKELIEST_AT_HOME], default=None
    )

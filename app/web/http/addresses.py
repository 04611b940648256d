"""Where this server is for its players, and where a request comes from."""

import re
from ipaddress import IPv6Address, ip_network

from starlette.requests import HTTPConnection

from app.settings import Settings
from app.web.http.own_addresses import own_addresses

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_EVERYWHERE = ("0.0.0.0", "::")
_PORT = re.compile(r":\d+$")  # a browser leaves out port 80
_LONGEST_HOST = 260  # it goes into QR codes


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def address_for_phones(settings: Settings) -> str | None:
    if settings.public_url or settings.host in _LOOPBACK:
        return settings.public_url
    if settings.host in _EVERYWHERE:
        return next(iter(_guesses(settings)), None)
    return http_url(settings.host, settings.port)


def other_addresses_for_phones(settings: Settings) -> list[str]:
    return _guesses(settings)[1:]


def _guesses(settings: Settings) -> list[str]:
    if settings.guess_address and settings.host in _EVERYWHERE and not settings.public_url:
        return [http_url(address, settings.port) for address in own_addresses()]
    return []


def public_origin(visit: HTTPConnection, settings: Settings) -> str:
    """For links that are passed on. A host who browses `localhost` must not hand that to a phone."""
    if settings.public_url:
        return settings.public_url
    secure = visit.scope["scheme"] in ("https", "wss")
    host = visit.headers.get("host", "localhost")[:_LONGEST_HOST]
    if not secure and _PORT.sub("", host).strip("[]") in (*_LOOPBACK, *_EVERYWHERE):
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

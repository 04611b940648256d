"""This computer's addresses on its networks, and which of them phones most likely reach."""

import re
import socket
from collections.abc import Iterable
from functools import cache
from ipaddress import ip_address

import ifaddr

_LIKELIEST_AT_HOME = ("192.168.", "10.")
_VIRTUAL = re.compile(
    r"^(br-|docker|podman|ppp|tap|u?tun|veth|virbr|wg)|tailscale|v(irtual)?box|vmnet|vmware|vpn|wireguard",
    re.IGNORECASE,
)
_FAR_AWAY = ("203.0.113.1", 9)  # reserved for examples, so only the default route leads there


@cache
def own_addresses() -> list[str]:
    return likeliest_first(ifaddr.get_adapters(), _on_the_default_route())


def likeliest_first(adapters: Iterable[ifaddr.Adapter], on_default_route: str | None) -> list[str]:
    """The default route's leads, unless a VPN has taken that route."""
    ranks = {
        address: (
            bool(_VIRTUAL.search(adapter.nice_name)),
            address != on_default_route,
            [not address.startswith(start) for start in _LIKELIEST_AT_HOME],
        )
        for adapter in adapters
        for address in (ip.ip for ip in adapter.ips)
        if isinstance(address, str)
        and not (ip_address(address).is_loopback or ip_address(address).is_link_local)
    }
    return sorted(ranks, key=lambda address: ranks[address])


def _on_the_default_route() -> str | None:
    """Connecting a UDP socket only looks the route up. No packet is sent."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as lookup:
            lookup.connect(_FAR_AWAY)
            return str(lookup.getsockname()[0])
    except OSError:
        return None

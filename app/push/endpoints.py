"""Where the server may post. An endpoint comes from outside, and could name any machine in our reach."""

import re
from collections.abc import Collection

LONGEST_ENDPOINT = 2048

# Much stricter than a URL, so that no two parsers can disagree about the host.
_ENDPOINT = re.compile(
    r"(?P<scheme>https?)://(?P<host>[a-z0-9-]+(\.[a-z0-9-]+)*)(?P<port>:[0-9]{1,5})?"
    r"([/?][\w.~!$&'()*+,;=:@%/?-]*)?",
    re.ASCII | re.IGNORECASE,
)
_USUAL_PORT = {"http": ":80", "https": ":443"}
_KNOWN_SERVICE = re.compile(
    r"""https://(
        fcm\.googleapis\.com
        | updates\.push\.services\.mozilla\.com
        | ([a-z0-9-]+\.)+ push\.apple\.com
        | ([a-z0-9-]+\.)+ notify\.windows\.com
    )""",
    re.VERBOSE,
)


def allowed_origin(endpoint: str, more_origins: Collection[str]) -> str | None:
    """The origin of the endpoint's push service, or None if the server must not post there."""
    parts = _ENDPOINT.fullmatch(endpoint) if len(endpoint) <= LONGEST_ENDPOINT else None
    if parts is None:
        return None
    scheme = parts["scheme"].lower()
    port = "" if parts["port"] in (None, _USUAL_PORT[scheme]) else parts["port"]
    origin = f"{scheme}://{parts['host'].lower()}{port}"
    return origin if origin in more_origins or _KNOWN_SERVICE.fullmatch(origin) else None

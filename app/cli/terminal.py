"""What the server tells whoever started it."""

import io
import os
import sys
from contextlib import suppress

import segno

from app.settings import Settings
from app.web.http.addresses import address_for_phones, http_url, other_addresses_for_phones

_LOOPBACK_OF = {"0.0.0.0": "127.0.0.1", "::": "::1"}
# From the 256 colours, since themes change the first 16.
_WHITE_ON_BLACK, _USUAL_COLOURS = "\x1b[38;5;231;48;5;16m", "\x1b[0m"


def say(text: str) -> None:
    with suppress(OSError):  # the games go on when nobody reads this any more
        print(text, flush=True)


def local_url(settings: Settings) -> str:
    if settings.platform and settings.host == "::":  # many containers have no `::1`
        return http_url("127.0.0.1", settings.port)
    return http_url(_LOOPBACK_OF.get(settings.host, settings.host), settings.port)


def greet(settings: Settings) -> None:
    say(f"Tablée is open at {local_url(settings)}")
    if settings.share:
        return  # the link follows once the tunnel is open
    if for_phones := address_for_phones(settings):
        invite(for_phones)
        if others := other_addresses_for_phones(settings):
            say(f"If phones cannot reach that, try {' or '.join(others)}, and give that one as --public-url")
    elif settings.host not in _LOOPBACK_OF:
        say("To let phones on your network in, add --host 0.0.0.0")
    elif not settings.platform:
        say("To put the address that friends use into links, add --public-url")


def invite(address: str) -> None:
    say(f"Friends reach it at {address}")
    with suppress(UnicodeEncodeError):  # a terminal that cannot draw blocks
        say(_qr_code(address))


def _qr_code(address: str) -> str:
    """The blocks are the code's light parts, so a terminal with dark text must be told the colours."""
    segno.make(address, micro=False).terminal(drawn := io.StringIO(), compact=True, border=2)
    lines = drawn.getvalue().splitlines()
    return "\n".join(
        f"{_WHITE_ON_BLACK}{line}{_USUAL_COLOURS}" if _shows_colours() else line for line in lines
    )


def _shows_colours() -> bool:
    old_windows_console = sys.platform == "win32" and "WT_SESSION" not in os.environ  # dark by itself
    return sys.stdout.isatty() and os.environ.get("TERM") != "dumb" and not old_windows_console

"""`tablee --share`: a public link for as long as the server runs."""

import asyncio
from collections.abc import Callable
from typing import NoReturn

from app.cli.cloudflared import Tunnel, TunnelClosed, open_tunnel
from app.cli.terminal import invite, say
from app.store.database import CannotStart

NOTICE = """\
--share makes this Tablée reachable from the internet: anyone with the link can open a table.
Everything passes through a third party, Cloudflare, which can read it. Its terms apply:
https://www.cloudflare.com/website-terms/
The address changes with each start. The service is meant for trying things out: it promises no uptime,
and carries 200 requests at a time. Ctrl-C ends it.
"""

_LONGEST_PAUSE = 300  # seconds. The service refuses those who ask too often


async def share(program: str, local_url: str, use_address: Callable[[str | None], None]) -> NoReturn:
    """Keep a tunnel open until cancelled. Only a failure of the first one ends the server."""
    has_worked, pause = False, 1
    while True:
        say("Opening a tunnel...")
        address = None
        try:
            async with open_tunnel(program, local_url) as tunnel:
                address = await tunnel.address()
                has_worked, pause = True, 1
                use_address(address)
                invite(address)
                await _report_interruptions(tunnel)
        except TunnelClosed as why:
            if not has_worked:
                raise CannotStart(f"cannot open a tunnel: {why}") from None
            use_address(None)
            if address:
                say(f"The tunnel has closed: {why}. Its link no longer works, but the games are safe.")
            else:
                say(f"No tunnel yet: {why}. Trying again in {pause} s.")
        await asyncio.sleep(pause)
        pause = min(pause * 2, _LONGEST_PAUSE)


async def _report_interruptions(tunnel: Tunnel) -> NoReturn:
    while True:
        await tunnel.interrupted()
        say("The tunnel has lost its connection, and is trying to get it back.")
        await tunnel.connected()
        say("The tunnel is back, with the same link.")

"""One quick tunnel: running Cloudflare's `cloudflared`, and reading from its log how the tunnel fares."""

import asyncio
import os
import re
import shutil
import signal
import sys
from asyncio.subprocess import PIPE, STDOUT, Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from app.cli import keeper

OPENING_SECONDS = 60

_CONFIGURATION = Path(__file__).with_suffix(".yml")
_HOW_TO_INSTALL = {
    "darwin": "Install it with `brew install cloudflared`",
    "win32": "Install it with `winget install --id Cloudflare.cloudflared`, then open a new terminal",
    "linux": "Install the package for your distribution from https://pkg.cloudflare.com",
}
_DOWNLOADS = "Get it from https://github.com/cloudflare/cloudflared/releases"

# The address stands alone in a box. Errors name other hosts of the same domain.
_ADDRESS = re.compile(r"\|\s+(https://[a-z0-9-]+\.trycloudflare\.com)\s+\|")
_CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")  # today's words, and older
_RECONNECTING = "Retrying connection"
# Cloudflare has dropped the tunnel, as after a long sleep. The program would go on trying for ever.
_DROPPED = "Tunnel not found"
_ERROR = re.compile(r"^\S+ (?:ERR|FTL) ")
_CHATTER = re.compile(r"^\S+ (?:DBG|INF|WRN) ")


class TunnelClosed(Exception):
    """Says why."""


def find_cloudflared() -> str:
    if program := shutil.which("cloudflared"):
        return program
    sys.exit(
        f"tablee: --share needs the program cloudflared. {_HOW_TO_INSTALL.get(sys.platform, _DOWNLOADS)}"
    )


class Tunnel:
    """Each method raises `TunnelClosed` once this tunnel will carry nothing more."""

    def __init__(self, log: asyncio.StreamReader) -> None:
        self._log = log
        self._last_error = ""

    async def address(self) -> str:
        """Once it is connected: a phone that asks for the name too early may remember that there is none."""
        try:
            async with asyncio.timeout(OPENING_SECONDS):
                while not (found := _ADDRESS.search(await self._next_line())):
                    pass
                await self.connected()
        except TimeoutError:
            raise self._closed(f"cloudflared did not connect within {OPENING_SECONDS} s") from None
        return found[1]

    async def connected(self) -> None:
        while not _CONNECTED.search(await self._next_line()):
            pass

    async def interrupted(self) -> None:
        while _RECONNECTING not in await self._next_line():
            pass

    async def _next_line(self) -> str:
        try:
            read = await self._log.readline()
        except ValueError:  # too long, and skipped
            return ""
        if not read:
            raise self._closed("cloudflared has stopped")
        line = read.decode(errors="replace").strip()
        if " dest=" in line:  # one request failed. Its address may hold a table's code
            return ""
        if _DROPPED in line:
            raise TunnelClosed("Cloudflare has dropped it")
        if _CONNECTED.search(line):
            self._last_error = ""
        elif line and not _CHATTER.match(line):
            self._last_error = _ERROR.sub("", line)[:300]
        return line

    def _closed(self, why: str) -> TunnelClosed:
        return TunnelClosed(f"{why} ({self._last_error})" if self._last_error else why)


@asynccontextmanager
async def open_tunnel(program: str, local_url: str) -> AsyncIterator[Tunnel]:
    command = [program, "tunnel", "--config", str(_CONFIGURATION), "--no-autoupdate", "--url", local_url]
    command += ["--proxy-keepalive-timeout", "20s"]  # before the server hangs up
    # Those of a user's own tunnel could send visitors elsewhere, or silence the log.
    variables = {name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")}
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-I", keeper.__file__, *command),
        env=variables,
        stdin=PIPE,
        stdout=PIPE,
        stderr=STDOUT,
        start_new_session=True,  # Ctrl-C is for the server, which says goodbye through the tunnel
    )
    try:
        assert process.stdout
        yield Tunnel(process.stdout)
    finally:
        await _stop(process)


async def _stop(process: Process) -> None:
    assert process.stdin
    process.stdin.close()
    try:
        await asyncio.wait_for(process.communicate(), 2)
    except TimeoutError:  # something has outlived the keeper, and still holds the log open
        if sys.platform != "win32":
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            await process.communicate()

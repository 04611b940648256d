"""A stand-in for `cloudflared`, which stays on loopback. Its words are those of the real program's log."""

import json
import os
import sys
from pathlib import Path

# It notes how it was started, then logs whatever the test writes to its file, until it is told to exit.
_PROGRAM = """
import json, os, pathlib, sys, time

folder = pathlib.Path(__file__).parent
orders = folder / f"{os.getpid()}.log"
orders.touch()
start = {"pid": os.getpid(), "arguments": sys.argv[1:], "variables": list(os.environ)}
with open(folder / "starts", "a") as starts:
    starts.write(json.dumps(start) + "\\n")
with open(orders) as lines:
    while (line := lines.readline()) != "exit\\n":
        print(line, end="", file=sys.stderr, flush=True) if line else time.sleep(0.02)
sys.exit(1)
"""

CONNECTED = "INF Registered tunnel connection connIndex=0 event=0 location=waw01 protocol=quic"


class Cloudflared:
    def __init__(self, folder: Path):
        self._folder = folder
        (folder / "starts").touch()
        (folder / "cloudflared").write_text(f"#!{sys.executable} -IS{_PROGRAM}")
        (folder / "cloudflared").chmod(0o755)
        self.path = os.fspath(folder)  # a PATH on which no real one can be found

    @property
    def starts(self):
        return [json.loads(line) for line in (self._folder / "starts").read_text().splitlines()]

    def log(self, *lines):
        self._order("".join(f"2026-01-01T20:00:00Z {line}\n" for line in lines))

    def announce(self, address):
        self.log(
            "INF Requesting new quick Tunnel on trycloudflare.com...",
            "INF |  Your quick Tunnel has been created! Visit it at:  |",
            f"INF |  {address:48}  |",
        )

    def fail(self, last_words):
        self._order(f"{last_words}\nexit\n")

    def _order(self, text):
        with (self._folder / f"{self.starts[-1]['pid']}.log").open("a") as orders:
            orders.write(text)

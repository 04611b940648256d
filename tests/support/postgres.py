"""A throw-away Postgres in a temporary folder."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

HOW_TO_INSTALL = "install it with `apt install postgresql` or `brew install postgresql`"


def programs():
    """The folder with `initdb`, or None. Debian keeps it off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Postgres:
    def __init__(self, *, fsync=False):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="tablee-postgres-"))
        self._fsync = "on" if fsync else "off"
        self._numbers = count(1)
        # Postgres refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)
        self.run(
            "initdb", "-D", "data", "-U", "tablee", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"
        )

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        if (self.folder / "data/postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder} -c fsync={self._fsync}"
        self.run("pg_ctl", "-D", "data", "-l", "log", "-o", options, "-w", "start")

    def stop(self, mode="immediate"):
        self.run("pg_ctl", "-D", "data", "-m", mode, "-w", "stop")

    def new_database(self):
        """Its URL."""
        name = f"tablee{next(self._numbers)}"
        self.run("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "tablee", name)
        return f"postgresql://tablee@127.0.0.1:{self.port}/{name}"

    def run(self, program, *arguments):
        done = subprocess.run(
            [programs() / program, *arguments],
            cwd=self.folder,
            user=self._user,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

"""A real PgBouncer in front of the tests' Postgres."""

import shutil
import socket
import subprocess
from contextlib import contextmanager

from tests.support.needs import need
from tests.support.postgres import free_port
from tests.support.server import eventually


@contextmanager
def pgbouncer(postgres, url, **settings):
    """Gives the URL that leads to the same database through it."""
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    need(program, "PgBouncer", "install it with `apt install pgbouncer` or `brew install pgbouncer`")
    port = free_port()
    settings |= {"listen_addr": "127.0.0.1", "listen_port": port, "unix_socket_dir": "", "auth_type": "any"}
    lines = ["[databases]", f"* = host=127.0.0.1 port={postgres.port} user=tablee", "[pgbouncer]"]
    file = postgres.folder / f"pgbouncer-{port}.ini"
    file.write_text("\n".join(lines + [f"{name} = {value}" for name, value in settings.items()]) + "\n")
    file.chmod(0o644)
    with subprocess.Popen([program, "--quiet", file], user=postgres.folder.owner()) as process:
        try:
            eventually(lambda: _listens(port))
            yield url.replace(f":{postgres.port}/", f":{port}/")
        finally:
            process.kill()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0

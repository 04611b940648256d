"""The `tablee` command in a process of its own, to be stopped in every way a server is."""

import os
import re
import signal
import subprocess
import sysconfig
import tempfile
import time
from pathlib import Path

import httpx

TABLEE = Path(sysconfig.get_path("scripts")) / "tablee"

_GREETING = re.compile(r"is open at (http://\S+:(\d+))\n")


def environment(**variables):
    """Ours, without the settings of whoever runs the tests, and with bytecode kept: it halves each start."""
    unwanted = ("TABLEE_", "PYTHONDONTWRITEBYTECODE")
    return {name: value for name, value in os.environ.items() if not name.startswith(unwanted)} | variables


class ServerProcess:
    def __init__(self, database, *flags, port=0, command=(TABLEE,), cwd=None, **variables):
        """Keywords in capitals are its variables. A `database` or `port` of None leaves that flag out."""
        self.port = port
        self._command = [*command, *flags, *(["--database", database] if database else [])]
        self._cwd = cwd
        self._environment = environment(**{"TABLEE_RATE_LIMITS": "off", "PYTHONUTF8": "1"} | variables)
        self._earlier_output = ""
        self._log = self._process = self.http = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    @property
    def pid(self):
        return self._process.pid

    @property
    def running(self):
        return self._process is not None and self._process.poll() is None

    @property
    def output(self):
        """All that it has printed on both streams, over all its starts."""
        return self._earlier_output + self._latest_output()

    def start(self):
        """Again on the same port, if it has run before."""
        return self.launch().wait_until_open()

    def launch(self):
        """Start without waiting, so that several can start together."""
        assert not self.running
        self._tidy_up()
        port = [] if self.port is None else ["--port", str(self.port)]
        # A file, not a pipe: a full pipe would stop the server.
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self._process = subprocess.Popen(
            [*self._command, *port],
            cwd=self._cwd,
            env=self._environment,
            stdin=subprocess.DEVNULL,
            stdout=self._log,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        return self

    def wait_until_open(self, seconds=60):
        deadline = time.monotonic() + seconds
        while not (greeting := _GREETING.search(self._latest_output())):
            if not self.running or time.monotonic() > deadline:
                self.kill()
                raise AssertionError(f"the server did not open:\n{self.output}")
            time.sleep(0.02)
        self.url, self.port = greeting[1], int(greeting[2])
        self.http = httpx.Client(base_url=self.url, timeout=20, verify=False, trust_env=False)
        return self

    def kill(self):
        """`kill -9`, of the server alone: its bots' processes must notice by themselves."""
        if self.running:
            self._process.kill()
        return self._wait()

    def terminate(self):
        """A graceful stop. Gives the exit status."""
        self._process.terminate()
        self.thaw()
        return self._wait()

    def interrupt(self):
        """Ctrl-C, which a terminal sends to the whole process group."""
        os.killpg(self.pid, signal.SIGINT)
        return self._wait()

    def freeze(self):
        self._process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self._process.send_signal(signal.SIGCONT)

    def _wait(self):
        status = self._process and self._process.wait(30)
        self._tidy_up()
        return status

    def _latest_output(self):
        if self._log is None:
            return ""
        # `pread` leaves the position alone, which the server shares with us.
        descriptor = self._log.fileno()
        return os.pread(descriptor, os.fstat(descriptor).st_size, 0).decode(errors="replace")

    def _tidy_up(self):
        if self.http:
            self.http.close()
        if self._log:
            self._earlier_output, log, self._log = self.output, self._log, None
            log.close()

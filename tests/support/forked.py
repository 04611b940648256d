"""Server processes that start in a moment, since they are forked from one that has loaded everything."""

import multiprocessing
import os
import tempfile
from contextlib import suppress
from pathlib import Path

from tests.support.process import ServerProcess

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["tests.support.preloaded"])


class ForkedServer(ServerProcess):
    """Start and stop all of them from one thread at a time."""

    def __init__(self, database, *, release=0, prepare=None, **variables):
        """`release` counts from this one: see `later_release.py`. It may be changed between two starts.

        `prepare` is called in the server's process, before it starts.
        """
        super().__init__(database, command=(), **variables)
        self.release, self._prepare = release, prepare
        self._folder = tempfile.TemporaryDirectory()

    def __exit__(self, *_):
        self.kill()
        self._folder.cleanup()

    def launch(self):
        assert not self.running
        self._tidy_up()
        self._log = tempfile.NamedTemporaryFile()  # noqa: SIM115
        flags = [*self._command, "--port", str(self.port)]
        launch = (flags, self._environment, self._log.name, self.release, self._folder.name, self._prepare)
        self._process = _Child(target=_serve, args=launch)
        self._process.start()
        return self


class _Child(_CONTEXT.Process):
    """With what `ServerProcess` uses of a `subprocess.Popen`."""

    def poll(self):
        return self.exitcode

    def wait(self, seconds):
        self.join(seconds)
        assert self.exitcode is not None, "the server did not end"
        return self.exitcode

    def send_signal(self, number):
        with suppress(ProcessLookupError):
            os.kill(self.pid, number)


def _serve(flags, variables, log, release, folder, prepare):
    from app.cli import main
    from tests.support.later_release import become

    os.setsid()
    output = os.open(log, os.O_WRONLY | os.O_APPEND)
    os.dup2(output, 1)
    os.dup2(output, 2)
    os.environ.clear()
    os.environ.update(variables)
    if release:
        become(release, Path(folder) / str(release))
    if prepare:
        prepare()
    main(flags)

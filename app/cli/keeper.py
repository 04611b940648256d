"""Runs a command until our standard input closes: `python keeper.py COMMAND...`.

A server that is killed outright cannot stop what it started. But the system closes its pipes, and this
script notices that. It needs only the standard library.
"""

import os
import signal
import subprocess
import sys
import threading


def keep(command: list[str]) -> int:
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: sys.exit(1))
    try:
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    except OSError as error:
        sys.exit(f"cannot run {command[0]}: {error.strerror}")
    try:
        threading.Thread(target=_kill_when_input_closes, args=[process], daemon=True).start()
        return process.wait()
    finally:
        process.kill()


def _kill_when_input_closes(process: subprocess.Popen[bytes]) -> None:
    os.read(sys.stdin.fileno(), 1)
    process.kill()


if __name__ == "__main__":
    sys.exit(keep(sys.argv[1:]))

"""What the processes that think for a server have in common."""

import multiprocessing
import os
import signal
import threading


def become_worker(niceness: int) -> None:
    """Leave Ctrl-C to the server, give way to it, and end with it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)

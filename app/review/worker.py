"""The process that works out one review. It has the lowest priority, and is no part of the bots' pool."""

import asyncio
import multiprocessing
import time
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any

import msgspec

from app.workers import become_worker
from engine import record
from engine.reviewing import reviewing

CPU_SECONDS = 120  # several times what the longest record needs; then the review has failed
LONGEST_WAIT = 1800  # seconds, since a busy machine leaves the process little time
NICENESS = 19
_POLL_SECONDS = 0.1


class ReviewFailed(Exception):
    pass


async def work_out(file: dict[str, Any], on_progress: Callable[[float], None]) -> str:
    """The review of a record, as JSON. The process ends with the call, even one that is cancelled."""
    spawn = multiprocessing.get_context("spawn")
    ours, theirs = spawn.Pipe()
    process = spawn.Process(target=_work, args=(theirs, NICENESS), daemon=True)
    process.start()
    theirs.close()
    try:
        async with asyncio.timeout(LONGEST_WAIT):
            # A long record fills the pipe, and the process takes a while to begin reading.
            await asyncio.to_thread(ours.send_bytes, msgspec.json.encode(file))
            while True:
                while not ours.poll():  # noqa: ASYNC110 (not every event loop can wait for a pipe)
                    await asyncio.sleep(_POLL_SECONDS)
                match await asyncio.to_thread(ours.recv):
                    case float(progress):
                        on_progress(progress)
                    case str(review):
                        return review
                    case failure:
                        raise failure
    except (EOFError, OSError) as error:
        raise ReviewFailed("its process ended, or took too long") from error
    finally:
        process.kill()
        await asyncio.to_thread(process.join)
        ours.close()


def _work(server: Connection, niceness: int) -> None:
    become_worker(niceness)
    try:
        server.send(_review(server.recv_bytes(), server.send))
    except Exception:
        server.send(ReviewFailed(traceback.format_exc()))


def _review(file: bytes, on_progress: Callable[[float], None]) -> str:
    work, told = reviewing(record.read(file).match), 0.0
    try:
        while time.process_time() < CPU_SECONDS:
            if (progress := round(next(work), 2)) > told:
                on_progress(told := progress)
    except StopIteration as done:
        return msgspec.json.encode(done.value).decode()
    raise TimeoutError

"""The real application on a real port, in a thread, with an injected clock and seeds."""

import asyncio
import re
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count

import httpx
from sqlalchemy import text

from app.cli.serve import listen, web_server
from app.main import open_app
from app.settings import Settings
from app.store.database import Database
from engine.chance import Chance
from tests.olives import TEMPLATES
from tests.support.clock import ManualClock


class Server:
    def __init__(self, database, *, clock=None, seed="seed", **settings):
        """With `clock=False` it runs on the store's own play clock."""
        self.clock = ManualClock() if clock is None else clock
        self.settings = Settings(**{"database_url": database, "port": 0, "rate_limits": False} | settings)
        self.reseed(seed)
        self._thread = None

    def reseed(self, seed):
        """The games started from now on are fixed by this word."""
        self._seeds = (Chance(seed, number).seed() for number in count())

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        self.listener = port = listen(self.settings)
        self.settings = self.settings.model_copy(update={"port": port.getsockname()[1]})
        self.url = f"http://127.0.0.1:{self.settings.port}"
        ready = Future()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve(port, ready)), daemon=True)
        self._thread.start()
        ready.result(30)
        if self.clock:
            self.clock.loops.append(self._loop)
        self.http = httpx.Client(base_url=self.url, timeout=20, verify=False, trust_env=False)
        return self

    def stop(self):
        if self._thread:
            if self.clock:
                self.clock.loops.remove(self._loop)
            self.http.close()
            self._uvicorn.should_exit = True
            self._thread.join()
            self._thread = None

    def restart(self):
        """On the same port and database."""
        self.stop()
        self.start()

    def call(self, coroutine):
        """Run it on the server's loop."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(20)

    @contextmanager
    def frozen(self):
        """The server does nothing while the block runs."""
        stopped, thawed = threading.Event(), threading.Event()
        self._loop.call_soon_threadsafe(lambda: (stopped.set(), thawed.wait()))
        stopped.wait()
        try:
            yield
        finally:
            thawed.set()

    def metric(self, name):
        """For a server with `metrics=True`."""
        return float(re.search(rf"^{name} (.*)$", self.http.get("/metrics").text, re.MULTILINE)[1])

    def table(self, code):
        """The table as the server holds it, secrets and all."""
        return self.call(self.site.rooms.find(code)).table

    async def _serve(self, port, ready):
        try:
            async with open_app(
                self.settings,
                clock=self.clock or None,
                new_seed=lambda: next(self._seeds),
                more_templates=[TEMPLATES],
            ) as app:
                self._loop, self.site = asyncio.get_running_loop(), app.site
                self._uvicorn = web_server(app, self.settings)
                ready.set_result(None)
                await self._uvicorn.serve([port])
        except BaseException as error:
            if ready.done():
                raise
            ready.set_exception(error)
        finally:
            port.close()


def eventually(check, seconds=15):
    """Give the first true answer of `check`, for what happens on another thread."""
    deadline = time.monotonic() + seconds
    while not (answer := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return answer


def sql(database_url, statement):
    """Run one statement behind the server's back, and give its rows."""

    async def run():
        database = Database(database_url)
        try:
            return await database.run(text(statement))
        finally:
            await database.close()

    with ThreadPoolExecutor(1) as thread:  # Playwright keeps a loop running in this one
        return thread.submit(asyncio.run, run()).result()

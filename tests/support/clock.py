"""A play clock that moves only when a test says so."""

import asyncio


class ManualClock:
    def __init__(self):
        self.resumed = 0
        self._now = 1_000_000
        self._sleepers = set()
        self.loops = []  # of the servers that run on it

    def now(self):
        return self._now

    async def sure_now(self):
        return self._now

    async def until(self, moment):
        sleeper = (asyncio.get_running_loop(), asyncio.Event())
        self._sleepers.add(sleeper)
        try:
            while self._now < moment:
                await sleeper[1].wait()
                sleeper[1].clear()
        finally:
            self._sleepers.discard(sleeper)

    def advance(self, seconds):
        """From any thread. What falls due happens soon after, on the server's own loop."""
        # A loop may be in the middle of setting a timer for what the test has just seen.
        for loop in self.loops:
            asyncio.run_coroutine_threadsafe(asyncio.sleep(0), loop).result(20)
        self._now += round(seconds * 1000)
        for loop, event in list(self._sleepers):
            loop.call_soon_threadsafe(event.set)

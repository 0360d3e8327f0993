"""Bots think here, in a few threads, so that the event loop never waits for one."""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor

from partners.bots import make_bot
from partners.rules import Move, View

_MOST_MS = 500
_LEAST_MS = 100


def budget_ms(wait_seconds: float) -> int:
    """Time to think that fits inside the table's wait, so that the wait hides it."""
    return int(min(_MOST_MS, max(_LEAST_MS, wait_seconds * 600)))


class Thinkers:
    def __init__(self) -> None:
        # One core is left for the event loop.
        self._threads = max(1, min(8, (os.cpu_count() or 1) - 1))
        self._pool = ThreadPoolExecutor(self._threads, "bot")
        self.queued = 0

    async def choose(self, level: str, view: View, think_ms: int) -> Move:
        self.queued += 1
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._pool, self._think, level, view, think_ms)
        finally:
            self.queued -= 1

    def _think(self, level: str, view: View, think_ms: int) -> Move:
        # Those in the queue share one budget, so nobody waits much longer than that.
        share = think_ms * self._threads // max(self._threads, self.queued)
        return make_bot(level, think_ms=max(1, share)).choose(view)

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)

"""Looks after one table in this process: who is connected, its clocks, and its bots' turns.

Every process with a person at the table attends to it. A change is stored only once, so each clock
and each bot's turn happens once, and goes on when a process dies and its people reconnect.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress

from partners.tables import clocks, playing
from partners.tables.edit import Edit
from partners.tables.live import LiveTable
from partners.tables.problems import TableError
from partners.tables.table import Table
from partners.tables.thinking import SEARCHING_LEVELS, Thinkers, budget_ms

log = logging.getLogger(__name__)

POLLING_SECONDS = 30
_RETRY_SECONDS = 1.0
_DEFER_SECONDS = 1.5
"""How long the other processes leave a bot's turn to the first, to save thinking twice."""


class Attendant:
    def __init__(self, live: LiveTable, server: str, thinkers: Thinkers) -> None:
        self.live = live
        self.used_at = live.moment().now
        self._server = server
        self._thinkers = thinkers
        self._sockets: Counter[str | None] = Counter()
        self._polling: dict[str, float] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._changed = asyncio.Event()
        self._heard = 0
        self._may_be_behind = False
        self._closed = False
        live.followers.add(self.look)

    @property
    def busy(self) -> bool:
        return bool(self._sockets or self._polling or self._tasks) and not self.live.lost

    @contextmanager
    def socket(self, digest: str | None) -> Iterator[None]:
        """Its holder is connected for as long as this lasts."""
        self._sockets[digest] += 1
        self._polling.pop(digest or "", None)
        try:
            yield
        finally:
            self._sockets -= Counter([digest])
            self.used_at = self.live.moment().now
            self.look()

    def connected_elsewhere(self, digest: str | None) -> bool:
        presence = self.live.table.presence
        return any(digest in here for server, here in presence.items() if server != self._server)

    async def polled(self, digest: str | None) -> None:
        """A program without a socket counts as connected for a while after each request."""
        if digest and digest not in self._sockets:
            self._polling[digest] = self.live.moment().now + POLLING_SECONDS
            await self.announce()

    async def announce(self) -> None:
        """Stores who is connected here now. If that fails, it is tried again later."""
        if self._presence_differs():
            with suppress(TableError):
                await self.live.change(self._tend)
        self.look()

    def hear_of(self, version: int | None) -> None:
        """Another process has stored this version; with None, it may have stored any."""
        if version is None:
            self._may_be_behind = True
        elif version > self.live.table.version:
            self._heard = max(self._heard, version)
        else:
            return
        self.look()

    def look(self) -> None:
        """Starts whatever the table needs now, and sets the timer for what it needs next."""
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if self._closed or self.live.lost:
            return
        self._changed.set()
        if self._may_be_behind or self._heard > self.live.table.version:
            self._run("news", self._catch_up)
        wait = self._seconds_to_next()
        if wait == 0:
            self._run("tend", lambda: self.live.change(self._tend))
        elif wait is not None:
            self._timer = asyncio.get_running_loop().call_later(wait + 0.005, self.look)
        if playing.bots_to_move(self.live.table) and self._has_people():
            self._run("bots", self._play_bots)

    async def close(self) -> None:
        self._closed = True
        self.look()
        self.live.followers.discard(self.look)
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _here(self) -> tuple[str, ...]:
        return tuple(sorted(filter(None, {*self._sockets, *self._polling})))

    def _presence_differs(self) -> bool:
        return self._here() != self.live.table.presence.get(self._server, ())

    def _has_people(self) -> bool:
        return any(map(self.live.table.room.seat_of, (*self._sockets, *self._polling)))

    def _seconds_to_next(self) -> float | None:
        table, moment = self.live.table, self.live.moment()
        if self._polling:
            self._polling = {who: end for who, end in self._polling.items() if end > moment.now}
        if self._presence_differs():
            return 0
        if not self._sockets and not self._polling:
            return None
        if not moment.servers.issuperset(table.presence):
            return 0
        waits = [until - moment.now for until in self._polling.values()]
        if (clock := clocks.seconds_to_next(table, moment)) is not None:
            waits.append(clock)
        return min(waits, default=None)

    async def _catch_up(self) -> None:
        heard, anything = self._heard, self._may_be_behind
        self._heard, self._may_be_behind = 0, False
        try:
            await self.live.refresh(None if anything else heard)
        except TableError:
            self._may_be_behind = True
            raise

    def _tend(self, edit: Edit) -> None:
        edit.set_present(self._server, self._here())
        clocks.fire_clocks(edit)

    def _goes_first(self) -> bool:
        table = self.live.table
        seated = (
            name for name, here in table.presence.items() if any(map(table.room.seat_of, here))
        )
        return min(seated, default=self._server) == self._server

    async def _play_bots(self) -> None:
        table, began = self.live.table, asyncio.get_running_loop().time()
        levels = playing.bots_to_move(table)
        if not self._goes_first():
            patience = playing.bot_seconds(table) + _DEFER_SECONDS
            await self._wait(table, began, lambda: 0 if self._goes_first() else patience)
        if table.position is None or not levels or self._has_moved_on(table):
            return
        think_ms = budget_ms(playing.bot_seconds(table))
        views = {seat: table.position.view(seat) for seat in levels}
        moves = await asyncio.gather(
            *(self._thinkers.choose(level, views[seat], think_ms) for seat, level in levels.items())
        )
        # Even at the instant pace, a search with little to look at must not be seen to end early.
        least = think_ms / 1000 if SEARCHING_LEVELS & set(levels.values()) else 0
        await self._wait(table, began, lambda: max(least, playing.bot_seconds(self.live.table)))
        await self.live.change(lambda edit: playing.play_for_bots(edit, table.version, moves))

    def _has_moved_on(self, then: Table) -> bool:
        now = self.live.table
        same_turn = now.turn_since == then.turn_since
        return not same_turn or playing.bots_to_move(now) != playing.bots_to_move(then)

    async def _wait(self, table: Table, began: float, seconds: Callable[[], float]) -> None:
        """Waits, for a time that may change meanwhile, unless the turn ends first."""
        loop = asyncio.get_running_loop()
        while not self._has_moved_on(table) and began + seconds() > loop.time() + 0.001:
            self._changed.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout_at(began + seconds()):
                    await self._changed.wait()

    def _run(self, name: str, work: Callable[[], Coroutine[None, None, None]]) -> None:
        async def run() -> None:
            try:
                await work()
            except TableError:
                await asyncio.sleep(_RETRY_SECONDS)
            except Exception:
                log.exception("table %d: %s failed", self.live.address.id, name)
                await asyncio.sleep(_RETRY_SECONDS)
            finally:
                del self._tasks[name]
            self.look()

        if name not in self._tasks and not self._closed:
            self._tasks[name] = asyncio.create_task(run())

"""All the tables of one server process."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from partners.tables.attendant import Attendant
from partners.tables.changes import Change
from partners.tables.live import LiveTable
from partners.tables.problems import TableError
from partners.tables.replay import FinishedGame, Pay, aside, finished_game
from partners.tables.room import Room
from partners.tables.store import Address, Store
from partners.tables.table import Moment, Table
from partners.tables.thinking import Thinkers
from partners.tables.tokens import CODE_LENGTH, new_code, read_code

log = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 2.0
_DEAD_AFTER_SECONDS = 8.0
IDLE_SECONDS = 120.0
_EXPIRY_SECONDS = 3600.0
_DAY = 86_400


class Keeping(NamedTuple):
    """For how many days things stay in storage."""

    idle_days: float
    """A table whose game is not over, since its last change."""
    finished_days: float | None = None


async def open_table(store: Store, room: Room, now: float) -> Address:
    text = Change(round(now, 3), room=room).to_text()
    while True:
        if address := await store.open_table(new_code(), new_code(), now, text):
            return address


class Hall:
    def __init__(
        self, store: Store, clock: Callable[[], float] = time.time, keeping: Keeping | None = None
    ) -> None:
        self.store = store
        self.thinkers = Thinkers()
        self._keeping = keeping
        self._beating = False
        self._beat_at = self._failed_at = -float("inf")
        self._roll_call = asyncio.Lock()
        self._clock = clock
        self._server = secrets.token_hex(4)
        self._servers = frozenset([self._server])
        self._up_since = clock()
        self._by_id: dict[int, Attendant] = {}
        self._by_code: dict[str, Attendant] = {}
        self._finding: dict[str, asyncio.Task[Address | None]] = {}
        self._loading: dict[int, asyncio.Task[Attendant]] = {}

    def __len__(self) -> int:
        return len(self._by_id)

    @property
    def healthy(self) -> bool:
        return self._beating and not self.store.failing

    def moment(self) -> Moment:
        now = self._clock()
        return Moment(now, self._servers, self._up_since if self.healthy else now)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.beat()
        jobs = (self._keep_beating(), self._keep_expiring(), self.store.listen(self._hear))
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            closing = (attendant.close() for attendant in self._by_id.values())
            await asyncio.gather(*tasks, *closing, return_exceptions=True)
            self.thinkers.close()
            with suppress(TableError):
                await self.store.sign_off(self._server)

    async def open_table(self, room: Room) -> Address:
        return await open_table(self.store, room, self._clock())

    async def table(self, typed_code: str) -> Attendant:
        attendant = self._by_code.get(typed_code)
        if attendant is None or attendant.live.lost:
            code = read_code(typed_code)
            attendant = self._by_code.get(code or "")
            if attendant is None or attendant.live.lost:
                attendant = await self._attend(await self._find(code) if code else None)
        attendant.used_at = self._clock()
        return attendant

    async def watched_table(self, typed_key: str) -> Attendant:
        """The table behind a watcher's link. The rest of the link is for the table to check."""
        key = read_code(typed_key)
        address = await self.store.find(watch_id=key[:CODE_LENGTH]) if key else None
        attendant = await self._attend(address)
        attendant.used_at = self._clock()
        return attendant

    async def finished_game(self, key: str, pay: Pay | None = None) -> FinishedGame:
        rows = await self.store.game(key) if key.isascii() and key.isalnum() else None
        if not rows:
            raise TableError("no_such_game" if rows is None else "game_not_over")
        if pay:
            pay(len(rows))
        return await aside(lambda: finished_game(rows))

    async def beat(self) -> None:
        """Tells the other processes that this one is alive, and lets go of idle tables."""
        async with self._roll_call:
            await self._call_roll()
        idle_since = self._clock() - IDLE_SECONDS
        idle = [a for a in self._by_id.values() if a.used_at < idle_since and not a.busy]
        for attendant in idle:
            self._forget(attendant)
        for attendant in idle:
            await attendant.close()

    async def expire(self) -> None:
        while self._keeping:
            now, (idle_days, finished_days) = self._clock(), self._keeping
            finished_since = None if finished_days is None else now - finished_days * _DAY
            if not await self.store.expire(now, now - idle_days * _DAY, finished_since):
                return
            await asyncio.sleep(0.05)

    async def _call_roll(self) -> None:
        now, was_healthy = self._clock(), self.healthy
        # After the database has been away, the others need a moment to be heard from again.
        alive_since = now - _DEAD_AFTER_SECONDS
        if self._failed_at > alive_since:
            alive_since = 0
        try:
            servers = await self.store.heartbeat(self._server, now, alive_since)
        except TableError:
            self._beating, self._failed_at = False, self._clock()
            return
        if not was_healthy:
            self._up_since = self._clock()
            if self._failed_at > 0:
                log.info("the database works again")
                self._hear(None, 0)
        changed = servers != self._servers or not was_healthy
        self._servers, self._beating, self._beat_at = servers, True, now
        if changed:
            for attendant in self._by_id.values():
                attendant.look()

    async def _meet(self, table: Table) -> None:
        """A process that has started since the last heartbeat must not be taken for a dead one."""
        if self._servers.issuperset(table.presence):
            return
        if table.at > self._beat_at - _DEAD_AFTER_SECONDS:
            asked = self._clock()
            async with self._roll_call:
                if self._beat_at <= asked and not self._servers.issuperset(table.presence):
                    await self._call_roll()

    async def _keep_beating(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            try:
                await self.beat()
            except Exception:
                log.exception("the heartbeat failed")

    async def _keep_expiring(self) -> None:
        while True:
            with suppress(TableError):
                await self.expire()
            await asyncio.sleep(_EXPIRY_SECONDS)

    def _forget(self, attendant: Attendant) -> None:
        address = attendant.live.address
        del self._by_id[address.id], self._by_code[address.code]

    def _hear(self, table_id: int | None, version: int) -> None:
        if table_id is None:
            for each in self._by_id.values():
                each.hear_of(None)
        elif attendant := self._by_id.get(table_id):
            attendant.hear_of(version)

    async def _find(self, code: str) -> Address | None:
        """A table's players tend to arrive together, and one question does for all."""
        if code not in self._finding:
            task = self._finding[code] = asyncio.create_task(self.store.find(code=code))
            task.add_done_callback(lambda _: self._finding.pop(code))
        return await asyncio.shield(self._finding[code])

    async def _attend(self, address: Address | None) -> Attendant:
        if address is None:
            raise TableError("no_such_table")
        if attendant := self._by_id.get(address.id):
            if not attendant.live.lost:
                return attendant
            self._forget(attendant)
        if address.id not in self._loading:
            self._loading[address.id] = asyncio.create_task(self._load(address))
        return await asyncio.shield(self._loading[address.id])

    async def _load(self, address: Address) -> Attendant:
        try:
            live = await LiveTable.load(self.store, self.moment, address, self._meet)
        except TableError as error:
            if error.reason == "table_damaged":
                log.error("the table with id %d is damaged", address.id)
            raise
        finally:
            del self._loading[address.id]
        attendant = Attendant(live, self._server, self.thinkers)
        self._by_id[address.id] = self._by_code[address.code] = attendant
        # News that came while the table was loading had nobody to tell.
        attendant.hear_of(None)
        return attendant

"""All the tables of one server process."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from partners.tables.attendant import Attendant
from partners.tables.changes import Change
from partners.tables.live import LiveTable
from partners.tables.problems import TableError
from partners.tables.replay import FinishedGame, finished_game
from partners.tables.room import Room
from partners.tables.store import Address, Store
from partners.tables.table import Moment
from partners.tables.thinking import Thinkers
from partners.tables.tokens import CODE_LENGTH, new_code, read_code

HEARTBEAT_SECONDS = 2.0
_DEAD_AFTER_SECONDS = 8.0
_IDLE_SECONDS = 120.0


async def open_table(store: Store, room: Room, now: float) -> Address:
    text = Change(round(now, 3), room=room).to_text()
    while True:
        if address := await store.open_table(new_code(), new_code(), now, text):
            return address


class Hall:
    def __init__(self, store: Store, clock: Callable[[], float] = time.time) -> None:
        self.store = store
        self.thinkers = Thinkers()
        self.healthy = False
        self._clock = clock
        self._server = secrets.token_hex(4)
        self._servers = frozenset([self._server])
        self._up_since = clock()
        self._by_id: dict[int, Attendant] = {}
        self._by_code: dict[str, Attendant] = {}
        self._loading: dict[int, asyncio.Task[Attendant]] = {}

    def __len__(self) -> int:
        return len(self._by_id)

    def moment(self) -> Moment:
        now = self._clock()
        return Moment(now, self._servers, self._up_since if self.healthy else now)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.beat()
        tasks = [asyncio.create_task(job) for job in (self._keep(), self.store.listen(self._hear))]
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
        if attendant is None:
            code = read_code(typed_code)
            attendant = self._by_code.get(code or "") or await self._attend(
                await self.store.find(code=code) if code else None
            )
        attendant.used_at = self._clock()
        return attendant

    async def watched_table(self, typed_key: str) -> tuple[Attendant, str]:
        """The table behind a watcher's link, and the part of the link that can be withdrawn."""
        key = read_code(typed_key)
        if key is None:
            raise TableError("no_such_table")
        attendant = await self._attend(await self.store.find(watch_id=key[:CODE_LENGTH]))
        attendant.used_at = self._clock()
        return attendant, key[CODE_LENGTH:]

    async def finished_game(self, key: str) -> FinishedGame:
        rows = await self.store.game(key) if key.isascii() and key.isalnum() else None
        if not rows:
            raise TableError("no_such_game" if rows is None else "game_not_over")
        return await asyncio.to_thread(finished_game, rows)

    async def beat(self) -> None:
        """Tells the other processes that this one is alive, and learns which of them are."""
        now = self._clock()
        try:
            servers = await self.store.heartbeat(self._server, now, now - _DEAD_AFTER_SECONDS)
        except TableError:
            self.healthy = False
            return
        changed = servers != self._servers or not self.healthy
        if not self.healthy:
            self._up_since, self.healthy = self._clock(), True
        self._servers = servers
        for attendant in list(self._by_id.values()):
            if not attendant.busy and attendant.used_at < now - _IDLE_SECONDS:
                address = attendant.live.address
                del self._by_id[address.id], self._by_code[address.code]
                await attendant.close()
            elif changed:
                attendant.look()

    async def _keep(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            await self.beat()

    def _hear(self, table_id: int | None, version: int) -> None:
        if table_id is None:
            for each in self._by_id.values():
                each.hear_of(None)
        elif attendant := self._by_id.get(table_id):
            attendant.hear_of(version)

    async def _attend(self, address: Address | None) -> Attendant:
        if address is None:
            raise TableError("no_such_table")
        if attendant := self._by_id.get(address.id):
            return attendant
        if address.id not in self._loading:
            self._loading[address.id] = asyncio.create_task(self._load(address))
        return await asyncio.shield(self._loading[address.id])

    async def _load(self, address: Address) -> Attendant:
        try:
            live = await LiveTable.load(self.store, self.moment, address)
        finally:
            del self._loading[address.id]
        attendant = Attendant(live, self._server, self.thinkers)
        self._by_id[address.id] = self._by_code[address.code] = attendant
        # News that came while the table was loading had nobody to tell.
        attendant.hear_of(None)
        return attendant

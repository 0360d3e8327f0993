"""Tables of four, each seat with its own socket and HTTP connection, playing random legal moves."""

import asyncio
import random
import re
from contextlib import asynccontextmanager, suppress
from functools import partial
from time import perf_counter

import orjson

from benchmarks.load.wire import Http, Socket, connect

SEATS = ("red", "yellow", "green", "blue")
PING_SECONDS = 10
"""As a page does while moves keep coming."""
_VERSION = re.compile(rb'"version":(\d+)')
_MOVE = re.compile(rb'"move":"([^"]*)"')
_LEGAL = b'"legal":[{'


class Table:
    def __init__(self, port, stored=None):
        self.port = port
        self.code, self.tokens = stored or (None, None)
        self.sockets, self.connections = [], []

    async def open(self):
        self.connections = [await connect(Http(), self.port) for _ in SEATS]
        if self.code is None:
            self.code = orjson.loads(await self._post(0, "/api/tables", {}))["code"]
            seats = f"/api/tables/{self.code}/seats"
            self.tokens = [
                orjson.loads(await self._post(number, f"{seats}/{seat}", {"name": seat}))["token"]
                for number, seat in enumerate(SEATS)
            ]
        self.states, self.versions = [b""] * len(SEATS), [0] * len(SEATS)
        self.wanted = self.arrived = None
        path = f"/api/tables/{self.code}/socket"
        self.sockets = [
            await connect(
                Socket(path, {"type": "hello", "token": token}, partial(self._hear, seat)),
                self.port,
            )
            for seat, token in enumerate(self.tokens)
        ]
        await self._on_all_screens(1)

    def close(self):
        for connection in (*self.sockets, *self.connections):
            connection.transport.close()
        self.code = None

    async def move(self):
        """Seconds from sending a move until the last screen has it; None if the game is over."""
        seat = next((seat for seat, state in enumerate(self.states) if _LEGAL in state), None)
        if seat is None:
            return None
        state = self.states[seat]
        start = state.index(_LEGAL)
        move = random.choice(_MOVE.findall(state, start, state.index(b"}]", start))).decode()
        body, began = {"version": self.versions[seat], "move": move}, perf_counter()
        answer = await self._post(seat, f"/api/tables/{self.code}/moves", body, self.tokens[seat])
        await self._on_all_screens(int(_VERSION.search(answer)[1]))
        return perf_counter() - began

    async def _post(self, seat, path, body, token=None):
        # As in a browser, a connection that the server has closed for idleness is made again.
        with suppress(ConnectionError):
            if not self.connections[seat].transport.is_closing():
                return await self.connections[seat].post(path, body, token)
        self.connections[seat] = await connect(Http(), self.port)
        return await self.connections[seat].post(path, body, token)

    async def _on_all_screens(self, version):
        if min(self.versions) < version:
            self.wanted, self.arrived = version, asyncio.get_running_loop().create_future()
            await self.arrived

    def _hear(self, seat, message):
        if message != b'{"type":"pong"}':
            self.states[seat], self.versions[seat] = message, int(_VERSION.search(message)[1])
            if self.arrived and not self.arrived.done() and min(self.versions) >= self.wanted:
                self.arrived.set_result(None)


class Crowd:
    def __init__(self, tables):
        self.tables = tables
        self.delays = []
        self.games_ended = 0

    async def play(self, seconds, every=0.0, moves=None):
        """Each table moves `every` so many seconds, and is replaced when its game ends."""
        loop = asyncio.get_running_loop()
        end = loop.time() + seconds
        self.delays = []

        async def play_at(table):
            due, made = loop.time() + random.uniform(0, every), 0
            while max(due, loop.time()) < end and made != moves:
                if every:
                    await asyncio.sleep(due - loop.time())
                    due += every
                delay = await table.move()
                if delay is None:
                    self.games_ended += 1
                    table.close()
                    await table.open()
                else:
                    self.delays.append(delay)
                    made += 1

        async with asyncio.timeout(seconds + 60):
            await asyncio.gather(*map(play_at, self.tables))

    async def ping(self):
        while True:
            for part in range(100):
                for table in self.tables[part::100]:
                    for socket in table.sockets:
                        socket.send(b'{"type":"ping"}')
                await asyncio.sleep(PING_SECONDS / 100)


@asynccontextmanager
async def gather_crowd(port, stored):
    """`stored` has a code and tokens for each table, or None for a new one."""
    crowd, at_once = Crowd([Table(port, each) for each in stored]), asyncio.Semaphore(20)

    async def enter(table):
        async with at_once, asyncio.timeout(60):
            await table.open()

    pinging = asyncio.create_task(crowd.ping())
    try:
        await asyncio.gather(*map(enter, crowd.tables))
        yield crowd
    finally:
        pinging.cancel()
        for table in crowd.tables:
            table.close()

"""boardgame.io's server, and a table of four that plays on it."""

import os
import random
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import orjson
import psutil

from benchmarks.load.connections import Http, Socket, connect
from benchmarks.load.tables import Table
from tests.postgresql import free_port
from tests.servers import eventually


def install(folder):
    """Outside the checkout, since it takes hundreds of packages."""
    folder = shutil.copytree(Path(__file__).with_name("peer_server"), folder / "peer")
    subprocess.run(["npm", "install", "--silent"], cwd=folder, check=True)
    return folder


@contextmanager
def peer_server(folder, *store):
    """In memory, or with its files in the folder `store`."""
    port, env = free_port(), os.environ | {"NODE_ENV": "production"}
    with psutil.Popen(["node", "server.js", str(port), *store], cwd=folder, env=env) as process:

        def listening():
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                return True

        try:
            eventually(listening)
            yield port, process
        finally:
            process.kill()


class PeerTable(Table):
    async def open(self):
        http = await connect(Http(), self.port)
        made = await http.post("/games/counters/create", {"numPlayers": 4})
        self.code, self.tokens = orjson.loads(made)["matchID"], []
        self.versions, self.turn = [-1] * 4, 0
        for seat in range(4):
            body = {"playerID": str(seat), "playerName": f"player {seat}"}
            joined = await http.post(f"/games/counters/{self.code}/join", body)
            self.tokens.append(orjson.loads(joined)["playerCredentials"])
        http.transport.close()
        path = "/socket.io/?EIO=4&transport=websocket"
        self.sockets = [Socket(path, b"40/counters,", partial(self._hear, n)) for n in range(4)]
        for each in self.sockets:
            await connect(each, self.port)
        await self.on_all_screens(0)

    def ping(self):
        """Here it is the server that pings."""

    async def send_move(self):
        seat, version = self.turn, self.versions[0]
        payload = {"type": "play", "args": [random.randrange(4)], "playerID": str(seat)}
        action = {"type": "MAKE_MOVE", "payload": payload | {"credentials": self.tokens[seat]}}
        self._emit(seat, "update", action, version, self.code, str(seat))
        return version + 1

    def _emit(self, seat, *event):
        self.sockets[seat].send(b"42/counters," + orjson.dumps(event))

    def _hear(self, seat, message):
        if message == b"2":
            self.sockets[seat].send(b"3")
        elif message.startswith(b"40"):
            self._emit(seat, "sync", self.code, str(seat), self.tokens[seat], 4)
        elif message.startswith(b"42"):
            kind, _, content, *_ = orjson.loads(message.partition(b",")[2])
            if kind in ("sync", "update"):
                state = content["state"] if kind == "sync" else content
                self.turn = int(state["ctx"]["currentPlayer"])
                self.shown(seat, state["_stateID"])

"""The yardstick: the same stack and the same batched, durable writes, with no game.

A move stores one row and sends four short messages.
"""

import itertools
import sys
import time
from collections import defaultdict

import orjson
from fastapi import FastAPI, Response, WebSocket
from pydantic import BaseModel

from partners.storage.database import open_database
from partners.storage.sql_store import SqlStore
from partners.tables.store import Row
from partners.web.server import listen, run


class Move(BaseModel):
    version: int
    move: str


def state(version):
    return orjson.dumps({"version": version, "legal": [{"move": "5 r1+5"}]})


def make_app(store):
    app, codes, sockets = FastAPI(), itertools.count(1), defaultdict(list)

    @app.post("/api/tables/{code}/moves")
    async def move(code: int, body: Move):
        await store.append(Row(code, body.version + 1, time.time(), body.move))
        message = state(body.version + 1)
        for socket in sockets[code]:
            await socket.send_text(message.decode())
        return Response(message, media_type="application/json")

    @app.post("/api/tables")
    async def make_table():
        return {"code": next(codes)}

    @app.post("/api/tables/{code}/seats/{seat}")
    async def sit():
        return {"token": "none"}

    @app.websocket("/api/tables/{code}/socket")
    async def follow(socket: WebSocket, code: int):
        await socket.accept()
        await socket.receive()
        sockets[code].append(socket)
        await socket.send_text(state(1).decode())
        async for _ in socket.iter_text():
            await socket.send_text('{"type":"pong"}')

    return app


if __name__ == "__main__":
    with listen("127.0.0.1", 0) as listening:
        address = f"It is at http://localhost:{listening.getsockname()[1]}"
        app = make_app(SqlStore(open_database(sys.argv[-1])))
        run(app, listening, lambda: print(address, flush=True))

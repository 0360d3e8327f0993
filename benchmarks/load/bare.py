"""The yardstick: the same stack and the same batched, durable writes, with no game.

A move stores one row and sends four short messages. With `--short-cut`, moves go past FastAPI's
routing, as ours do.
"""

import itertools
import sys
import time
from collections import defaultdict

import orjson
from fastapi import FastAPI, Request, Response, WebSocket
from partners.storage.sql_store import SqlStore
from pydantic import BaseModel

from partners.storage.database import open_database
from partners.tables.store import Row
from partners.web.server import listen, run


class Move(BaseModel):
    version: int
    move: str


def state(version):
    return orjson.dumps({"version": version, "legal": [{"move": "5 r1+5"}]})


def make_app(store, short_cut):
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

    async def past_the_routing(scope, receive, send):
        if not scope.get("path", "").endswith("/moves"):
            return await app(scope, receive, send)
        body = Move.model_validate_json(await Request(scope, receive).body())
        response = await move(int(scope["path"].split("/")[-2]), body)
        return await response(scope, receive, send)

    return past_the_routing if short_cut else app


if __name__ == "__main__":
    with listen("127.0.0.1", 0) as listening:
        address = f"It is at http://localhost:{listening.getsockname()[1]}"
        app = make_app(SqlStore(open_database(sys.argv[-1])), "--short-cut" in sys.argv)
        run(app, listening, lambda: print(address, flush=True))

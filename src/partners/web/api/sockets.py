"""Pushes each visitor its own view of a table. Nothing that changes a game comes in this way."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Literal

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from partners.rules import PartnersError
from partners.tables.attendant import Attendant
from partners.tables.company import admit_watcher
from partners.tables.live import LiveTable
from partners.tables.problems import TableError
from partners.tables.table import Table, Visitor
from partners.tables.tokens import CODE_LENGTH, digest, read_code
from partners.web.api.errors import error_json
from partners.web.api.finding import table_for, watched_table_for
from partners.web.api.guard import client_of
from partners.web.api.wire import Body, Name, Secret, Version
from partners.web.connections import SocketConnection
from partners.web.limits import LimitError
from partners.web.pages import build

router = APIRouter()

_PING_COST = 0.2
_REFUSED, _TRY_AGAIN = 1008, 1013
_PASSING = ("storage_failed", "too_many_requests")
_PONG = b'{"type":"pong"}'

_Identify = Callable[[Table], Visitor]


class Hello(Body):
    type: Literal["hello"]
    token: Secret | None = None
    after: Version | None = None
    key: Secret | None = None
    name: Name | None = None


class Ping(Body):
    type: Literal["ping"]


@router.websocket("/api/tables/{code}/socket")
async def table_socket(socket: WebSocket, code: str) -> None:
    async def admit(hello: Hello) -> tuple[Attendant, _Identify]:
        caller = hello.token and digest(hello.token)
        attendant = await table_for(socket, code, caller)
        await attendant.live.refresh()
        return attendant, lambda table: table.visitor(caller)

    await _serve(socket, admit)


@router.websocket("/api/watch/{key}/socket")
async def watch_socket(socket: WebSocket, key: str) -> None:
    async def admit(hello: Hello) -> tuple[Attendant, _Identify]:
        if hello.key is None:
            raise TableError("no_token")
        caller, watch_pass = digest(hello.key), (read_code(key) or "")[CODE_LENGTH:]
        attendant = await watched_table_for(socket, key, caller)
        await attendant.live.refresh()
        try:
            await attendant.live.change(
                lambda edit: admit_watcher(edit, watch_pass, caller, hello.name)
            )
        except TableError as error:
            # Somebody who was removed knows all of the new link but its last few letters.
            if error.reason == "watch_link_ended":
                client_of(socket).guessed_wrong(key)
            raise
        return attendant, lambda table: table.watcher(caller)

    await _serve(socket, admit)


class _Feed:
    """Sends the latest state, so a slow reader skips versions and holds nobody up."""

    def __init__(self, socket: WebSocket, live: LiveTable, identify: _Identify, after: int) -> None:
        self._connection: SocketConnection | None = socket.scope["state"].get("connection")
        self._client = client_of(socket)
        self._live = live
        self._identify = identify
        self._after = after
        self._behind = True
        self._ended: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    async def run(self, socket: WebSocket) -> None:
        """Ends by raising the cause."""
        if self._connection is None:
            raise WebSocketDisconnect
        reading = asyncio.create_task(self._read(socket))
        self._connection.on_ready, self._connection.on_ping = self._catch_up, self._answer_ping
        self._live.followers.add(self._changed)
        try:
            self._catch_up()
            await self._ended
        finally:
            self._live.followers.discard(self._changed)
            self._connection.on_ready = self._connection.on_ping = None
            self._connection = None
            reading.cancel()
            # Its error's traceback leads back here.
            del self._ended

    def _changed(self) -> None:
        self._behind = True
        self._catch_up()

    def _catch_up(self) -> None:
        live, connection = self._live, self._connection
        if not (self._behind and connection and connection.ready) or self._ended.done():
            return
        try:
            if live.lost:
                raise TableError(live.lost)
            visitor = self._identify(live.table)
            state = live.screens.state(live.table, visitor, live.moment)
            state["news"], state["complete"] = live.news_after(self._after, visitor)
            state["build"] = build()
            connection.send_now(orjson.dumps(state))
            self._after, self._behind = live.table.version, False
        except Exception as error:
            self._end(error)

    def _answer_ping(self) -> None:
        try:
            self._client.charge("requests", _PING_COST)
        except LimitError as error:
            self._end(error)
        else:
            if self._connection and self._connection.ready:
                self._connection.send_now(_PONG)

    async def _read(self, socket: WebSocket) -> None:
        try:
            while True:
                Ping.model_validate_json(await _receive(socket))
                self._answer_ping()
        except Exception as error:
            self._end(error)

    def _end(self, error: Exception) -> None:
        if self._connection and not self._ended.done():
            self._ended.set_exception(error)


async def _serve(
    socket: WebSocket, admit: Callable[[Hello], Awaitable[tuple[Attendant, _Identify]]]
) -> None:
    try:
        await socket.accept()
        hello = Hello.model_validate_json(await _receive(socket))
        attendant, identify = await admit(hello)
        with attendant.socket(identify(attendant.live.table).digest):
            await attendant.announce()
            await _Feed(socket, attendant.live, identify, hello.after or 0).run(socket)
    except ValidationError:
        await _close(socket, {"error": "a message that cannot be read", "reason": "bad_request"})
    except PartnersError as error:
        told = error_json(error)
        await _close(socket, None if told["reason"] in _PASSING else told)
    except WebSocketDisconnect:
        pass


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _close(socket: WebSocket, error: dict[str, object] | None) -> None:
    """With an error the page stays away; without one it comes back."""
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
        async with asyncio.timeout(1):
            if error:
                await socket.send_text(orjson.dumps({"type": "error", **error}).decode())
            await socket.close(_REFUSED if error else _TRY_AGAIN)

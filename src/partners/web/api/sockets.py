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
from partners.tables.problems import TableError
from partners.tables.screens import state_json, table_json
from partners.tables.table import Table, Visitor
from partners.tables.tokens import digest
from partners.web.api.errors import error_json
from partners.web.api.wire import Body, Name, Secret, Version, hall_of
from partners.web.pages import build

router = APIRouter()

SILENCE_SECONDS = 15
_SEND_SECONDS = 10
_REFUSED, _TRY_AGAIN = 1008, 1013
_PONG = '{"type":"pong"}'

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
        attendant = await hall_of(socket).table(code)
        caller = hello.token and digest(hello.token)
        await attendant.live.refresh()
        return attendant, lambda table: table.visitor(caller)

    await _serve(socket, admit)


@router.websocket("/api/watch/{key}/socket")
async def watch_socket(socket: WebSocket, key: str) -> None:
    async def admit(hello: Hello) -> tuple[Attendant, _Identify]:
        if hello.key is None:
            raise TableError("no_token")
        attendant, watch_pass = await hall_of(socket).watched_table(key)
        caller = digest(hello.key)
        await attendant.live.change(
            lambda edit: admit_watcher(edit, watch_pass, caller, hello.name)
        )
        return attendant, lambda table: table.watcher(caller)

    await _serve(socket, admit)


async def _serve(
    socket: WebSocket, admit: Callable[[Hello], Awaitable[tuple[Attendant, _Identify]]]
) -> None:
    await socket.accept()
    try:
        hello = Hello.model_validate_json(await _receive(socket))
        attendant, identify = await admit(hello)
        with attendant.socket(identify(attendant.live.table).digest):
            await attendant.announce()
            await _converse(socket, attendant, identify, hello.after or 0)
    except ValidationError:
        await _close(socket, {"error": "a message that cannot be read", "reason": "bad_request"})
    except PartnersError as error:
        passing = isinstance(error, TableError) and error.reason == "storage_failed"
        await _close(socket, None if passing else error_json(error))
    except TimeoutError:
        await _close(socket, None)
    except WebSocketDisconnect:
        pass


async def _converse(
    socket: WebSocket, attendant: Attendant, identify: _Identify, after: int
) -> None:
    tasks = [
        asyncio.create_task(_push(socket, attendant, identify, after)),
        asyncio.create_task(_answer_pings(socket)),
    ]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _push(socket: WebSocket, attendant: Attendant, identify: _Identify, after: int) -> None:
    """Sends the latest state, so a slow reader skips versions and holds nobody up."""
    live, changed = attendant.live, asyncio.Event()
    live.followers.add(changed.set)
    try:
        while True:
            changed.clear()
            table = live.table
            visitor = identify(table)
            news, complete = live.news_after(after, visitor)
            state = {
                "type": "state",
                "build": build(),
                **state_json(table, visitor, live.moment()),
                "table": table_json(table, live.address, visitor),
                "news": news,
                "complete": complete,
            }
            after = table.version
            await _send(socket, orjson.dumps(state).decode())
            await changed.wait()
    finally:
        live.followers.discard(changed.set)


async def _answer_pings(socket: WebSocket) -> None:
    while True:
        Ping.model_validate_json(await _receive(socket))
        await _send(socket, _PONG)


async def _receive(socket: WebSocket) -> str | bytes:
    async with asyncio.timeout(SILENCE_SECONDS):
        message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _send(socket: WebSocket, text: str) -> None:
    try:
        async with asyncio.timeout(_SEND_SECONDS):
            await socket.send_text(text)
    except RuntimeError:
        # How a send on a socket that has just closed is reported.
        raise WebSocketDisconnect from None


async def _close(socket: WebSocket, error: dict[str, object] | None) -> None:
    """With an error the page stays away; without one it comes back."""
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
        if error:
            await _send(socket, orjson.dumps({"type": "error", **error}).decode())
        async with asyncio.timeout(1):
            await socket.close(_REFUSED if error else _TRY_AGAIN)

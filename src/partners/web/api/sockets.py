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
from partners.web.api.guard import charge, client_of
from partners.web.api.wire import Body, Name, Secret, Version
from partners.web.pages import build

router = APIRouter()

SILENCE_SECONDS = 15
_PING_COST = 0.2
_REFUSED, _TRY_AGAIN = 1008, 1013
_PASSING = ("storage_failed", "too_many_requests")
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


async def _serve(
    socket: WebSocket, admit: Callable[[Hello], Awaitable[tuple[Attendant, _Identify]]]
) -> None:
    try:
        await socket.accept()
        hello = Hello.model_validate_json(await _receive(socket))
        attendant, identify = await admit(hello)
        with attendant.socket(identify(attendant.live.table).digest):
            await attendant.announce()
            await _converse(socket, attendant.live, identify, hello.after or 0)
    except ValidationError:
        await _close(socket, {"error": "a message that cannot be read", "reason": "bad_request"})
    except PartnersError as error:
        told = error_json(error)
        await _close(socket, None if told["reason"] in _PASSING else told)
    except TimeoutError:
        await _close(socket, None)
    except WebSocketDisconnect:
        pass


async def _converse(socket: WebSocket, live: LiveTable, identify: _Identify, after: int) -> None:
    tasks = [
        asyncio.create_task(_push(socket, live, identify, after)),
        asyncio.create_task(_answer_pings(socket)),
    ]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        next(task for task in tasks if task.done()).result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        # A failed task's traceback leads back here, and the cycle would keep the table in memory.
        tasks.clear()
        del task


async def _push(socket: WebSocket, live: LiveTable, identify: _Identify, after: int) -> None:
    """Sends the latest state, so a slow reader skips versions and holds nobody up."""
    changed = asyncio.Event()
    live.followers.add(changed.set)
    try:
        while not live.lost:
            changed.clear()
            visitor = identify(live.table)
            state = live.screens.state(live.table, visitor, live.moment())
            state["news"], state["complete"] = live.news_after(after, visitor)
            state["build"] = build()
            after = live.table.version
            await _send(socket, orjson.dumps(state).decode())
            del state
            await changed.wait()
        raise TableError(live.lost)
    finally:
        live.followers.discard(changed.set)


async def _answer_pings(socket: WebSocket) -> None:
    while True:
        Ping.model_validate_json(await _receive(socket))
        charge(socket, "requests", _PING_COST)
        await _send(socket, _PONG)


async def _receive(socket: WebSocket) -> str | bytes:
    async with asyncio.timeout(SILENCE_SECONDS):
        message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _send(socket: WebSocket, text: str) -> None:
    """Waits while the page is not reading, until `connections` drops it."""
    try:
        await socket.send_text(text)
    except RuntimeError:
        # How a send on a socket that has just closed is reported.
        raise WebSocketDisconnect from None


async def _close(socket: WebSocket, error: dict[str, object] | None) -> None:
    """With an error the page stays away; without one it comes back."""
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
        async with asyncio.timeout(1):
            if error:
                await _send(socket, orjson.dumps({"type": "error", **error}).decode())
            await socket.close(_REFUSED if error else _TRY_AGAIN)

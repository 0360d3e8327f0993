"""A short cut to the two busiest routes.

FastAPI's routing and injection cost a move as much time as the rules do, and hold on to a sixth of
a table's memory for as long as its sockets are open.
"""

import asyncio
import re

from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from partners.rules import PartnersError
from partners.web.api import sockets, tables
from partners.web.api.errors import http_refusal, refusal

_MOVES = re.compile(r"/api/tables/(\w+)/moves")
_SOCKET = re.compile(r"/api/tables/(\w+)/socket")
_ROUTE = next(r for r in tables.router.routes if getattr(r, "endpoint", None) is tables.move)
_JSON = (b"content-type", b"application/json")


class FastLane:
    """Whatever is not well formed goes the usual way, and gets the usual errors."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        posts_json = scope.get("method") == "POST" and _JSON in scope["headers"]
        if posts_json and (path := _MOVES.fullmatch(scope["path"])):
            await self._move(path[1], scope, receive, send)
        elif scope["type"] == "websocket" and (path := _SOCKET.fullmatch(scope["path"])):
            await sockets.table_socket(WebSocket(scope, receive, send), path[1])
        else:
            await self._app(scope, receive, send)

    async def _move(self, code: str, scope: Scope, receive: Receive, send: Send) -> None:
        scope["route"] = _ROUTE
        try:
            first = await receive()
            body = None if first.get("more_body") else _read(first.get("body", b""))
            if body is None:
                await self._app(scope, _again(first, receive), send)
                return
            response = await tables.move(code, body, Request(scope))
            # The answer goes out in the same burst as the sockets' messages.
            await asyncio.sleep(0)
        except HTTPException as error:
            response = http_refusal(error)
        except PartnersError as error:
            response = refusal(error)
        await response(scope, receive, send)


def _read(text: bytes) -> tables.MoveRequest | None:
    try:
        return tables.MoveRequest.model_validate_json(text)
    except ValidationError:
        return None


def _again(first: Message, rest: Receive) -> Receive:
    waiting = [first]

    async def receive() -> Message:
        return waiting.pop() if waiting else await rest()

    return receive

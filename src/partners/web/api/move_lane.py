"""A short cut to the moves route. FastAPI's routing and injection cost as much as the rules do."""

import asyncio
import re

from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from partners.rules import PartnersError
from partners.web.api import tables
from partners.web.api.errors import http_refusal, refusal

_PATH = re.compile(r"/api/tables/(\w+)/moves")
_ROUTE = next(r for r in tables.router.routes if getattr(r, "endpoint", None) is tables.move)
_JSON = (b"content-type", b"application/json")


class MoveLane:
    """Takes only well-formed moves. All else goes the usual way, and gets the usual errors."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("method") == "POST" and _PATH.fullmatch(scope["path"])
        if not path or _JSON not in scope["headers"]:
            await self._app(scope, receive, send)
            return
        scope["route"] = _ROUTE
        try:
            first = await receive()
            body = None if first.get("more_body") else _read(first.get("body", b""))
            if body is None:
                await self._app(scope, _again(first, receive), send)
                return
            response = await tables.move(path[1], body, Request(scope))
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

"""A short cut to the moves route. FastAPI's routing and injection cost as much as the rules do."""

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
        request = Request(scope, receive)
        try:
            text = await request.body()
            body = _read(text)
            if body is None:
                await self._app(scope, _again(text), send)
                return
            response = await tables.move(path[1], body, request)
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


def _again(text: bytes) -> Receive:
    async def receive() -> Message:
        return {"type": "http.request", "body": text}

    return receive

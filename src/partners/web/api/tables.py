"""Make a table, sit down, look, and move: the routes that programs rely on."""

from contextlib import suppress
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import ConfigDict, Field

from partners.tables import seating
from partners.tables.live import LiveTable
from partners.tables.problems import TableError
from partners.tables.settings import Settings
from partners.tables.table import Visitor
from partners.web.api import shapes
from partners.web.api.errors import ERRORS
from partners.web.api.finding import table_for, watched_table_for
from partners.web.api.guard import charge, charge_for_replay
from partners.web.api.wire import (
    Body,
    Name,
    Secret,
    Version,
    answer,
    caller_of,
    hall_of,
    long_answer,
)

router = APIRouter(responses=ERRORS)
_TAKES_TOKEN: dict[str, Any] = {"security": [{"token": []}, {}]}


class TableRequest(Settings):
    model_config = ConfigDict(extra="forbid")

    bots: dict[str, str] = Field({}, max_length=12, description="A level for each bot's seat.")
    start: Literal["full", "host"] = Field(
        "full", description="Start when the last seat is filled, or when the host says so."
    )


class SeatRequest(Body):
    name: Name
    key: Secret | None = Field(None, description="A secret that lets the request be repeated.")
    program: bool = Field(False, strict=True, description="Votes do not wait for a program.")


class MoveRequest(Body):
    version: Version
    move: str = Field(max_length=200)


@router.post("/api/tables/{code}/moves", response_model=shapes.SeatView, openapi_extra=_TAKES_TOKEN)
async def move(code: str, body: MoveRequest, request: Request) -> Response:
    """Answers once the move is stored. The same request again plays nothing."""
    attendant, caller = await table_for(request, code), caller_of(request)
    live = attendant.live
    try:
        await live.play(caller, body.version, body.move)
    finally:
        seated = live.table.room.seat_of(caller) and hall_of(request).healthy
        if seated and not attendant.connected_elsewhere(caller):
            await attendant.polled(caller)
    return answer(_seat_view(live, live.table.visitor(caller)))


@router.post("/api/tables", response_model=shapes.NewTable)
async def make_table(request: Request, body: TableRequest | None = None) -> Response:
    body = body or TableRequest.model_validate({})
    room, host_token = seating.new_room(body, body.bots, body.start)
    charge(request, "tables")
    address = await hall_of(request).open_table(room)
    return answer({"code": address.code, "host_token": host_token})


@router.post(
    "/api/tables/{code}/seats/{seat}", response_model=shapes.SeatToken, openapi_extra=_TAKES_TOKEN
)
async def sit(code: str, seat: str, body: SeatRequest, request: Request) -> Response:
    attendant = await table_for(request, code)
    charge(request, "actions")
    token = await attendant.live.act(
        caller_of(request),
        lambda edit, who: seating.sit(edit, who, seat, body.name, body.key, body.program),
    )
    return answer({"token": token})


@router.get("/api/tables/{code}", response_model=shapes.TableView, openapi_extra=_TAKES_TOKEN)
async def look(
    code: str,
    request: Request,
    peek: Annotated[bool, Query(description="Look without counting as connected.")] = False,
) -> Response:
    """The view of the token's seat, or with no token a spectator's."""
    attendant, caller = await table_for(request, code), caller_of(request)
    live = attendant.live
    # While storage is away, the cache is the best there is.
    if hall_of(request).healthy:
        with suppress(TableError):
            await live.refresh()
    if live.lost:
        raise TableError(live.lost)
    if live.table.visitor(caller).digest and not peek and hall_of(request).healthy:
        await attendant.polled(caller)
    visitor = live.table.visitor(caller)
    return answer(_seat_view(live, visitor) | {"table": live.screens.table(live.table, visitor)})


@router.get("/api/tables/{code}/history", include_in_schema=False)
async def history(code: str, request: Request) -> Response:
    live = (await table_for(request, code)).live
    await live.refresh()
    return await _history(request, live, live.table.visitor(caller_of(request)))


@router.get("/api/watch/{key}/history", include_in_schema=False)
async def watched_history(key: str, request: Request) -> Response:
    live = (await watched_table_for(request, key)).live
    await live.refresh()
    return await _history(request, live, live.table.watcher(caller_of(request)))


async def _history(request: Request, live: LiveTable, visitor: Visitor) -> Response:
    return long_answer(request, {"news": await live.history(visitor, charge_for_replay(request))})


def _seat_view(live: LiveTable, visitor: Visitor) -> dict[str, object]:
    return {"version": live.table.version, "view": live.screens.view(live.table, visitor)}

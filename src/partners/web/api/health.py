"""Whether games can be played."""

from typing import Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from partners.tables.problems import TableError
from partners.web.api.errors import ERRORS
from partners.web.api.wire import answer, hall_of

router = APIRouter(responses=ERRORS)


class Health(BaseModel):
    status: Literal["ok"]


@router.get("/healthz", response_model=Health)
async def health(request: Request) -> Response:
    """200 when games can be played."""
    if not hall_of(request).healthy:
        raise TableError("storage_failed")
    return answer({"status": "ok"})

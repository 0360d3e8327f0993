"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI

from partners.tables.hall import Hall
from partners.tables.problems import TableError
from partners.web.addresses import Addresses
from partners.web.api import about, actions, games, health, sockets, tables
from partners.web.api.errors import add_error_handlers
from partners.web.pages import add_pages

ROUTERS = [
    tables.router,
    actions.router,
    sockets.router,
    games.router,
    about.router,
    health.router,
]


def make_app(hall: Hall, addresses: Addresses) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with hall.running():
            yield

    async def language_of(code: str) -> str | None:
        try:
            return (await hall.table(code)).live.table.room.settings.language
        except TableError:
            return None

    # The documentation pages would load scripts from another host.
    app = FastAPI(title="Partners", version="1", lifespan=lifespan, docs_url=None, redoc_url=None)
    app.state.hall = hall
    app.state.addresses = addresses
    for router in ROUTERS:
        app.include_router(router)
    add_error_handlers(app)
    add_pages(app, language_of)
    describe = app.openapi

    def openapi() -> dict[str, Any]:
        description = describe()
        bearer = {"type": "http", "scheme": "bearer"}
        description["components"]["securitySchemes"] = {"token": bearer}
        return description

    app.openapi = openapi  # type: ignore[method-assign]
    return app

"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI

from partners.web import home
from partners.web.addresses import Addresses
from partners.web.api import about, actions, coach, games, health, plans, sockets, tables
from partners.web.api.errors import add_error_handlers
from partners.web.api.finding import invitation_language
from partners.web.api.guard import Guard, Observer
from partners.web.clubs import routers as clubs
from partners.web.daily import pages as daily_pages
from partners.web.limits import Clients
from partners.web.logs import log_request
from partners.web.notifications import routes as notification_routes
from partners.web.pages import add_pages, add_static_files
from partners.web.players import api as player_api
from partners.web.players import pages as player_pages
from partners.web.players import take_over
from partners.web.puzzles import routes as puzzle_routes
from partners.web.services import Services

ROUTERS = [
    tables.router,
    actions.router,
    plans.router,
    sockets.router,
    games.router,
    about.router,
    health.router,
    coach.router,
    home.router,
    player_api.router,
    take_over.router,
    notification_routes.router,
    player_pages.router,
    *clubs.ROUTERS,
    daily_pages.router,
    puzzle_routes.router,
]


def make_app(
    services: Services,
    addresses: Addresses,
    metrics_token: str | None = None,
    log_requests: bool = False,
) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with services.running():
            yield

    app = FastAPI(
        title="Partners",
        version="1",
        lifespan=lifespan,
        # The documentation pages would load scripts from another host.
        docs_url=None,
        redoc_url=None,
        # A trace would carry tables' codes away.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.services = services
    app.state.addresses = addresses
    add_static_files(app)
    for router in ROUTERS:
        app.include_router(router)
    add_error_handlers(app)
    add_pages(app, invitation_language)
    clients = Clients(services.limits)
    observers: list[Observer] = [log_request] if log_requests else []
    if metrics_token:
        from partners.web.metrics import add_metrics

        observers.append(add_metrics(app, metrics_token, services, clients))
    app.add_middleware(Guard, clients, addresses.public_url, observers)
    describe = app.openapi

    def openapi() -> dict[str, Any]:
        description = describe()
        bearer = {"type": "http", "scheme": "bearer"}
        description["components"]["securitySchemes"] = {"token": bearer}
        return description

    app.openapi = openapi  # type: ignore[method-assign]
    return app

"""Every router of the clubs."""

from partners.web.clubs import api, games, joining, members, names, pages, seasons, settings, tables
from partners.web.clubs.events.routers import ROUTERS as EVENT_ROUTERS

ROUTERS = [
    api.router,
    pages.router,
    joining.router,
    names.router,
    members.router,
    games.router,
    seasons.router,
    settings.router,
    tables.router,
    tables.lobby_router,
    *EVENT_ROUTERS,
]

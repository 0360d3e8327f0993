"""Every router of the clubs."""

from partners.web.clubs import api

ROUTERS = [
    api.router,
]

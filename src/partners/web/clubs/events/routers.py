"""Every router of the events."""

from partners.web.clubs.events import api, creating, links, managing, running, tables

# `creating` has /events/new, so it comes before the routes that read an id there.
ROUTERS = [each.router for each in (api, creating, running, managing, tables, links)]

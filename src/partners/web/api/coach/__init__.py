"""The coach's routes (docs/http.md)."""

from fastapi import APIRouter

from partners.web.api.coach import play_on, positions, public_facts, reviews, uploads
from partners.web.api.coach.queues import open_queues

router = APIRouter(include_in_schema=False, lifespan=open_queues)
for module in (positions, public_facts, reviews, uploads, play_on):
    router.include_router(module.router)

"""Events that one part of the server stores and others read, such as the end of a game.

An event is stored in the same transaction as its cause, and removed only when every subscriber has
handled it. A crash can therefore repeat an event, but never lose one.
"""

import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from partners.service.clock import ServiceClock
from partners.service.errors import StorageError

log = logging.getLogger(__name__)

DELIVERY_SECONDS = 0.5
RETRY_SECONDS = 60
_AT_ONCE = 500


class StoredEvent(NamedTuple):
    kind: str
    details: Mapping[str, Any]


Subscriber = Callable[[Mapping[str, Any]], Awaitable[object]]
"""Gets an event's details. Getting them twice must do no harm."""


class EventStore(Protocol):
    async def pending(self, now: float, most: int) -> list[tuple[int, StoredEvent]]:
        """With their ids, oldest first, but for those that are put off until after `now`."""

    async def finish(self, done: Sequence[int], failed: Sequence[int], retry_at: float) -> None:
        """Removes those that are done, and puts the others off."""


class EventFeed:
    def __init__(self, store: EventStore, clock: ServiceClock) -> None:
        self._store = store
        self._clock = clock
        self._subscribers: dict[str, list[Subscriber]] = defaultdict(list)

    def subscribe(self, kind: str, subscriber: Subscriber) -> None:
        self._subscribers[kind].append(subscriber)

    async def deliver(self) -> None:
        while events := await self._store.pending(self._clock.now(), _AT_ONCE):
            done: list[int] = []
            failed: list[int] = []
            for number, event in events:
                (done if await self._handle(event) else failed).append(number)
            await self._store.finish(done, failed, self._clock.now() + RETRY_SECONDS)
            if len(events) < _AT_ONCE:
                return

    async def _handle(self, event: StoredEvent) -> bool:
        """A subscriber's fault holds up neither other subscribers nor later events."""
        handled = True
        for subscriber in self._subscribers[event.kind]:
            try:
                await subscriber(event.details)
            except StorageError:
                raise
            except Exception:
                log.exception("an event of the kind '%s' will be tried again", event.kind)
                handled = False
        return handled

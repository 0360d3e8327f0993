"""The clock of a timed game in the terminal."""

import time
from collections.abc import Callable
from math import ceil

_USUAL_SECONDS_A_DEAL = 60


class Clock:
    def __init__(self, minutes: float, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._began = self._deal_began = now()
        self._ends = self._began + 60 * minutes
        self._deals_played = 0

    @property
    def seconds_left(self) -> float:
        return max(0.0, self._ends - self._now())

    @property
    def deals_left(self) -> int:
        """Counting this one, at the pace so far. One usual deal steadies the first estimates."""
        spent = self._deal_began - self._began + _USUAL_SECONDS_A_DEAL
        pace = spent / (self._deals_played + 1)
        this_deal = min(self._now() - self._deal_began, pace)
        return max(1, ceil((this_deal + self.seconds_left) / pace))

    def next_deal(self) -> None:
        self._deal_began = self._now()
        self._deals_played += 1

    def __str__(self) -> str:
        minutes, seconds = divmod(round(self.seconds_left), 60)
        return f"{minutes}:{seconds:02}"

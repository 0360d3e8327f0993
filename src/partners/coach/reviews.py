"""A whole game's review: its steps, each player's figures, and the errors."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from partners.bots.evaluation import Company, search_ready
from partners.coach.grades import ERRORS
from partners.coach.performances import Performance, Tally
from partners.coach.steps import Step, steps_of
from partners.rules import Game
from partners.rules.integers import integer


@dataclass(frozen=True, repr=False)
class Review:
    game: Game
    steps: tuple[Step, ...]
    """One for each of the game's events."""
    seated_at: Mapping[str, int] = field(default_factory=dict, compare=False)
    searched: bool = True
    """False if the network had to judge alone, as the search was not there."""

    @cached_property
    def players(self) -> dict[str, Performance]:
        return {seat: self._performance(seat) for seat in self.game.edition.seats}

    @property
    def errors(self) -> tuple[Step, ...]:
        """The inaccuracies, mistakes and blunders that count, the costliest first."""
        found = [(step.verdict, step) for step in self.steps if step.verdict and step.counts]
        found.sort(key=lambda pair: -pair[0].lost)
        return tuple(step for verdict, step in found if verdict.grade in ERRORS)

    def _performance(self, seat: str) -> Performance:
        tally = Tally(seat)
        for step in self.steps[self.seated_at.get(seat, 0) :]:
            tally.add(step)
        return tally.performance

    def __repr__(self) -> str:
        lost = (f"{seat} {100 * each.lost_per_move:.2f}" for seat, each in self.players.items())
        return f"<Review, points lost a move: {', '.join(lost)}>"


def review(
    game: Game,
    progress: Callable[[float], object] | None = None,
    *,
    wait: bool = True,
    company: Company = "ordinary",
    seated_at: Mapping[str, int] | None = None,
) -> Review:
    """Grades every play and gift on what its player could know then.

    `progress` is called after each event, with the share of the work that is done. `wait` and
    `company` are as for `hint`. `seated_at` gives, for a seat whose player came late, the index of
    the first event that counts for them.
    """
    edition = game.edition
    seated = {
        edition.seats[edition.seat_number(seat)]: integer("seated_at", index, 0)
        for seat, index in (seated_at or {}).items()
    }
    search, steps = search_ready(wait=wait), []
    for step in steps_of(game, search, company, seated):
        steps.append(step)
        if progress:
            progress(len(steps) / len(game.events))
    return Review(game, tuple(steps), seated, search)

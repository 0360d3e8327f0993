"""A game gone through event by event: chances, grades and luck."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from partners.bots.evaluation import chances, search_ready
from partners.coach.grades import ERRORS, Grade, Verdict, judge
from partners.coach.luck import luck_of_deal
from partners.rules import Dealt, Event, Game, Moved, Position, TakenBack


@dataclass(frozen=True, repr=False)
class Step:
    event: Event
    before: Position
    after: Position
    turn: int
    """The turns played up to and with this event, as a record numbers them."""
    chances: tuple[float, ...]
    """By team, after the event, as a spectator would put them."""
    verdict: Verdict | None = None
    """For a play or a gift."""
    luck: tuple[float, ...] = ()
    """For a deal, by seat."""
    taken_back: bool = False

    @property
    def counts(self) -> bool:
        """Whether it shows the player's skill: a choice, made unaided, that was left to stand."""
        event, verdict = self.event, self.verdict
        if not isinstance(event, Moved) or verdict is None:
            return False
        return not (verdict.forced or event.hinted or event.stand_in or self.taken_back)

    def __repr__(self) -> str:
        return f"<Step {self.turn}: {self.verdict or self.event}>"


@dataclass(frozen=True, repr=False)
class Performance:
    """One seat's game. Chances are from 0 to 1."""

    seat: str
    grades: Mapping[Grade, int]
    """Of the choices that count."""
    lost: float
    luck: float
    hints: int
    taken_back: int

    @property
    def choices(self) -> int:
        return sum(self.grades.values())

    @property
    def lost_per_move(self) -> float:
        return self.lost / self.choices if self.choices else 0.0

    def __repr__(self) -> str:
        figures = f"lost {self.lost_per_move:.2%} per move, luck {self.luck:+.0%}"
        return f"<Performance {self.seat}: {figures}>"


@dataclass(frozen=True, repr=False)
class Review:
    game: Game
    steps: tuple[Step, ...]
    """One for each of the game's events."""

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
        number = self.game.edition.seat_number(seat)
        moves = [
            (step, step.event)
            for step in self.steps
            if isinstance(step.event, Moved) and step.event.seat == seat
        ]
        verdicts = [step.verdict for step, _ in moves if step.verdict and step.counts]
        grades = Counter(verdict.grade for verdict in verdicts)
        return Performance(
            seat,
            {grade: grades[grade] for grade in Grade if grade is not Grade.FORCED},
            lost=sum(verdict.lost for verdict in verdicts),
            luck=sum(step.luck[number] for step in self.steps if step.luck),
            hints=sum(event.hinted for _, event in moves),
            taken_back=sum(step.taken_back for step, _ in moves),
        )

    def __repr__(self) -> str:
        lost = (f"{seat} {player.lost_per_move:.2%}" for seat, player in self.players.items())
        return f"<Review, lost per move: {', '.join(lost)}>"


def review(
    game: Game, progress: Callable[[float], object] | None = None, *, wait: bool = True
) -> Review:
    """Grades every play and gift on what its player could know then.

    `progress` is called after each event, with the share of the work that is done. `wait` is as
    for `hint`.
    """
    search = search_ready(wait=wait)
    steps: list[Step] = []
    standing: list[int] = []
    """The index of each turn's step, but for those taken back."""
    position = Position.before_first_deal(game.start, game.deals)
    for event in game.events:
        verdict, before = None, position
        if isinstance(event, Moved):
            move = before.legal_move(event.seat, event.move)
            verdict = judge(before.view(event.seat), move, search)
            position = before.after_move(move)
            if move.kind != "give":
                standing.append(len(steps))
        else:
            position = before.after(event)
        for _ in range(event.turns if isinstance(event, TakenBack) else 0):
            undone = standing.pop()
            steps[undone] = replace(steps[undone], taken_back=True)
        luck = luck_of_deal(position) if isinstance(event, Dealt) else ()
        # A game that is given up keeps the chances that it had.
        last = before if position.ending == "given_up" else position
        steps.append(
            Step(event, before, position, len(standing), chances(last.view(None)), verdict, luck)
        )
        if progress:
            progress(len(steps) / len(game.events))
    return Review(game, tuple(steps))

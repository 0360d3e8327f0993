"""How good a move was, by the chance of winning that it lost."""

from dataclasses import dataclass, replace
from enum import StrEnum

from partners.coach.hints import Suggestion, advise, samples_for
from partners.rules import Move, View


class Grade(StrEnum):
    FORCED = "forced"
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


# A game has hundreds of turns, so one of them seldom moves the chance by much.
LEAST_LOST = {
    Grade.BLUNDER: 0.08,
    Grade.MISTAKE: 0.04,
    Grade.INACCURACY: 0.02,
    Grade.GOOD: 0.001,
    Grade.BEST: 0.0,
}
ERRORS = (Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)
_GLANCE = 0.07
"""The share of a hint's samples that every move gets."""


@dataclass(frozen=True, repr=False)
class Verdict:
    played: Suggestion
    best: Suggestion
    forced: bool
    """There was no other legal move."""

    @property
    def lost(self) -> float:
        """The chance of winning that the move gave away, from 0 to 1."""
        return max(0.0, self.best.chance - self.played.chance)

    @property
    def grade(self) -> Grade:
        if self.forced:
            return Grade.FORCED
        return next(grade for grade, least in LEAST_LOST.items() if self.lost >= least)

    def __repr__(self) -> str:
        return f"<Verdict {self.played.move}: {self.grade}, lost {self.lost:.1%}>"


def judge(view: View, move: Move, search: bool = True) -> Verdict:
    """`move` may be any spelling of one of `view.legal`.

    A game has too many moves to weigh each as a hint does, so a glance comes first. But no move is
    called an error on a glance, and so none that a hint would put first.
    """
    samples = samples_for(view.edition) if search else 0
    verdict = _judge(view, move, round(samples * _GLANCE))
    return _judge(view, move, samples) if search and verdict.grade in ERRORS else verdict


def _judge(view: View, move: Move, samples: int) -> Verdict:
    advice = advise(view, samples)
    listed = next(
        suggestion
        for suggestion in advice.suggestions
        if (suggestion.move.card, suggestion.move.board) == (move.card, move.board)
    )
    played = replace(listed, move=move)
    return Verdict(played, played if listed is advice.best else advice.best, len(view.legal) == 1)

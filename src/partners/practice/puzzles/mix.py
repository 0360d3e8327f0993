"""Keeps a growing set of puzzles varied."""

from collections import Counter

from partners.coach.effects import team_of
from partners.practice.puzzles.difficulty import greedy_share
from partners.practice.puzzles.puzzle import Goal, Puzzle
from partners.practice.puzzles.themes import Theme

_Label = Theme | Goal
_SHARES: dict[_Label, tuple[float, float]] = {
    **dict.fromkeys(Theme, (0.06, 0.3)),
    Theme.GIFT: (0.06, 0.08),
    Goal.BEST: (0, 1),
    Goal.WIN: (0.04, 0.06),
    Goal.HOME: (0.06, 0.08),
}
"""The least and the most of the whole set."""
_GREEDY = 0.2
"""The share that `greedy` may solve. They are the beginners' puzzles."""


class Mix:
    def __init__(self, size: int) -> None:
        self.size, self.made = size, 0
        self._counts: Counter[_Label] = Counter()
        self._greedy = 0.0
        self._ideas: set[object] = set()

    def has_room_for(self, label: _Label) -> bool:
        return self._counts[label] < _SHARES[label][1] * self.size

    def wants(self, puzzle: Puzzle) -> bool:
        greedy = _greedy_share(puzzle)
        if greedy > 0.5 and self._greedy + greedy > _GREEDY * (self.made + 1):
            return False
        if _idea(puzzle) in self._ideas:
            return False
        labels: list[_Label] = [puzzle.goal, *puzzle.themes]
        if any(map(self._lacking, labels)):
            return self.has_room_for(puzzle.goal)
        reserved = sum(map(self._lacking, _SHARES))
        return self.made + reserved < self.size and all(map(self.has_room_for, labels))

    def add(self, puzzle: Puzzle) -> None:
        self.made += 1
        self._counts.update((puzzle.goal, *puzzle.themes))
        self._greedy += _greedy_share(puzzle)
        self._ideas.add(_idea(puzzle))

    def _lacking(self, label: _Label) -> int:
        return max(int(_SHARES[label][0] * self.size) - self._counts[label], 0)


def _greedy_share(puzzle: Puzzle) -> float:
    return greedy_share(puzzle.view, [move for move in puzzle.view.legal if puzzle.accepts(move)])


def _idea(puzzle: Puzzle) -> object:
    """Near twins share it: the same card, with the team's pawns on the same places."""
    move = puzzle.best.move
    colours = move.board.edition.team_colours[team_of(move)]
    return move.kind, move.card, frozenset(move.before.pawns[colour] for colour in colours)

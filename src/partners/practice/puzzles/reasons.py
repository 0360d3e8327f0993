"""Why a puzzle's answer is right and another move is wrong, in the coach's remarks."""

from partners.coach import Remark
from partners.coach.gifts import Gift
from partners.coach.plays import Play
from partners.coach.reasons import reasons_against, reasons_for
from partners.practice.puzzles.puzzle import Puzzle
from partners.rules import Move, View


def why_right(puzzle: Puzzle) -> tuple[Remark, ...]:
    view = puzzle.view
    return reasons_for(_facts(view, puzzle.best.move), _facts(view, puzzle.rival.move), False)


def why_wrong(puzzle: Puzzle, move: Move) -> tuple[Remark, ...]:
    """For any legal move that the puzzle does not accept."""
    view = puzzle.view
    return reasons_against(_facts(view, move), _facts(view, puzzle.best.move))


def _facts(view: View, move: Move) -> Play | Gift:
    return (Gift if move.kind == "give" else Play)(view, move)

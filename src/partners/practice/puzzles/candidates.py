"""Finds the positions that would make a good puzzle, with the cheapest tests first."""

from collections.abc import Sequence
from random import Random

from partners.bots.baselines import lead
from partners.bots.evaluation import rate_moves
from partners.coach import Hint, Topic, hint
from partners.coach.effects import team_of
from partners.practice.puzzles.exact import left_alone, may_reach, solutions
from partners.practice.puzzles.judging import LEAD, clear_answers
from partners.practice.puzzles.labels import labelled
from partners.practice.puzzles.puzzle import Goal, Option, Puzzle, shortened
from partners.rules import Move, View

FEWEST_MOVES = 3
MOST_ANSWERS = 5
LOST, WON = 0.25, 0.85
"""A game is as good as decided if the answer leaves less, or every wrong move more."""
_PROMISING = LEAD / 2
"""A gap by the network alone that the search may well widen."""
_EXACT_HAND = 3
_MOST_EXACT_MOVES = 16
_UNEXPLAINED = (Topic.PLAYS_OUT_BEST, Topic.PLAYS_OUT_WORSE)


def best_move_puzzle(view: View) -> Puzzle | None:
    """It has yet to be judged against the best, and by the second search."""
    if len(view.legal) < FEWEST_MOVES or not _is_promising(view):
        return None
    view = shortened(view)
    advice = hint(view)
    return _puzzle(view, Goal.BEST, advice, clear_answers(advice))


def exact_puzzle(view: View, goal: Goal, chance: Random) -> Puzzle | None:
    """The view's board, with a hand drawn by `chance`. The coach must agree with the solution, so
    that reaching the goal is never bad play."""
    if view.phase != "play" or view.time_up or not may_reach(view, goal):
        return None
    view = left_alone(view, chance.sample(view.edition.deck, _EXACT_HAND))
    if not FEWEST_MOVES <= len(view.legal) <= _MOST_EXACT_MOVES:
        return None
    ways = solutions(view, goal)
    if not ways or not all(ways.values()) or not _are_few(view, list(ways)):
        return None
    advice = hint(view)
    answers = clear_answers(advice)
    if set(answers) != set(ways):
        return None
    answers = tuple(sorted(answers, key=lambda move: len(ways[move])))
    return _puzzle(view, goal, advice, answers, ways[answers[0]])


def _is_promising(view: View) -> bool:
    team = team_of(view.legal[0])
    best, *others = (rated.chances[team] for rated in rate_moves(view))
    gap = best - others[min(MOST_ANSWERS, len(view.legal) // 2) - 1]
    return best > LOST and best - gap < WON and gap > _PROMISING


def _are_few(view: View, answers: Sequence[Move]) -> bool:
    return 0 < len(answers) <= min(MOST_ANSWERS, len(view.legal) // 2)


def _puzzle(
    view: View, goal: Goal, advice: Hint, answers: tuple[Move, ...], line: tuple[Move, ...] = ()
) -> Puzzle | None:
    if not _are_few(view, answers):
        return None
    options = {each.move: Option(each.move, round(each.chance, 4)) for each in advice.suggestions}
    best, wrong = options[answers[0]], [options[move] for move in options if move not in answers]
    rival = max(wrong, key=lambda option: lead(option.move.board, team_of(option.move)))
    if best.chance < LOST or rival.chance > WON:
        return None
    puzzle = labelled(Puzzle(view, goal, answers, best, rival, line))
    return puzzle if is_explained(puzzle) else None


def is_explained(puzzle: Puzzle) -> bool:
    reasons = (puzzle.best.reasons[0], puzzle.rival.reasons[0])
    return bool(puzzle.themes) and not any(reason.topic in _UNEXPLAINED for reason in reasons)

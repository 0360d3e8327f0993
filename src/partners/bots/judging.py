"""Runs the network on a view: compiled if that is loaded, and as plain Python until then."""

from pathlib import Path
from typing import NamedTuple

from partners.bots.memory import sight_of
from partners.bots.mind.judgement import Thought, judge, judge_moves
from partners.bots.mind.search import think
from partners.bots.mind.sight import Sight
from partners.bots.weights import flat_brain, plain_brain
from partners.engine.background import Pending
from partners.engine.board import from_rules
from partners.engine.cards import NO_CARD
from partners.engine.moves import Moves
from partners.rules import View

ENGINE = Pending(think, judge_moves, judge)


class Judged(NamedTuple):
    """A view's legal moves in the engine's terms, with their chances in `thought`."""

    sight: Sight
    moves: Moves
    thought: Thought


def judge_legal(view: View, weights: Path | None = None, *, plain: bool = False) -> Judged:
    """The two forms differ in the last digits, so what must repeat exactly asks for `plain`."""
    ruleset, sight, cards = view.board.ruleset, sight_of(view), view.edition.cards
    moves = Moves(
        count=len(view.legal),
        cards=[cards.index(move.card) if move.card else NO_CARD for move in view.legal],
        boards=[from_rules(move.board) for move in view.legal],
    )
    if ENGINE.loaded and not plain:
        thought, brain = Thought.flat(), flat_brain(ruleset, weights)
        ENGINE[judge_moves](brain, sight.flattened(), moves.flattened(), thought)
    else:
        thought = Thought()
        judge_moves(plain_brain(ruleset, weights), sight, moves, thought)
    return Judged(sight, moves, thought)


def judge_position(view: View) -> Thought:
    """The chances are in its first row."""
    ruleset, sight, board = view.board.ruleset, sight_of(view), from_rules(view.board)
    if ENGINE.loaded:
        thought = Thought.flat()
        ENGINE[judge](flat_brain(ruleset), sight.flattened(), board.flattened(), thought, 0)
    else:
        thought = Thought()
        judge(plain_brain(ruleset), sight, board, thought, 0)
    return thought

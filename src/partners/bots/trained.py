"""`easy`, `medium` and `hard`: the network's judgement of each move, with no search."""

from pathlib import Path
from typing import NamedTuple

from partners.bots.bot import moves_to_choose_from
from partners.bots.memory import sight_of
from partners.bots.mind.judgement import Brain, Thought, judge_moves
from partners.bots.mind.sight import Sight
from partners.bots.mind.styles import Style, styled_move
from partners.bots.weights import plain_brain
from partners.engine.board import from_rules
from partners.engine.cards import NO_CARD
from partners.engine.chance import Chance
from partners.engine.moves import Moves
from partners.rules import Move, View

STYLES = {
    "easy": Style(blur=1.0, greed=0.02),
    "medium": Style(blur=0.4, greed=0.005),
    "hard": Style(),
}


class Judged(NamedTuple):
    """A view's legal moves in the engine's terms, with their chances in `thought`."""

    brain: Brain
    sight: Sight
    team: int
    moves: Moves
    thought: Thought


def judge_view(view: View, weights: Path | None = None) -> Judged:
    brain, sight, thought = plain_brain(view.board.ruleset, weights), sight_of(view), Thought()
    cards = view.edition.cards
    moves = Moves(
        count=len(view.legal),
        cards=[cards.index(move.card) if move.card else NO_CARD for move in view.legal],
        boards=[from_rules(move.board) for move in view.legal],
    )
    judge_moves(brain, sight, moves, thought)
    return Judged(brain, sight, brain.rules.team_of[sight.seat], moves, thought)


class NetworkBot:
    def __init__(self, style: Style, counter: int, weights: Path | None) -> None:
        self._style, self._chance, self._weights = style, Chance(counter=counter), weights

    def choose(self, view: View) -> Move:
        legal = moves_to_choose_from(view)
        if len(legal) == 1:
            return legal[0]
        brain, sight, team, moves, thought = judge_view(view, self._weights)
        board, style = from_rules(view.board), self._style
        return legal[
            styled_move(brain.rules, style, board, team, sight.giving, moves, thought, self._chance)
        ]

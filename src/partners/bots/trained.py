"""`easy`, `medium` and `hard`: the network's judgement of each move, with no search."""

from pathlib import Path

from partners.bots.bot import moves_to_choose_from
from partners.bots.judging import judge_legal
from partners.bots.mind.styles import Style, styled_move
from partners.bots.weights import plain_brain
from partners.engine.board import from_rules
from partners.engine.chance import Chance
from partners.rules import Move, View

STYLES = {
    "easy": Style(blur=0.45, greed=0.012),
    "medium": Style(blur=0.1, greed=0.002),
    "club": Style(blur=0.02, greed=0.004),
    "hard": Style(),
}


class NetworkBot:
    def __init__(self, style: Style, counter: int, weights: Path | None, *, exact: bool) -> None:
        self._style, self._chance = style, Chance(counter=counter)
        self._weights, self._exact = weights, exact

    def choose(self, view: View) -> Move:
        legal = moves_to_choose_from(view)
        if len(legal) == 1:
            return legal[0]
        sight, moves, thought = judge_legal(view, self._weights, plain=self._exact)
        brain, board = plain_brain(view.board.ruleset, self._weights), from_rules(view.board)
        return legal[styled_move(brain, self._style, sight, board, moves, thought, self._chance)]

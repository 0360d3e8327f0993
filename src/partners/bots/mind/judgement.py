"""Winning chances for a position, and for each move in a list."""

import numpy as np

from partners.bots.mind.features import Notes, clockwise, describe
from partners.bots.mind.inputs import Inputs
from partners.bots.mind.network import Layers, Network, forward
from partners.bots.mind.reach import Reach
from partners.bots.mind.sight import Sight, foresee
from partners.engine.board import NO_TEAM, Board, team_ahead, winning_team
from partners.engine.game import NOBODY
from partners.engine.kernel import kernel
from partners.engine.moves import MAX_MOVES, Moves
from partners.engine.primitives import Matrix
from partners.engine.structs import Struct, array
from partners.engine.tables import MAX_TEAMS, Rules


class Brain(Struct):
    """All that is fixed for a ruleset. Threads share it."""

    network: Network
    rules: Rules
    reach: Reach


class Thought(Struct):
    """Room to judge in."""

    layers: Layers
    inputs: Inputs
    notes: Notes
    after: Sight
    chances: Matrix = array(np.float32, MAX_MOVES, MAX_TEAMS)
    """By move and team."""


@kernel
def judge(brain: Brain, sight: Sight, board: Board, thought: Thought, row: int) -> None:
    """Fills a row of `thought.chances`. A game that is over leaves `thought.inputs` empty."""
    rules = brain.rules
    winner = winning_team(rules, board)
    if winner == NO_TEAM and sight.time_up and sight.turn == NOBODY:
        winner = team_ahead(rules, board)
    if winner != NO_TEAM:
        thought.inputs.count = 0
        for team in range(rules.teams):
            thought.chances[row, team] = 1.0 if team == winner else 0.0
        return
    describe(rules, brain.reach, sight, board, thought.notes, thought.inputs)
    forward(brain.network, rules.teams, thought.inputs, thought.layers)
    for team in range(rules.teams):
        counted = clockwise(team, rules.team_of[sight.seat] + 0, rules.teams)
        thought.chances[row, team] = thought.layers.chances[counted]


@kernel
def judge_moves(brain: Brain, sight: Sight, moves: Moves, thought: Thought) -> None:
    for index in range(moves.count):
        foresee(brain.rules, sight, moves.cards[index] + 0, thought.after)
        judge(brain, thought.after, moves.boards[index], thought, index)

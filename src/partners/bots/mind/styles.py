"""How the levels below `hard` go wrong: they misjudge, and they like the look of progress."""

from math import exp, log

from partners.bots.mind.choice import best_move, worth
from partners.bots.mind.judgement import Brain, Thought
from partners.bots.mind.manners import favour_owed_start, owes_a_start
from partners.bots.mind.sight import Sight
from partners.engine.board import Board, in_play, winning_team
from partners.engine.chance import Chance, fraction
from partners.engine.kernel import inlined, kernel
from partners.engine.moves import Moves
from partners.engine.structs import Struct
from partners.engine.tables import Rules

IN_PLAY = 10
IN_LANE = 20
_CARE_WITH_GIFTS = 0.15


class Style(Struct):
    """Both are in log odds of winning. With neither, the style is `hard`'s."""

    blur: float
    """How far off a move may be judged."""
    greed: float
    """What each of `greedy`'s points seems to add."""


@inlined
def lead(rules: Rules, board: Board, team: int) -> int:
    """`greedy`'s score: the team's points less the other teams'."""
    total = 0
    for colour in range(rules.colours):
        pawns, points = board.pawns[colour] + 0, 0
        while pawns:
            spot = pawns & 255
            pawns >>= 8
            points += IN_PLAY + rules.progress[spot] + IN_LANE * (spot >= rules.lane_start)
        total += points if rules.team_of[colour] == team else -points
    return total


@inlined
def _costs_a_pawn(rules: Rules, before: Board, after: Board, team: int) -> bool:
    for colour in range(rules.colours):
        lost = in_play(after.pawns[colour]) < in_play(before.pawns[colour])
        if lost and rules.team_of[colour] == team:
            return True
    return False


@kernel
def styled_move(
    brain: Brain,
    style: Style,
    sight: Sight,
    board: Board,
    moves: Moves,
    thought: Thought,
    chance: Chance,
) -> int:
    """Picks among judged moves. It never misses a win, nor chooses to send its own side back."""
    rules, team = brain.rules, brain.rules.team_of[sight.seat] + 0
    favour_owed_start(brain, sight, board, moves, thought)
    best = best_move(rules, team, moves, thought)
    if not style.blur or winning_team(rules, moves.boards[best]) == team:
        return best
    blur = style.blur * (_CARE_WITH_GIFTS if sight.giving else 1.0)
    now, most, owed = lead(rules, board, team), -1.0, owes_a_start(brain, sight, board)
    for index in range(moves.count):
        after = moves.boards[index]
        if owed and not rules.cards[moves.cards[index]].starts:
            continue
        if not _costs_a_pawn(rules, board, after, team):
            true = min(max(float(thought.chances[index, team]), 1e-6), 1 - 1e-6)
            odds = log(true / (1 - true)) + style.greed * (lead(rules, after, team) - now)
            odds += blur * (fraction(chance) - fraction(chance))
            value = worth(rules, after, team, 1 / (1 + exp(-odds)))
            if value > most:
                best, most = index, value
    return best

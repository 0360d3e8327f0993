"""Winning chances, judged on one view alone. The same view always gets the same answer.

Chances are by team, in the order of `edition.teams`, and hold if all play on as `hard` does.
"""

from typing import Literal, NamedTuple

from partners.bots.expert import Budget, search_view
from partners.bots.judging import ENGINE, judge_legal, judge_position
from partners.bots.memory import move_in
from partners.bots.mind.choice import worth
from partners.bots.mind.judgement import Thought
from partners.bots.mind.manners import favour_owed_start
from partners.bots.weights import plain_brain
from partners.engine.background import Status
from partners.engine.board import from_rules
from partners.engine.chance import stream
from partners.rules import Move, View

Chances = tuple[float, ...]
Company = Literal["ordinary", "best"]
COMPANIES: tuple[Company, ...] = ("ordinary", "best")


class Rated(NamedTuple):
    move: Move
    chances: Chances


def search_ready(*, wait: bool = False) -> bool:
    """Whether `samples` counts yet, and the rest is quick. Asking sets the compiler going."""
    if wait:
        ENGINE.wait()
    return ENGINE.ask()


def search_status() -> Status:
    """Whether the search is ready, compiling, or missing and why. It never waits."""
    return ENGINE.status()


def rate_moves(view: View, samples: int = 0, company: Company = "ordinary") -> tuple[Rated, ...]:
    """Each of `view.legal` with the chances after it, best first.

    With `samples`, and once it is ready, `expert`'s search decides the order and the gaps.
    """
    if not view.legal:
        return ()
    sight, moves, thought = judge_legal(view)
    brain, team = plain_brain(view.board.ruleset), view.edition.team_of(sight.seat)
    favour_owed_start(brain, sight, from_rules(view.board), moves, thought)
    rated = [Rated(move, _row(view, thought, row)) for row, move in enumerate(view.legal)]
    worths = {
        move: worth(brain.rules, board, team, odds[team])
        for board, (move, odds) in zip(moves.boards, rated, strict=True)
    }
    rated.sort(key=lambda entry: -worths[entry.move])
    if samples and len(rated) > 1 and search_ready():
        rated = _searched(view, samples, team, rated)
    return tuple(rated)


def chances(view: View, company: Company = "ordinary") -> Chances:
    """For any seat or a spectator at any time. A seat that must act is taken to pick the best."""
    if view.winners:
        return tuple(float(view.winners[0] in team) for team in view.edition.teams)
    if view.legal:
        return rate_moves(view, 0, company)[0].chances
    return _row(view, judge_position(view), 0)


def _row(view: View, thought: Thought, row: int) -> Chances:
    return tuple(thought.chances[row, : view.edition.team_count].tolist())


def _searched(view: View, samples: int, team: int, rated: list[Rated]) -> list[Rated]:
    """The best move keeps the network's best chance, which is the one that is calibrated."""
    search = search_view(view, Budget(0, samples), stream("evaluation"))
    candidates = search.candidates[: search.count]
    behind = {move_in(view, entry.card, entry.board): float(entry.behind) for entry in candidates}
    top = rated[0].chances[team]
    # The rest stay as far behind the network's favourite as the network put them.
    favourite = behind.get(rated[0].move, 0.0)
    behind = {move: favourite + max(top - odds[team], 0) for move, odds in rated} | behind
    return [
        Rated(move, _with_chance(odds, team, max(top - behind[move], 0.0)))
        for move, odds in sorted(rated, key=lambda entry: behind[entry.move])
    ]


def _with_chance(odds: Chances, team: int, chance: float) -> Chances:
    """The other teams share what is left as they did before."""
    others = [0.0 if other == team else share + 1e-9 for other, share in enumerate(odds)]
    return tuple(
        chance if other == team else (1 - chance) * share / sum(others)
        for other, share in enumerate(others)
    )

"""Positions from which self-play can begin.

A network that meets only itself seldom sees a team that runs for home, as people do, and misjudges
it. So `greedy` leads it to such positions. It learns only from what follows, which is all its own
play, so that its chances stay those of equal teams.
"""

from partners.bots.mind.judgement import Brain
from partners.bots.mind.match import EVERYONE, GREEDY, JUDGING, OVER, Match, play_on
from partners.engine.chance import below
from partners.engine.kernel import kernel

_MOST_MOVES = 375


@kernel
def open_against_greedy(brain: Brain, match: Match) -> None:
    """Leaves `match.game` at a random point of a game in which one team has played as `greedy`."""
    rules, chance = brain.rules, match.chance
    strangers = below(chance, rules.teams)
    for seat in range(rules.seats):
        match.methods[seat] = GREEDY if rules.team_of[seat] == strangers else JUDGING
    moves = below(chance, _MOST_MOVES)
    match.begun = False
    while play_on(brain, match, EVERYONE, moves) == OVER:
        match.begun, moves = False, below(chance, moves)

"""Positions from which self-play can begin.

A network that meets only itself seldom sees a team that runs for home, as people do, and misjudges
it. So `greedy` leads it to such positions. It learns only from what follows, which is all its own
play, so that its chances stay those of equal teams.
"""

from partners.bots.kernels.judgement import Model
from partners.bots.kernels.match import EVERYONE, GREEDY, NETWORK, OVER, Match, play_on
from partners.engine.chance import below
from partners.engine.game import NO_LIMIT
from partners.engine.kernel import kernel

_MOST_MOVES = 375


@kernel
def open_against_greedy(model: Model, match: Match, deals: int) -> None:
    """Leaves `match.game` at a random point of a game in which one team has played as `greedy`."""
    rules, chance = model.rules, match.chance
    strangers = below(chance, rules.teams)
    for seat in range(rules.seats):
        match.methods[seat] = GREEDY if rules.team_of[seat] == strangers else NETWORK
    most = min(deals * rules.seats * rules.hand_size, _MOST_MOVES)
    moves = below(chance, _MOST_MOVES if deals == NO_LIMIT else most)
    match.begun, match.deals = False, deals
    while play_on(model, match, EVERYONE, moves) == OVER:
        match.begun, moves = False, below(chance, moves)

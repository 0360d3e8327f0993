"""Two habits that a match does not show: finishing a won game, and playing to the clock."""

from partners.bots.arena.score import Score
from partners.bots.mind.judgement import Brain
from partners.bots.mind.match import EVERYONE, GREEDY, JUDGING, OVER, Match, play_on
from partners.bots.trained import STYLES
from partners.bots.weights import flat_brain
from partners.engine.board import from_rules
from partners.engine.chance import stream
from partners.engine.compiler import compiled
from partners.engine.structs import fill
from partners.rules import Board, Ruleset

FAR_AHEAD = "y5,g9,h3,h4/-/b2,r7,h3,h4/-"
MOVES_BEFORE_TIME = 150
GAMES = 2000


def new_match(brain: Brain, number, ours, theirs):
    """Red and green are `ours`."""
    match = Match.flat()
    match.deck.counter, match.chance.counter = stream("deck", number), stream("moves", number)
    for seat, level in enumerate([ours, theirs] * 2):
        match.methods[seat] = GREEDY if level == "greedy" else JUDGING
        if level in STYLES:
            fill(match.styles[seat], STYLES[level])
    compiled(play_on)(brain, match, 0, 0)
    return match


def finish(brain, level):
    """Against `greedy`, from far ahead."""
    score = Score(teams=2)
    for number in range(GAMES):
        match = new_match(brain, number, level, "greedy")
        fill(match.game.board, from_rules(Board.parse(FAR_AHEAD)))
        compiled(play_on)(brain, match, EVERYONE, 10**6)
        score = score.after(match.game.winner == 0, match.game.turns)
    return score


def timed_game(brain, number, told):
    """`hard` plays `hard`, and only the team `told` knows that time is up."""
    match, step = new_match(brain, number, "hard", "hard"), compiled(play_on)
    seat = step(brain, match, EVERYONE, MOVES_BEFORE_TIME)
    while seat != OVER:
        # The flag must be up for the deal's last card to end the game, whoever plays it.
        held = match.game.sizes
        last = not match.game.giving and held[seat] == held.sum()
        match.game.time_up = seat % 2 == told or last
        seat = step(brain, match, EVERYONE, 1)
    return match.game.winner == told, match.game.turns


def main():
    brain = flat_brain(Ruleset.of())
    for level in ("greedy", *STYLES):
        score = finish(brain, level)
        print(
            f"{level:7} wins {score.share:.1%} from far ahead, in {score.turns / GAMES:.0f} turns"
        )
    score = Score(teams=2)
    for game in range(2 * GAMES):
        score = score.after(*timed_game(brain, *divmod(game, 2)))
    print(f"hard, knowing that time is up, against hard that does not: {score}")


if __name__ == "__main__":
    main()

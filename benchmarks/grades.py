"""How many choices the coach calls errors, and how often it can name why the best move is best.

    python -m benchmarks.grades [--games N] [--deals N] [--whole LEVEL]

All four seats play a classic game's first 130 moves at random, and then as `club`.
"""

import argparse
from collections import Counter
from itertools import islice

from partners import Game, make_bot
from partners.bots.evaluation import search_ready
from partners.coach import Topic
from partners.coach.grades import ERRORS, judge

OPENING = 130
UNNAMED = (Topic.PLAYS_OUT_BEST, Topic.CLOSE_CALL)


def decisions(level, seed, deals):
    game = Game.new(seed=seed, deals=deals)
    bot = make_bot(level, seed=seed)
    while not game.over:
        view = game.view(game.to_act[0])
        move = bot.choose(view)
        yield view, move
        game = game.play(view.seat, move)


def report(level, moves, games, deals):
    grades, unnamed = Counter(), 0
    for seed in range(games):
        for view, move in islice(decisions(level, seed, deals), moves):
            if len(view.legal) > 1:
                verdict = judge(view, move)
                grades[verdict.grade] += 1
                unnamed += verdict.hint.best.reasons[0].topic in UNNAMED
    choices = grades.total()
    shares = ", ".join(f"{grade} {grades[grade] / choices:.1%}" for grade in ERRORS)
    print(
        f"{level:7}{'opening' if moves else 'whole':8}{choices:6} choices,"
        f" errors {sum(grades[grade] for grade in ERRORS) / choices:.1%} ({shares}),"
        f" no named idea {unnamed / choices:.1%}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=24, help="for each line")
    parser.add_argument("--deals", type=int, help="of a short game")
    parser.add_argument("--whole", metavar="LEVEL", help="grade this level's whole games instead")
    options = parser.parse_args()
    search_ready(wait=True)
    for level in [options.whole] if options.whole else ["random", "club"]:
        report(level, None if options.whole else OPENING, options.games, options.deals)


if __name__ == "__main__":
    main()

"""The processor time of a whole game's review, as the server makes it, and how levels are graded.

The seats take the four levels in turn, so each game holds weak play, which takes longest to grade.
"""

import argparse
import json
from collections import Counter, defaultdict
from statistics import fmean
from time import process_time

from partners import EDITIONS, Game, Record, make_bot
from partners.bots.evaluation import search_ready
from partners.coach.grades import ERRORS
from partners.web.api.coach.reviews import review_line

TARGET_SECONDS = 10
LEVELS = ("easy", "hard", "expert", "medium")
EXPERT_SAMPLES = 64


def played(edition, seed):
    game = Game.new(edition, seed=seed)
    levels = {seat: LEVELS[(seed + n) % len(LEVELS)] for n, seat in enumerate(game.edition.seats)}
    bots = {seat: make_bot(levels[seat], seed=seed, samples=EXPERT_SAMPLES) for seat in levels}
    while not game.over:
        view = game.view(game.to_act[0])
        game = game.play(view.seat, bots[view.seat].choose(view))
    return Record(game, levels)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4, help="of each edition")
    games = parser.parse_args().games
    search_ready(wait=True)
    slowest, totals = 0, defaultdict(Counter)
    for edition in EDITIONS:
        seconds, turns = [], []
        for seed in range(games):
            record = played(edition, seed)
            began = process_time()
            line = review_line(record, lambda done: None)
            seconds.append(process_time() - began)
            found = json.loads(line)["review"]
            turns.append(found["steps"][-1]["turn"])
            for player in found["players"] if edition == "classic" else ():
                totals[player["name"]].update(player["grades"], lost=player["lost"])
                totals[player["name"]].update(choices=player["choices"], games=1)
        print(
            f"{edition:9} {fmean(turns):4.0f} turns (most {max(turns)})"
            f"  {fmean(seconds):.1f} s (most {max(seconds):.1f})",
            flush=True,
        )
        slowest = max(slowest, *seconds)
    print("In classic: chance lost per move, and errors per game")
    for level, total in sorted(totals.items()):
        errors = "  ".join(f"{grade} {total[grade] / total['games']:.1f}" for grade in ERRORS)
        print(f"{level:9} {total['lost'] / total['choices']:.2%}  {errors}")
    if slowest > TARGET_SECONDS:
        raise SystemExit(f"the slowest review is over the target of {TARGET_SECONDS} s")


if __name__ == "__main__":
    main()

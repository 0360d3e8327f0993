"""Random turns through the public `Game`, against python-chess's random moves in the same run.

Both list every legal move before choosing one. Gifts and deals take time but are not counted.
"""

import random
from collections import Counter
from time import process_time

import chess

from partners.rules import EDITIONS, Game

ROUNDS = 20
TARGET = 0.25


def partners_turns(edition, seed):
    chance, turns = random.Random(seed), 0
    game = Game.new(edition, seed=seed)
    while not game.over:
        view = game.view(game.to_act[0])
        game = game.play(view.seat, chance.choice(view.legal))
        turns += view.phase == "play"
    return turns


def chess_moves(seed):
    chance, moves = random.Random(seed), 0
    for _ in range(5):
        board = chess.Board()
        # The cheapest way to end a game, so that the yardstick is as fast as it can be.
        while board.ply() < 300 and (legal := list(board.legal_moves)):
            board.push(chance.choice(legal))
        moves += board.ply()
    return moves


def main():
    done, seconds = Counter(), Counter()
    # Taking turns spreads any other load on the machine evenly.
    for seed in range(ROUNDS):
        for name in ("python-chess", *EDITIONS):
            began = process_time()
            done[name] += partners_turns(name, seed) if name in EDITIONS else chess_moves(seed)
            seconds[name] += process_time() - began
    speed = {name: done[name] / seconds[name] for name in done}
    for name in speed:
        print(f"{name:13} {speed[name]:8,.0f} a second  {speed[name] / speed['python-chess']:.2f}")
    if speed["classic"] < TARGET * speed["python-chess"]:
        raise SystemExit(f"classic is below the target of {TARGET}")


if __name__ == "__main__":
    main()

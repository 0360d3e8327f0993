"""Random steps through the PettingZoo environment, against PettingZoo's own `chess_v6`.

Each step reads the observation and the mask, as an agent would.
"""

from collections import Counter
from time import process_time

import numpy as np
import pettingzoo

from partners import EDITIONS
from partners.adapters.pettingzoo import env

ROUNDS = 8


def steps_of_a_game(table, seed):
    chance, steps = np.random.default_rng(seed), 0
    table.reset(seed=seed)
    for _ in table.agent_iter():
        observation, _, over, cut, _ = table.last()
        table.step(
            None if over or cut else chance.choice(np.flatnonzero(observation["action_mask"]))
        )
        steps += 1
    return steps


def main():
    tables = {"chess_v6": pettingzoo.make("aec", "classic/chess_v6")}
    tables |= {name: env(name) for name in EDITIONS}
    steps, seconds = Counter(), Counter()
    for seed in range(ROUNDS):
        for name, table in tables.items():
            began = process_time()
            steps[name] += steps_of_a_game(table, seed)
            seconds[name] += process_time() - began
    speed = {name: steps[name] / seconds[name] for name in tables}
    for name in tables:
        print(f"{name:9} {speed[name]:7,.0f} steps a second  {speed[name] / speed['chess_v6']:.2f}")
    if min(speed.values()) < speed["chess_v6"]:
        raise SystemExit("an edition is slower than chess")


if __name__ == "__main__":
    main()

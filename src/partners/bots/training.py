"""Makes a network from nothing, by self-play. The same plan gives the same weights, with any
number of jobs and however often it is stopped and resumed."""

import csv
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import combinations, repeat
from pathlib import Path
from time import monotonic
from typing import NamedTuple

import numpy as np

from partners.bots.arena.contest import play_games
from partners.bots.arena.lineup import read_team
from partners.bots.arena.referee import Terms
from partners.bots.mind.learning import BATCHES, Learner, Round, learn
from partners.bots.mind.network import Network
from partners.bots.mind.self_play import fill_batch
from partners.bots.weights import (
    Arrays,
    brain_with,
    layers_of,
    read_arrays,
    write_arrays,
    write_network,
)
from partners.engine.chance import stream
from partners.engine.compiler import compiled
from partners.rules import Edition, HouseRule, PartnersError, Ruleset

_RATE = 0.002
"""At the start. It falls evenly to nothing."""
_TRACE = 0.5
_FIRST_SPREADS = {"first": 0.03, "second": 0.12, "third": 0.1}
_POINTS = 20
_MOST_TEST_GAMES = 1000
_TEST_SEED = -1
_SECONDS_BETWEEN_SAVES = 30


@dataclass(frozen=True)
class Plan:
    edition: Edition
    games: int
    seed: int

    def __str__(self) -> str:
        return (
            f"partners train --edition {self.edition.name} --games {self.games} --seed {self.seed}"
        )


class Point(NamedTuple):
    """A point on the learning curve. The means are over the games since the last."""

    games: float
    turns_a_game: float
    error: float
    """The root mean square of the difference between the network's chances and its targets."""
    beats_greedy: float

    def __str__(self) -> str:
        return (
            f"{self.games:9,.0f} games of {self.turns_a_game:.0f} turns, "
            f"error {self.error:.4f}, beats greedy {self.beats_greedy:.1%}"
        )


class Training:
    """Writes the weights to `out`, and beside it the curve and, until it is done, a checkpoint."""

    def __init__(self, plan: Plan, out: Path) -> None:
        self.plan, self.out = plan, out
        self.curve_file = out.with_name(f"{out.stem}.curve.csv")
        self.checkpoint = out.with_name(f"{out.stem}.checkpoint.npz")
        self.games = self.rounds = 0
        self.curve: list[Point] = []
        self._sums = np.zeros(4)
        self._brain, *self._house_brains = (
            brain_with(Ruleset.of(plan.edition.name, rules), Network()).flattened()
            for count in range(len(HouseRule) + 1)
            for rules in combinations(HouseRule, count)
        )
        self._learner = Learner.flat()
        if self.checkpoint.exists():
            self._resume()
        else:
            chance = np.random.Generator(np.random.PCG64(stream("weights", plan.seed)))
            for name, layer in layers_of(plan.edition, self._brain.network).items():
                layer[:] = chance.normal(0, _FIRST_SPREADS[name], layer.shape)
            self._save()

    def run(self, jobs: int) -> Iterator[tuple[int, Point | None]]:
        """Yields the games of each round, and now and then a new point on the curve."""
        played, saved = Round.flat(), monotonic()
        with ThreadPoolExecutor(min(jobs, BATCHES)) as pool:
            while self.games < self.plan.games:
                games, point = self._play_round(played, pool), None
                if self.games * _POINTS >= (len(self.curve) + 1) * self.plan.games:
                    point = self._add_point()
                if monotonic() > saved + _SECONDS_BETWEEN_SAVES:
                    self._save()
                    saved = monotonic()
                yield games, point
        write_network(self.out, self.plan.edition, self._brain.network, self.plan.games)
        self.checkpoint.unlink(missing_ok=True)

    def _play_round(self, played: Round, pool: ThreadPoolExecutor) -> int:
        brain, seed, batches = self._brain, self.plan.seed, list(played.batches)
        # One batch is played with house rules, each combination in its turn.
        house = self._house_brains[self.rounds % len(self._house_brains)]
        for name, layer in layers_of(self.plan.edition, house.network).items():
            layer[:] = getattr(brain.network, name)[: len(layer)]
        for number, batch in enumerate(batches):
            for use, chance in enumerate((batch.chance, batch.opening.deck, batch.opening.chance)):
                chance.counter = stream("self-play", seed, self.rounds, number, use)
        brains = [house, *[brain] * (BATCHES - 1)]
        list(pool.map(compiled(fill_batch), brains, batches, repeat(_TRACE)))
        self._learner.chance.counter = stream("order", seed, self.rounds)
        rate = _RATE * (1 - self.games / self.plan.games)
        error = compiled(learn)(brain, self._learner, played, rate)
        games = int(sum(batch.games for batch in batches))
        self._sums += (games, sum(batch.turns for batch in batches), error, 1)
        self.games += games
        self.rounds += 1
        return games

    def _add_point(self) -> Point:
        games, turns, error, rounds = self._sums.tolist()
        self._sums[:] = 0
        share = self._share_against_greedy()
        self.curve.append(Point(self.games, turns / games, (error / rounds) ** 0.5, share))
        with self.curve_file.open("w", newline="", encoding="utf-8") as file:
            rows = ([f"{round(number, 4):.10g}" for number in point] for point in self.curve)
            csv.writer(file, lineterminator="\n").writerows([Point._fields, *rows])
        return self.curve[-1]

    def _share_against_greedy(self) -> float:
        terms = Terms(Ruleset(self.plan.edition), _TEST_SEED)
        hard, greedy = (read_team(level, self.plan.edition) for level in ("hard", "greedy"))
        games = min(max(self.plan.games // 200, 10), _MOST_TEST_GAMES)
        outcomes = play_games(terms, hard, greedy, games, 1, lambda player: self._brain)
        return sum(outcome.won for outcome in outcomes) / games

    def _state(self) -> Arrays:
        learner = self._learner
        networks = {"now": self._brain.network, "mean": learner.moving, "square": learner.square}
        return {"sums": self._sums} | {
            f"{part} {name}": layer
            for part, network in networks.items()
            for name, layer in layers_of(self.plan.edition, network).items()
        }

    def _save(self) -> None:
        progress = {
            "plan": np.array(str(self.plan)),
            "counts": np.array([self.games, self.rounds, self._learner.steps]),
            "curve": np.array(self.curve),
        }
        write_arrays(self.checkpoint, self._state() | progress)

    def _resume(self) -> None:
        saved, state = read_arrays(self.checkpoint), self._state()
        if str(saved.get("plan")) != str(self.plan) or any(
            name not in saved or saved[name].shape != array.shape for name, array in state.items()
        ):
            raise PartnersError(
                f"{self.checkpoint} is from another run ({saved.get('plan', 'unknown')}): "
                "repeat that command, delete the file, or choose another --out"
            )
        for name, array in state.items():
            array[:] = saved[name]
        self.games, self.rounds, self._learner.steps = saved["counts"].tolist()
        self.curve = [Point(*point) for point in saved["curve"].tolist()]

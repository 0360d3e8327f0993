"""A mean with its 95% interval, and a figure as the page reads it."""

from collections import defaultdict
from math import sqrt
from statistics import NormalDist, fmean

_Z = NormalDist().inv_cdf(0.975)

Samples = list[tuple[int, float]]
"""For each board, the number of the game that it is from, and the value measured on it."""


def _variance_of_mean(samples: Samples) -> float:
    """Boards of one game resemble each other, so it is the games that count as independent."""
    mean = fmean(value for _, value in samples)
    by_game = defaultdict(float)
    for game, value in samples:
        by_game[game] += value - mean
    scatter = sum(off**2 for off in by_game.values()) * len(by_game) / (len(by_game) - 1)
    return scatter / len(samples) ** 2


def mean_of(samples: Samples) -> tuple[float, float, float]:
    mean, half = fmean(value for _, value in samples), _Z * sqrt(_variance_of_mean(samples))
    return mean, mean - half, mean + half


def percentage_of(samples: Samples) -> tuple[float, float, float]:
    """Wilson's interval, for as many independent trials as would vary as much."""
    share, variance = fmean(value for _, value in samples), _variance_of_mean(samples)
    trials = share * (1 - share) / variance if variance else len({game for game, _ in samples})
    middle = (share * trials + _Z**2 / 2) / (trials + _Z**2)
    half = _Z * sqrt(trials * share * (1 - share) + _Z**2 / 4) / (trials + _Z**2)
    return 100 * share, 100 * max(middle - half, 0), 100 * min(middle + half, 1)


def figure(unit: str, players: str, rows: dict[str, Samples], games_a_board: int = 1) -> dict:
    """`unit` is `percent` (of samples from 0 to 1), `points` or `steps`.

    `players` is `club` where games were played, and otherwise the coach's company.
    """

    def row(samples: Samples) -> dict:
        numbers = (percentage_of if unit == "percent" else mean_of)(samples)
        value, low, high = (round(number, 2) for number in numbers)
        return {"value": value, "low": low, "high": high, "count": len(samples) * games_a_board}

    return {"unit": unit, "players": players, "rows": {name: row(s) for name, s in rows.items()}}

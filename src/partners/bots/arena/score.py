"""The result of a match, and how sure it is."""

from dataclasses import dataclass
from math import log10, sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Score:
    teams: int
    games: int = 0
    wins: int = 0
    """Team A's."""
    turns: int = 0

    def after(self, won: bool, turns: int) -> "Score":
        return Score(self.teams, self.games + 1, self.wins + won, self.turns + turns)

    @property
    def share(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval. It takes games as independent, which paired ones are a little
        better than."""
        middle = (self.wins + _Z**2 / 2) / (self.games + _Z**2)
        half = _Z * sqrt(self.wins * (1 - self.share) + _Z**2 / 4) / (self.games + _Z**2)
        return middle - half if self.wins else 0.0, middle + half if self.share < 1 else 1.0

    def elo(self, share: float) -> float | None:
        """A's rating less B's, so 0 for a fair share of the wins. None for all or nothing."""
        return 400 * log10((self.teams - 1) * share / (1 - share)) if 0 < share < 1 else None

    def to_json(self) -> dict[str, object]:
        return {
            "games": self.games,
            "wins": self.wins,
            "turns": self.turns,
            "interval": self.interval,
            "elo": self.elo(self.share),
            "elo_interval": [self.elo(share) for share in self.interval],
        }

    def __str__(self) -> str:
        low, high = self.interval
        elo, least, most = (self._elo_text(share) for share in (self.share, low, high))
        return (
            f"{self.wins:,} of {self.games:,} games: {self.share:.1%} "
            f"(95% interval {low:.1%} to {high:.1%})\n"
            f"Elo difference {elo} ({least} to {most}); {self.turns / self.games:.0f} turns a game"
        )

    def _elo_text(self, share: float) -> str:
        elo = self.elo(share)
        return ("+inf" if share else "-inf") if elo is None else f"{round(elo):+}"

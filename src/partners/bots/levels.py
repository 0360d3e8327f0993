"""The levels, by name."""

from random import Random

from partners.bots.baselines import GreedyBot, RandomBot
from partners.bots.bot import Bot
from partners.bots.easy import EasyBot
from partners.rules.errors import unknown

LEVELS = ("easy", "random", "greedy")


def make_bot(
    level: str, *, seed: int | None = None, think_ms: int = 500, samples: int | None = None
) -> Bot:
    if level not in LEVELS:
        raise unknown("level", level, LEVELS)
    chance = Random(seed)
    if level == "random":
        return RandomBot(chance)
    return GreedyBot(chance) if level == "greedy" else EasyBot(chance)


def warm_up() -> None:
    """Gets the compiled engine ready in the background. No level needs it yet."""

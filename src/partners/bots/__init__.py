"""Computer players. Each is given a view and nothing else."""

from partners.bots.bot import Bot
from partners.bots.levels import LEVELS, make_bot, warm_up

__all__ = ["LEVELS", "Bot", "make_bot", "warm_up"]

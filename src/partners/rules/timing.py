"""How many deals a timed game has left, for whoever keeps its clock."""

from math import ceil

from partners.rules.editions import Edition

_USUAL_SECONDS_A_SEAT = 25
"""A deal takes about this for each seat. It counts as one deal played, to steady the estimate."""


def estimate_deals_left(
    edition: Edition, *, played: int, deal_began: float, now: float, ends: float
) -> int:
    """Counting this deal, at the pace of those `played`. Times are seconds of the game's clock."""
    pace = (deal_began + _USUAL_SECONDS_A_SEAT * len(edition.seats)) / (played + 1)
    deal_ends = max(deal_began + pace, now)
    return 1 + max(0, ceil((ends - deal_ends) / pace))

"""What is left on a table's clocks."""

from typing import NamedTuple

from partners.tables.model.presence import Moment
from partners.tables.model.table import Table
from partners.tables.model.voters import connected_people


class Clocks(NamedTuple):
    """Seconds left on each clock, or None where there is none."""

    turn: float | None
    game: float | None
    vote: float | None
    host: float | None
    """Until the host's role passes on."""


def read_clocks(table: Table, moment: Moment) -> Clocks:
    room, position = table.room, table.position
    turn = game = vote = host = None
    if room.settings.turn_seconds and table.waited_since:
        turn = min(seconds_left(table, moment, room.settings.turn_seconds).values())
    if room.settings.minutes and position and table.playing and not position.time_up:
        game = max(0.0, room.settings.minutes * 60 - table.elapsed_at(moment))
    if room.vote:
        vote = max(0.0, room.vote.ends_at - moment.now)
    if moment.host_away_since is not None and position and connected_people(room, moment):
        host = max(0.0, moment.host_away_since + room.policy.host_away_seconds - moment.now)
    return Clocks(turn, game, vote, host)


def seconds_left(table: Table, moment: Moment, allowed: float) -> dict[str, float]:
    """For each person whom the game waits for, what is left of `allowed`."""
    elapsed = table.elapsed_at(moment)
    return {seat: max(0.0, since + allowed - elapsed) for seat, since in table.waited_since.items()}


def seconds_to_next(table: Table, moment: Moment) -> float | None:
    """Until a clock runs out."""
    clocks = read_clocks(table, moment)
    ticking = clocks if table.is_running(moment) else (clocks.vote, clocks.host)
    return min((left for left in ticking if left is not None), default=None)

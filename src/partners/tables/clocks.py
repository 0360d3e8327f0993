"""What happens at a table because time passes."""

from typing import NamedTuple

from partners.rules import TimeUp
from partners.tables.edit import Edit
from partners.tables.hosting import pass_hosting
from partners.tables.table import Moment, Table

HOST_AWAY_SECONDS = 60


class Clocks(NamedTuple):
    """Seconds left on each clock, or None where there is none."""

    turn: float | None
    game: float | None
    vote: float | None
    host: float | None


def read_clocks(table: Table, moment: Moment) -> Clocks:
    settings, vote, position = table.room.settings, table.room.vote, table.position
    turn = game = host = None
    if position and table.playing:
        if settings.turn_seconds and _people_to_act(table):
            turn = max(0.0, table.turn_began + settings.turn_seconds - table.elapsed_at(moment))
        if settings.minutes and not position.time_up:
            game = max(0.0, settings.minutes * 60 - table.elapsed_at(moment))
    if not table.host_connected and table.could_host:
        host = max(0.0, max(table.host_seen, moment.up_since) + HOST_AWAY_SECONDS - moment.now)
    return Clocks(turn, game, max(0.0, vote.ends_at - moment.now) if vote else None, host)


def seconds_to_next(table: Table, moment: Moment) -> float | None:
    """Until a clock runs out."""
    clocks = read_clocks(table, moment)
    ticking = clocks if table.running else (clocks.vote, clocks.host)
    return min((left for left in ticking if left is not None), default=None)


def fire_clocks(edit: Edit) -> None:
    """Acts on the clocks that have run out. A vote lapses as any edit is settled."""
    clocks = read_clocks(edit.table, edit.moment)
    if clocks.host == 0:
        pass_hosting(edit)
    if not edit.table.running:
        return
    if clocks.game == 0:
        edit.add(TimeUp())
    if clocks.turn == 0:
        for seat in _people_to_act(edit.table):
            edit.set_player(seat, stand_in=True)
            edit.notice("timed_out", seat)


def _people_to_act(table: Table) -> list[str]:
    to_act = table.position.to_act if table.position else ()
    return [seat for seat in to_act if table.room.seats[seat].plays_in_person]

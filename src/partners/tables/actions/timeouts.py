"""What happens at a table because time passes. A vote's end is in `votes.settle`."""

from partners.rules import TimeUp
from partners.tables.actions.edit import Edit
from partners.tables.actions.host import make_host
from partners.tables.model.clocks import read_clocks, seconds_left
from partners.tables.model.voters import connected_people


def fire_clocks(edit: Edit) -> None:
    """Acts on the clocks that have run out."""
    table, moment = edit.before, edit.moment
    clocks = read_clocks(table, moment)
    if clocks.host == 0:
        make_host(edit, connected_people(table.room, moment)[0])
    if not table.is_running(moment):
        return
    if clocks.game == 0:
        edit.add(TimeUp())
    if clocks.turn == 0:
        for seat, left in seconds_left(
            table, moment, table.room.settings.turn_seconds or 0
        ).items():
            if left == 0:
                edit.set_player(seat, stand_in=True)
                edit.notice("timed_out", seat)

"""What a table publishes with each change, so that others need not load it to know."""

from typing import Literal, NamedTuple

from partners.service.events import StoredEvent
from partners.tables.model.clocks import seconds_to_next
from partners.tables.model.presence import Moment
from partners.tables.model.table import Table
from partners.tables.model.turns import bot_seconds, bots_to_move
from partners.tables.model.voters import waiting_for

TURN_BEGAN = "turn_began"
"""The game has begun to wait for a person: `table`, `version`, `seat` and `holder`."""
GAME_ENDED = "game_ended"
"""`table`, and the game's `key`."""


class Person(NamedTuple):
    seat: str
    holder: str
    name: str | None


class Facts(NamedTuple):
    version: int
    changed_at: float
    edition: str
    stage: Literal["lobby", "playing", "over"]
    waiting: tuple[str, ...]
    """The holders whose move or vote the table waits for."""
    due_at: float | None
    """When a clock runs out or a bot must move, on the service's clock."""
    people: tuple[Person, ...] | None
    """None if they are as last stored."""


def facts_of(table: Table, moment: Moment, with_people: bool = True) -> Facts:
    room, people = table.room, table.room.people
    to_act = table.position.to_act if table.position and not table.halted else ()
    awaited = {seat for seat in to_act if room.seats[seat].plays_in_person}
    awaited.update(waiting_for(table, room.vote) if room.vote else ())
    waits = [] if (clock := seconds_to_next(table, moment)) is None else [clock]
    if bots_to_move(table) and table.is_running(moment):
        waits.append(bot_seconds(table))
    return Facts(
        table.version,
        table.at,
        room.settings.edition,
        "lobby" if table.position is None else "playing" if table.playing else "over",
        tuple(player.holder or "" for seat, player in people.items() if seat in awaited),
        moment.now + min(waits) if waits else None,
        tuple(Person(seat, each.holder or "", each.name) for seat, each in people.items())
        if with_people
        else None,
    )


def events_between(table_id: int, before: Table, after: Table) -> tuple[StoredEvent, ...]:
    if before.playing and not after.playing and after.room.game:
        return (StoredEvent(GAME_ENDED, {"table": table_id, "key": after.room.game.key}),)
    where = {"table": table_id, "version": after.version}
    return tuple(
        StoredEvent(TURN_BEGAN, where | {"seat": seat, "holder": after.room.seats[seat].holder})
        for seat in after.waited_since
        if seat not in before.waited_since or after.fresh_since(seat) == after.version
    )

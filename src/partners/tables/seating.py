"""Opening a table, and getting people into its seats."""

import hmac
from typing import Literal

from partners.tables.edit import Edit
from partners.tables.playing import begin_game
from partners.tables.problems import TableError
from partners.tables.room import Opening, Player, Room
from partners.tables.settings import Settings, checked_level
from partners.tables.table import Visitor
from partners.tables.tokens import digest, new_code, new_token, token_from_key

WATCH_PASS_LENGTH = 4


def new_room(
    settings: Settings,
    bots: dict[str, str],
    start: Literal["full", "host"] = "full",
    opening: Opening | None = None,
) -> tuple[Room, str]:
    """An empty table but for its bots, and its host's token."""
    settings = settings.checked()
    edition = settings.ruleset.edition
    levels = {edition.seat_number(seat): checked_level(level) for seat, level in bots.items()}
    if len(levels) == len(edition.seats):
        raise TableError("only_bots")
    token = new_token()
    room = Room(
        settings=settings,
        seats={edition.seats[seat]: Player(bot=levels[seat]) for seat in sorted(levels)},
        host_digest=digest(token),
        salt=new_token(),
        watch_pass=new_code(WATCH_PASS_LENGTH),
        start=start,
        opening=opening,
    )
    return room, token


def sit(
    edit: Edit, visitor: Visitor, seat: str, name: str, key: str | None, program: bool = False
) -> str:
    """Returns the seat's token."""
    seat, room = edit.seat_named(seat), edit.room
    token = token_from_key(room.salt, f"sit:{seat}", key) if key else new_token()
    if room.seat_of(digest(token)) == seat:
        return token
    if seat in room.seats:
        raise TableError("seat_taken")
    if room.seat_of(digest(token)):
        raise TableError("key_in_use")
    if room.settings.locked and not visitor.host:
        raise TableError("table_locked")
    device = None
    if visitor.seat:
        device = room.seats[visitor.seat].device or new_code()
        edit.set_player(visitor.seat, device=device)
    hosts = visitor.host and room.host_seat is None
    player = Player(name=name, digest=digest(token), host=hosts, device=device, program=program)
    edit.set_seat(seat, player)
    begin_if_full(edit)
    return token


def begin_if_full(edit: Edit) -> None:
    full = len(edit.room.seats) == len(edit.table.edition.seats)
    if full and edit.room.start == "full" and edit.table.position is None:
        begin_game(edit)


def change_seat(edit: Edit, visitor: Visitor, wanted: str) -> None:
    seat, wanted = visitor.own_seat(), edit.seat_named(wanted)
    edit.must_be_lobby()
    player, other = edit.room.seats[seat], edit.room.seats.get(wanted)
    if other and other.digest and wanted != seat:
        raise TableError("seat_taken")
    edit.set_seat(seat, other)
    edit.set_seat(wanted, player)


def leave(edit: Edit, visitor: Visitor) -> None:
    seat = visitor.own_seat()
    edit.must_be_lobby()
    edit.set_seat(seat, None)


def new_ticket(edit: Edit, seat: str) -> str:
    """The secret in a link that carries a seat away. Nothing changes until it is claimed."""
    ticket = f"{seat}.{new_token()}"
    edit.set_player(seat, ticket=digest(ticket))
    return ticket


def claim(edit: Edit, ticket: str, key: str) -> tuple[str, str]:
    """Returns the seat and its new token."""
    token = token_from_key(edit.room.salt, f"claim:{ticket}", key)
    if seat := edit.room.seat_of(digest(token)):
        return seat, token
    for seat, player in edit.room.people.items():
        if player.ticket and hmac.compare_digest(player.ticket, digest(ticket)):
            hand_over(edit, seat, digest(token), player.name)
            edit.notice("seat_carried", seat)
            return seat, token
    raise TableError("bad_ticket")


def hand_over(edit: Edit, seat: str, new_digest: str, name: str | None) -> None:
    """Gives a seat to a new token, which ends the old one."""
    edit.set_player(
        seat,
        digest=new_digest,
        name=name,
        bot=None,
        stand_in=False,
        ticket=None,
        device=None,
        program=False,
    )

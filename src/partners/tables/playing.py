"""What players do to the game itself: begin it, move, pause, hurry, and take back."""

import secrets

from partners.rules import Board, Move, Moved
from partners.rules.shuffle import new_secret
from partners.tables.changes import Request, read_event
from partners.tables.edit import Edit
from partners.tables.problems import TableError
from partners.tables.room import GameHeader
from partners.tables.settings import BOT_SECONDS
from partners.tables.table import Table, Visitor

STAND_IN_LEVEL = "medium"


def begin_game(edit: Edit) -> None:
    room, opening = edit.room, edit.room.opening
    header = GameHeader(
        key=secrets.token_hex(12),
        number=room.game.number + 1 if room.game else 1,
        board=opening.board if opening else str(Board.empty(room.settings.ruleset)),
        secret=new_secret(),
        carried_on=opening is not None,
    )
    edit.set_room(game=header, opening=None, paused=False)
    for fields in opening.events if opening else ():
        edit.add(read_event(fields))
    edit.deal_if_needed()


def play(edit: Edit, visitor: Visitor, version: int, text: str) -> None:
    seat, table = visitor.own_seat(), edit.before
    if table.position is None:
        raise TableError("not_started")
    if not table.fresh_since(seat) <= version <= table.version:
        raise TableError("out_of_date")
    move = table.position.legal_move(seat, text)
    if table.room.paused:
        raise TableError("paused")
    come_back(edit, visitor)
    hinted = (table.room.seats[seat].hinted_at or 0) > table.fresh_since(seat)
    edit.request = Request(seat, version, text)
    edit.add(Moved(seat, str(move), hinted=hinted), move)
    edit.deal_if_needed()


def bots_to_move(table: Table) -> dict[str, str]:
    """The level for each seat that a bot should move for now."""
    if table.position is None or not table.running:
        return {}
    players = {seat: table.room.seats[seat] for seat in table.position.to_act}
    return {
        seat: player.bot or STAND_IN_LEVEL
        for seat, player in players.items()
        if not player.plays_in_person
    }


def bot_seconds(table: Table) -> float:
    """How long bots wait. It depends on nothing in their hands."""
    hurried = (table.room.hurried_at or 0) > table.deal_since and only_bots_left(table)
    return 0.0 if hurried else BOT_SECONDS[table.room.settings.pace]


def play_for_bots(edit: Edit, version: int, moves: list[Move]) -> None:
    """Plays the moves that were chosen at `version`, except those that came too late."""
    for move in moves:
        seat = move.seat
        if seat in bots_to_move(edit.table) and edit.before.fresh_since(seat) <= version:
            legal = edit.position.legal_move(seat, move)
            edit.add(Moved(seat, str(legal), stand_in=edit.room.seats[seat].stand_in), legal)
    edit.deal_if_needed()


def come_back(edit: Edit, visitor: Visitor) -> None:
    seat = visitor.own_seat()
    if edit.room.seats[seat].stand_in:
        edit.set_player(seat, stand_in=False)
        edit.notice("came_back", seat)


def set_paused(edit: Edit, visitor: Visitor, paused: bool) -> None:
    seat = visitor.own_seat()
    if not edit.table.playing:
        raise TableError("not_playing")
    if edit.room.paused != paused:
        edit.set_room(paused=paused)
        edit.notice("paused" if paused else "resumed", seat)


def only_bots_left(table: Table) -> bool:
    position = table.position
    if position is None or position.phase != "play":
        return False
    hands = zip(table.edition.seats, position.hands, strict=True)
    return not any(hand and table.room.seats[seat].digest for seat, hand in hands)


def skip(edit: Edit, visitor: Visitor) -> None:
    visitor.own_seat()
    if not only_bots_left(edit.table):
        raise TableError("cannot_skip")
    edit.set_room(hurried_at=edit.table.version)


def mark_hint(edit: Edit, visitor: Visitor) -> None:
    """Notes that the player's coming move was made with the coach's help."""
    seat = visitor.own_seat()
    if not edit.room.hints_on:
        raise TableError("hints_off")
    if seat not in edit.position.to_act:
        raise TableError("out_of_date")
    if (edit.room.seats[seat].hinted_at or 0) <= edit.table.fresh_since(seat):
        edit.set_player(seat, hinted_at=edit.table.version)


def turns_to_take_back(table: Table, seat: str | None) -> int:
    """The seat's last move and the bots' since, or 0 if another person has played."""
    for turns, person in enumerate(reversed(table.turns_by), start=1):
        if person:
            return turns if person == seat and table.playing else 0
    return 0

"""What is sent to one visitor, built up from what that visitor may know."""

from typing import Any

from partners.rules import View, choices
from partners.rules.shuffle import commitment
from partners.tables.clocks import read_clocks
from partners.tables.company import watcher_id
from partners.tables.playing import only_bots_left, turns_to_take_back
from partners.tables.room import Player
from partners.tables.store import Address
from partners.tables.table import Moment, Table, Visitor
from partners.tables.votes import waiting_for

Json = dict[str, Any]


def view_of(table: Table, visitor: Visitor) -> View | None:
    return table.position.view(visitor.seat) if table.position else None


def is_insider(visitor: Visitor) -> bool:
    """Chat and the link for watchers are for the players and their host."""
    return visitor.host or visitor.seat is not None


def state_json(table: Table, visitor: Visitor, moment: Moment) -> Json:
    """The parts of a socket's state that change from move to move."""
    view = view_of(table, visitor)
    clocks = read_clocks(table, moment)
    return {
        "version": table.version,
        "you": {
            "seat": visitor.seat,
            "host": visitor.host,
            "can_take_back": turns_to_take_back(table, visitor.seat) > 0,
            "can_skip": visitor.seat is not None and only_bots_left(table),
        },
        "view": view and view.to_json(),
        "choices": view and _choices_json(view),
        "clock": {
            "running": table.running,
            "turn_left": clocks.turn,
            "game_left": clocks.game,
            "vote_left": clocks.vote,
        },
    }


def _choices_json(view: View) -> list[Json] | None:
    if view.seat is None or view.seat != view.turn:
        return None
    return [choices(view.board, view.seat, card).to_json() for card in dict.fromkeys(view.hand)]


def table_json(table: Table, address: Address, visitor: Visitor) -> Json:
    room = table.room
    return {
        "code": None if visitor.watcher else address.code,
        "watch_key": address.watch_id + room.watch_pass if is_insider(visitor) else None,
        **room.settings.model_dump(),
        "hints_on": room.hints_on,
        "paused": room.paused,
        "host": room.host_seat,
        "seats": [_seat_json(table, seat) for seat in table.edition.seats],
        "watchers": [
            {"id": watcher_id(watcher), "name": watcher.name}
            for watcher in room.watchers
            if watcher.digest in table.present
        ],
        "vote": _vote_json(table),
        "game": _game_json(table),
    }


def _seat_json(table: Table, seat: str) -> Json:
    seats = table.room.seats
    player = seats.get(seat) or Player()
    sharing = (other for other in seats if other != seat and player.device == seats[other].device)
    return {
        "seat": seat,
        "name": player.name,
        "bot": player.bot,
        "connected": seat in table.connected,
        "stand_in": player.stand_in,
        "device_of": player.device and next(sharing, None),
        "wins": player.wins,
    }


def _vote_json(table: Table) -> Json | None:
    vote = table.room.vote
    if vote is None:
        return None
    public = vote.model_dump(include={"id", "kind", "by", "seat", "name", "change_partners"})
    return public | {"waiting": waiting_for(table, vote)}


def _game_json(table: Table) -> Json | None:
    game = table.room.game
    if game is None or table.position is None:
        return None
    return {
        "key": game.key,
        "number": game.number,
        "commitment": commitment(game.secret),
        "secret": None if table.playing else game.secret,
        "ending": table.position.ending,
    }

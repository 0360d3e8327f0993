"""What is sent to one visitor, built up from what that visitor may know."""

from dataclasses import replace
from typing import Any

import orjson

from partners.rules import Position, View, choices
from partners.rules.shuffle import commitment
from partners.rules.view import Turn
from partners.tables.clocks import read_clocks
from partners.tables.company import watcher_id
from partners.tables.playing import only_bots_left, turns_to_take_back
from partners.tables.room import Player
from partners.tables.store import Address
from partners.tables.table import Moment, Table, Visitor
from partners.tables.votes import waiting_for

Json = dict[str, Any]


def is_insider(visitor: Visitor) -> bool:
    """Chat and the link for watchers are for the players and their host."""
    return visitor.host or visitor.seat is not None


def _written(content: object) -> orjson.Fragment:
    # As a string, because orjson's bytes keep the kilobytes that they were written in.
    return orjson.Fragment(orjson.dumps(content).decode())


class Screens:
    """One table's messages. What they have in common is written once, and kept while it holds."""

    def __init__(self, address: Address) -> None:
        self._address = address
        self._position: Position | None = None
        self._public: Json = {}
        self._views: dict[str | None, Json] = {}
        self._played: tuple[Turn, ...] = ()
        self._played_text = ""
        self._tables: dict[tuple[bool, bool], orjson.Fragment] = {}
        self._tables_of: Table | None = None

    def view(self, table: Table, visitor: Visitor) -> Json | None:
        """Written out, this equals the visitor's `View.to_json()`."""
        position = table.position
        if position is None:
            return None
        if position is not self._position:
            spectator = position.view(None)
            self._public = replace(spectator, played=()).to_json()
            self._public["played"] = self._played_json(spectator.played)
            self._position, self._views = position, {None: {}}
        if visitor.seat not in self._views:
            self._views[visitor.seat] = _own_json(position.view(visitor.seat))
        return self._public | self._views[visitor.seat]

    def table(self, table: Table, visitor: Visitor) -> orjson.Fragment:
        old = self._tables_of
        if not (
            old
            and old.room is table.room
            and old.presence is table.presence
            and old.playing == table.playing
        ):
            self._tables = {}
        self._tables_of = table
        audience = (is_insider(visitor), visitor.watcher)
        if audience not in self._tables:
            self._tables[audience] = _written(table_json(table, self._address, visitor))
        return self._tables[audience]

    def state(self, table: Table, visitor: Visitor, moment: Moment) -> Json:
        """A socket's message, but for its news."""
        clocks, position, seat = read_clocks(table, moment), table.position, visitor.seat
        plays = position and position.phase == "play" and seat in position.to_act
        return {
            "type": "state",
            "version": table.version,
            "you": {
                "seat": seat,
                "host": visitor.host,
                "can_take_back": turns_to_take_back(table, seat) > 0,
                "can_skip": seat is not None and only_bots_left(table),
            },
            "view": self.view(table, visitor),
            "choices": _choices_json(position.view(seat)) if position and plays else None,
            "clock": {
                "running": table.running,
                "turn_left": clocks.turn,
                "game_left": clocks.game,
                "vote_left": clocks.vote,
            },
            "table": self.table(table, visitor),
        }

    def _played_json(self, played: tuple[Turn, ...]) -> orjson.Fragment:
        kept = len(self._played)
        if not (0 < kept <= len(played) and played[kept - 1] is self._played[-1]):
            kept, self._played_text = 0, ""
        for turn in played[kept:]:
            self._played_text += f",{orjson.dumps(turn.to_json()).decode()}"
        self._played = played
        return orjson.Fragment(f"[{self._played_text[1:]}]")


def _own_json(view: View) -> Json:
    """The fields in which a seat's view differs from a spectator's."""
    return {
        "seat": view.seat,
        "hand": view.hand,
        "gave": view.gave,
        "received": view.received,
        "legal": [move.to_json() for move in view.legal],
        "known": [known._asdict() for known in view.known],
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

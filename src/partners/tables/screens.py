"""What is sent to one visitor, built up from what that visitor may know."""

from collections.abc import Callable
from typing import Any, NamedTuple

import orjson

from partners.rules import Position, View, choices
from partners.rules.shuffle import commitment
from partners.rules.view import Turn
from partners.tables.clocks import Clocks, read_clocks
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


def _text(content: object) -> str:
    # Not bytes, as orjson's keep the kilobytes that they were written in.
    return orjson.dumps(content).decode()


def _clock_json(running: bool, clocks: Clocks) -> Json:
    left = {"turn_left": clocks.turn, "game_left": clocks.game, "vote_left": clocks.vote}
    return {"running": running} | left


_NO_CLOCK = {
    running: orjson.Fragment(_text(_clock_json(running, Clocks(None, None, None, None))))
    for running in (False, True)
}


class _Shared(NamedTuple):
    """What all the messages of one version have in common."""

    table: Table
    to_play: str | None
    can_take_back: str | None
    can_skip: bool
    clock: orjson.Fragment | None
    """None while a clock ticks."""


class Screens:
    """One table's messages. What they have in common is written once, and kept while it holds."""

    def __init__(self, address: Address) -> None:
        self._address = address
        self._shared: _Shared | None = None
        self._position: Position | None = None
        self._public = ""
        self._own: dict[str | None, tuple[object, str]] = {}
        self._to_act: tuple[str, ...] = ()
        self._played: tuple[Turn, ...] = ()
        self._played_text = ""
        self._tables: dict[tuple[bool, bool], orjson.Fragment] = {}

    def view(self, table: Table, visitor: Visitor) -> orjson.Fragment | None:
        """The visitor's `View.to_json()`, written out."""
        position, seat = table.position, visitor.seat
        if position is None:
            return None
        if position is not self._position:
            spectator = position.view(None)
            self._position, self._to_act = position, spectator.waiting
            self._public = self._public_text(spectator)
        source: object = None
        if seat is not None:
            number = position.edition.seats.index(seat)
            moves_on = (position.board, position.phase) if seat in self._to_act else None
            source = (position.hands[number], position.known[number], moves_on)
        own = self._own.get(seat)
        if own is None or own[0] != source:
            own = self._own[seat] = source, _text(_own_json(position.view(seat)))[1:]
        return orjson.Fragment(self._public + own[1])

    def table(self, table: Table, visitor: Visitor) -> orjson.Fragment:
        self._share(table)
        audience = (is_insider(visitor), visitor.watcher)
        if audience not in self._tables:
            written = _text(table_json(table, self._address, visitor))
            self._tables[audience] = orjson.Fragment(written)
        return self._tables[audience]

    def state(self, table: Table, visitor: Visitor, moment: Callable[[], Moment]) -> Json:
        """A socket's message, but for its news."""
        shared, position, seat = self._share(table), table.position, visitor.seat
        plays = seat == shared.to_play
        return {
            "type": "state",
            "version": table.version,
            "you": {
                "seat": seat,
                "host": visitor.host,
                "can_take_back": seat is not None and seat == shared.can_take_back,
                "can_skip": seat is not None and shared.can_skip,
            },
            "view": self.view(table, visitor),
            "choices": _choices_json(position, seat) if plays and seat and position else None,
            "clock": shared.clock or _clock_json(table.running, read_clocks(table, moment())),
            "table": self.table(table, visitor),
        }

    def _share(self, table: Table) -> _Shared:
        old = self._shared
        if old and old.table is table:
            return old
        if not (
            old
            and old.table.room is table.room
            and old.table.presence is table.presence
            and old.table.playing == table.playing
        ):
            self._tables = {}
        position, settings = table.position, table.room.settings
        last_person = next(filter(None, reversed(table.turns_by)), None)
        ticking = settings.turn_seconds or settings.minutes or table.room.vote
        self._shared = _Shared(
            table,
            position.to_act[0] if position and position.phase == "play" else None,
            last_person if turns_to_take_back(table, last_person) else None,
            only_bots_left(table),
            None if ticking else _NO_CLOCK[table.running],
        )
        return self._shared

    def _public_text(self, spectator: View) -> str:
        """An object that is left open for the seat's own fields."""
        public = {
            "edition": spectator.edition.name,
            "rules": spectator.board.ruleset.rules,
            "phase": spectator.phase,
            "turn": spectator.turn,
            "dealer": spectator.dealer,
            "deal": spectator.deal,
            "board": str(spectator.board),
            "hand_sizes": dict(zip(spectator.edition.seats, spectator.hand_sizes, strict=True)),
            "winners": spectator.winners,
            "waiting": spectator.waiting,
            "time_up": spectator.time_up,
        }
        played = spectator.played
        kept = len(self._played)
        if not (0 < kept <= len(played) and played[kept - 1] is self._played[-1]):
            kept, self._played_text = 0, ""
        for turn in played[kept:]:
            self._played_text += f",{_text(turn.to_json())}"
        self._played = played
        return f'{_text(public)[:-1]},"played":[{self._played_text[1:]}],'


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


def _choices_json(position: Position, seat: str) -> list[Json]:
    hand = position.hands[position.edition.seat_number(seat)]
    return [choices(position.board, seat, card).to_json() for card in dict.fromkeys(hand)]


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

"""A table at one version: immutable, and worked out from its stored changes alone."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from partners.rules import Board, Dealt, Edition, Event, Move, Moved, Position, TakenBack, TimeUp
from partners.rules.editions import edition_named
from partners.tables.changes import Change, Presence
from partners.tables.news import News, news_of
from partners.tables.problems import TableError
from partners.tables.room import Room


class Moment(NamedTuple):
    """What a table cannot know by itself."""

    now: float
    servers: frozenset[str] = frozenset()
    """The server processes that are alive."""
    up_since: float = 0.0
    """Before this, moves could not be made here, so clocks do not count that time."""


class Visitor(NamedTuple):
    """Who is asking. With no seat, no host's rights and no watcher's link, a guest."""

    digest: str | None = None
    seat: str | None = None
    host: bool = False
    watcher: bool = False

    def own_seat(self) -> str:
        if self.seat is None:
            raise TableError("not_seated" if self.digest else "no_token")
        return self.seat

    def must_host(self) -> None:
        if not self.host:
            raise TableError("not_host" if self.digest else "no_token")


@dataclass(frozen=True, repr=False)
class Table:
    room: Room
    version: int = 0
    at: float = 0.0
    elapsed: float = 0.0
    presence: Presence = field(default_factory=dict)
    position: Position | None = None
    turn_since: int = 0
    """The version of the last event that put everyone's moves out of date."""
    deal_since: int = 0
    gave_at: dict[str, int] = field(default_factory=dict)
    """The version of each seat's latest gift."""
    turns_by: tuple[str | None, ...] = ()
    """For each turn of this deal, its seat if a person played it."""
    turn_began: float = 0.0
    """On the game's clock."""
    host_seen: float = 0.0

    @property
    def edition(self) -> Edition:
        return edition_named(self.room.settings.edition)

    @property
    def playing(self) -> bool:
        return self.position is not None and self.position.phase != "over"

    @cached_property
    def present(self) -> frozenset[str]:
        return frozenset(digest for here in self.presence.values() for digest in here)

    @cached_property
    def connected(self) -> tuple[str, ...]:
        """The seats whose people are connected."""
        seats = self.room.seats
        return tuple(seat for seat, player in seats.items() if player.digest in self.present)

    @property
    def could_host(self) -> tuple[str, ...]:
        return tuple(seat for seat in self.connected if not self.room.seats[seat].program)

    @property
    def host_connected(self) -> bool:
        return self.room.host_digest in self.present or self.room.host_seat in self.connected

    @property
    def running(self) -> bool:
        """Whether clocks and bots go on."""
        vote = self.room.vote
        waits = self.room.paused or (vote is not None and vote.kind == "take_back")
        return self.playing and not waits and bool(self.connected)

    def elapsed_at(self, moment: Moment) -> float:
        watched = self.running and not moment.servers.isdisjoint(self.presence)
        since = max(self.at, moment.up_since)
        return self.elapsed + (max(0.0, moment.now - since) if watched else 0.0)

    def fresh_since(self, seat: str) -> int:
        """The oldest version on which a move by this seat is not out of date."""
        return max(self.turn_since, self.gave_at.get(seat, 0))

    def visitor(self, digest: str | None) -> Visitor:
        if digest is None:
            return Visitor()
        if seat := self.room.seat_of(digest):
            return Visitor(digest, seat, self.room.seats[seat].host)
        if digest == self.room.host_digest:
            return Visitor(digest, host=True)
        raise TableError("bad_token")

    def watcher(self, digest: str | None) -> Visitor:
        if all(watcher.digest != digest for watcher in self.room.watchers):
            raise TableError("watch_link_ended")
        return Visitor(digest, watcher=True)

    def _but(self, **changes: object) -> "Table":
        """Like `dataclasses.replace`, at a fifth of the cost, keeping what is still true."""
        table = object.__new__(Table)
        fields = table.__dict__
        fields.update(self.__dict__, **changes)
        if "room" in changes or "presence" in changes:
            fields.pop("present", None)
            fields.pop("connected", None)
        return table

    def next_version(self, at: float, elapsed: float) -> "Table":
        seen = at if self.host_connected or not self.version else self.host_seen
        return self._but(version=self.version + 1, at=at, elapsed=elapsed, host_seen=seen)

    def with_presence(self, presence: Presence) -> "Table":
        return self._but(presence=presence)

    def with_room(self, room: Room, news: list[News]) -> "Table":
        game, old = room.game, self.room
        if game and (self.position is None or not old.game or old.game.key != game.key):
            board = Board.parse(game.board, room.settings.edition, room.settings.rules)
            news.append({"kind": "game", "number": game.number, "board": game.board})
            return self._but(room=room, position=Position.before_first_deal(board), elapsed=0.0)
        returned = any(
            player.plays_in_person and not (seat in old.seats and old.seats[seat].plays_in_person)
            for seat, player in room.seats.items()
        )
        # Nobody is caught by a clock that ran while it was not theirs.
        restart = returned or room.settings.turn_seconds != old.settings.turn_seconds
        return self._but(room=room, turn_began=self.elapsed if restart else self.turn_began)

    def with_event(
        self, event: Event, news: list[News] | None, move: Move | None = None
    ) -> "Table":
        """`move` saves reading the event's text again, if it is known to be legal."""
        if self.position is None:
            raise TableError("not_started")
        if isinstance(event, Moved):
            move = move or self.position.legal_move(event.seat, event.move)
            position = self.position.after_move(move)
        else:
            position = self.position.after(event)
        if news is not None:
            news += news_of(event, move, position)
        if isinstance(event, TimeUp):
            return self._but(position=position)
        if move and move.kind == "give":
            began = self.elapsed if position.phase == "play" else self.turn_began
            gave_at = self.gave_at | {move.seat: self.version}
            return self._but(position=position, gave_at=gave_at, turn_began=began)
        return self._but(
            position=position,
            turn_since=self.version,
            deal_since=self.version if isinstance(event, Dealt) else self.deal_since,
            turns_by=self._turns_after(event),
            turn_began=self.elapsed,
        )

    def _turns_after(self, event: Event) -> tuple[str | None, ...]:
        if isinstance(event, Moved):
            in_person = not event.stand_in and self.room.seats[event.seat].bot is None
            return (*self.turns_by, event.seat if in_person else None)
        return self.turns_by[: -event.turns] if isinstance(event, TakenBack) else ()

    def after(self, change: Change, news: list[News] | None = None) -> "Table":
        """The next version. What people would have seen of it is added to `news`."""
        told: list[News] = []
        table = self.next_version(change.at, change.elapsed)
        if change.presence is not None:
            table = table.with_presence(change.presence)
        if change.room:
            table = table.with_room(change.room, told)
        for event in change.events:
            table = table.with_event(event, None if news is None else told)
        if news is not None:
            news += stamped(table.version, told, change)
        return table


def stamped(version: int, told: Iterable[News], change: Change) -> list[News]:
    """All the news of one change."""
    notes = (note._asdict() for note in change.notes)
    return [{"version": version, **piece} for piece in (*told, *notes)]

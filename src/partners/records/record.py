"""A game with its players' names and other tags, and the same as text."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from partners.records.tags import (
    FORMAT,
    GAME_TAGS,
    MOST_TAGS,
    SEAT_TAGS,
    tag_name,
    tag_value,
    write_tag,
)
from partners.rules import Dealt, Game, Moved, NotationError, Position, TakenBack, TimeUp
from partners.rules.moves import GIVE
from partners.rules.take_backs import undone

GIVEN_UP = "given up"
UNFINISHED = "unfinished"
STAND_IN = "stand-in"
HINT = "hint"


@dataclass(frozen=True, repr=False)
class Record:
    """`str(record)` is its text, and a file of many games is their texts one after another.

    The text shows every hand, and the shuffle's secret if the game has one.
    """

    game: Game
    players: Mapping[str, str] = field(default_factory=dict)
    """Names by seat, for any of the seats."""
    tags: Mapping[str, str] = field(default_factory=dict)
    """Anything else, such as `Date` or `Event`. A tag's name is one capitalised word."""

    def __post_init__(self) -> None:
        edition = self.game.edition
        named = sorted((edition.seat_number(seat), name) for seat, name in self.players.items())
        players = {edition.seats[seat]: tag_value("a name", name) for seat, name in named}
        tags = {tag_name(name): tag_value(name, str(value)) for name, value in self.tags.items()}
        if taken := tags.keys() & (GAME_TAGS | SEAT_TAGS):
            raise NotationError(f"the tag {min(taken)} comes from the game or its players")
        if len(tags) > MOST_TAGS:
            raise NotationError(f"a record has at most {MOST_TAGS} tags")
        object.__setattr__(self, "players", players)
        object.__setattr__(self, "tags", tags)

    @property
    def result(self) -> str:
        """Such as `red and green win`, `red wins on time`, `given up` or `unfinished`."""
        return result_of(self.game.position)

    def __str__(self) -> str:
        head = [write_tag(name, value) for name, value in self._head().items() if value is not None]
        return "\n".join([*head, *_event_lines(self.game), "", f"result: {self.result}", ""])

    def __repr__(self) -> str:
        return f"<Record {self.game.edition.name}: {self.result}>"

    def _head(self) -> dict[str, str | None]:
        start = self.game.start
        return {
            "Partners": str(FORMAT),
            **self.tags,
            "Edition": start.edition.name,
            "Rules": " ".join(start.ruleset.rules) or None,
            **{seat.capitalize(): name for seat, name in self.players.items()},
            "Board": str(start) if any(start.pawns) else None,
            "Secret": self.game.secret,
        }


def result_of(position: Position) -> str:
    if position.phase != "over":
        return UNFINISHED
    if not position.winners:
        return GIVEN_UP
    *others, last = position.winners
    winners = f"{', '.join(others)} and {last} win" if others else f"{last} wins"
    return f"{winners} on time" if position.ending == "time" else winners


def _event_lines(game: Game) -> Iterator[str]:
    """A game that was given up says so in its result."""
    deals = turns = 0
    gone = undone(game.events)
    for index, event in enumerate(game.events):
        match event:
            case Dealt():
                yield f"\ndeal {deals + 1} by {event.dealer}"
                deals += index not in gone
                for seat, hand in zip(game.edition.seats, event.hands, strict=True):
                    yield f"{seat} holds {' '.join(hand)}"
            case Moved() if event.move.startswith(GIVE):
                yield _move_line(event)
            case Moved():
                turns += 1
                yield f"{turns}. {_move_line(event)}"
            case TakenBack():
                turns -= event.turns
                yield f"take back {event.turns}"
            case TimeUp():
                yield "time up"


def _move_line(moved: Moved) -> str:
    return f"{moved.seat}: {moved.move}{marks_of(moved)}"


def marks_of(moved: Moved) -> str:
    marks = ", ".join([STAND_IN] * moved.stand_in + [HINT] * moved.hinted)
    return f" ({marks})" if marks else ""

"""The things that happen in a game. A game is a starting board and a list of these."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Dealt:
    dealer: str
    hands: tuple[tuple[str, ...], ...] = field(repr=False)
    """In the order of the edition's seats."""


@dataclass(frozen=True, slots=True)
class Moved:
    seat: str
    move: str
    stand_in: bool = False
    """A bot moved for the seat's person."""
    hinted: bool = False
    """The player asked the coach first."""


@dataclass(frozen=True, slots=True)
class TakenBack:
    """Undoes turns of this deal or, until all its gifts are chosen, of the deal before."""

    turns: int


@dataclass(frozen=True, slots=True)
class TimeUp:
    """The clock of a timed game has run out, so this deal is the last unless it ends in a tie."""


@dataclass(frozen=True, slots=True)
class GivenUp:
    """The players stopped, and nobody won."""


@dataclass(frozen=True, slots=True)
class Resigned:
    """This seat's team stopped, and so lost."""

    seat: str


Event = Dealt | Moved | TakenBack | TimeUp | GivenUp | Resigned

"""All that one seat may know: the only source for a browser, a bot or the coach."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

from partners.rules.board import Board
from partners.rules.editions import Edition
from partners.rules.legal import legal_moves
from partners.rules.moves import Move, gift, putting_down

Phase = Literal["deal", "give", "play", "over"]
"""`deal` shows only in a game whose cards come from outside, while it waits for them."""


@dataclass(frozen=True)
class Turn:
    """A turn that everyone saw. A view from another program may have only the seat and card."""

    seat: str
    card: str | None
    """None if the hand was put down."""
    deal: int | None = None
    move: str | None = None
    before: Board | None = None
    count: int | None = None
    """How many cards were put down; 0 if one was played."""

    def to_json(self) -> dict[str, object]:
        return {
            "seat": self.seat,
            "card": self.card,
            "deal": self.deal,
            "move": self.move,
            "before": self._before_text,
            "count": self.count,
        }

    @cached_property
    def _before_text(self) -> str | None:
        # A turn is sent again with every view until the next shuffle.
        return str(self.before) if self.before else None


class Known(NamedTuple):
    """What only one seat saw of a deal."""

    deal: int
    gave: str | None = None
    received: str | None = None
    put_down: tuple[str, ...] = ()


@dataclass(frozen=True, repr=False)
class View:
    seat: str | None
    """None for a spectator."""
    phase: Phase
    turn: str | None
    dealer: str
    deal: int
    board: Board
    hand: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    """In the order of the edition's seats."""
    played: tuple[Turn, ...] = ()
    gave: str | None = None
    received: str | None = None
    winners: tuple[str, ...] = ()
    known: tuple[Known, ...] = ()
    waiting: tuple[str, ...] = ()
    time_up: bool = False
    """A short or timed game ends with this deal, unless the leaders are level."""
    deals_left: int | None = None
    """Counting this one. In a timed game it is 1 once time is up, and until then the estimate of
    whoever keeps the clock. None if no end is known."""

    @property
    def edition(self) -> Edition:
        return self.board.edition

    @property
    def steps_left(self) -> tuple[int, ...]:
        """For each team, in the order of the edition's teams."""
        return self.board.score

    @cached_property
    def legal(self) -> tuple[Move, ...]:
        """Empty unless this seat must act."""
        seat, board = self.seat, self.board
        if seat is None or seat not in self.waiting:
            return ()
        if self.phase == "give":
            return tuple(gift(board, seat, card) for card in dict.fromkeys(self.hand))
        return legal_moves(board, seat, self.hand) or (putting_down(board, seat),)

    def to_json(self) -> dict[str, Any]:
        return brief_json(self) | {
            "played": [turn.to_json() for turn in self.played],
            "legal": [move.to_json() for move in self.legal],
            "known": [known._asdict() | {"put_down": list(known.put_down)} for known in self.known],
        }

    def _repr_svg_(self) -> str:
        return self.board.svg()

    def __repr__(self) -> str:
        hand = " ".join(self.hand) or "no cards"
        return f"<View {self.seat or 'spectator'}: {self.phase}, {self.board}, {hand}>"


def brief_json(view: View) -> dict[str, Any]:
    """Without the three long lists, which a page can do without."""
    return {
        "edition": view.edition.name,
        "rules": list(view.board.ruleset.rules),
        "seat": view.seat,
        "phase": view.phase,
        "turn": view.turn,
        "dealer": view.dealer,
        "deal": view.deal,
        "board": str(view.board),
        "hand": list(view.hand),
        "hand_sizes": dict(zip(view.edition.seats, view.hand_sizes, strict=True)),
        "gave": view.gave,
        "received": view.received,
        "winners": list(view.winners),
        "waiting": list(view.waiting),
        "time_up": view.time_up,
        "deals_left": view.deals_left,
        "steps_left": list(view.steps_left),
    }

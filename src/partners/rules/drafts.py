"""A card being played, one part at a time. Every part is allowed or refused with a reason."""

from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from partners.rules.board import Board, Pawns, colours_to_move
from partners.rules.cards import Card
from partners.rules.pawn_moves import (
    PawnMove,
    Start,
    Swap,
    Walk,
    blame,
    land,
    route_for,
    swapped,
    why_not_swapped,
)
from partners.rules.refusals import Reason, Refusal
from partners.rules.splits import Split, after_part, begin_split, endings
from partners.rules.track import Route, Track


@dataclass(frozen=True, slots=True)
class Part:
    """What one part of a move did: all that is needed to show it."""

    kind: Literal["start", "walk", "swap"]
    colour: str
    path: tuple[str, ...]
    """A walk: the origin and every space stepped on. A start: the field. A swap: both places."""
    board: Board
    """The board after this part."""
    steps: int = 0
    bounced: bool = False
    captured: str | None = None
    """The colour of the pawn sent back: the mover's own if it landed on a stack."""
    other: str | None = None
    """The colour of the second pawn in a swap."""

    def to_json(self) -> dict[str, object]:
        return {
            "kind": self.kind,
            "colour": self.colour,
            "path": list(self.path),
            "steps": self.steps,
            "bounced": self.bounced,
            "captured": self.captured,
            "other": self.other,
            "board": str(self.board),
        }


@cache
def _names(track: Track, colour: int, path: tuple[int, ...]) -> tuple[str, ...]:
    return tuple([track.names[colour][place] for place in path])


def colours_to_start(board: Board, seat: int, card: Card) -> tuple[int, ...]:
    edition = board.edition
    if card.starts > 1:
        return edition.team_colours[edition.team_of(seat)]
    return colours_to_move(edition, board.pawns, seat)


def startable(board: Board, seat: int, card: Card) -> list[int]:
    """The colour of each waiting pawn that the card could start."""
    colours = colours_to_start(board, seat, card)
    return [colour for colour in colours for _ in range(board.waiting(colour))]


class Draft(NamedTuple):
    before: Board
    seat: int
    card: Card
    game_over: bool
    split: Split | None = None
    pawn_moves: tuple[PawnMove, ...] = ()
    parts: tuple[Part, ...] = ()

    @classmethod
    def begin(cls, board: Board, seat: int, card: Card) -> "Draft":
        split = begin_split(board.ruleset, board.pawns, seat, card.split) if card.split else None
        return cls(board, seat, card, board.winning_team is not None, split)

    @property
    def board(self) -> Board:
        return self.parts[-1].board if self.parts else self.before

    @property
    def colours(self) -> tuple[int, ...]:
        """The colours that may walk next."""
        if self.split:
            return self.split.colours
        return colours_to_move(self.before.edition, self.before.pawns, self.seat)

    @property
    def missing(self) -> Refusal | None:
        """Why the move cannot end here."""
        if not self.parts:
            return Refusal(Reason.WRONG_CARD)
        if self.split and self.split.left:
            return Refusal(Reason.STEPS_LEFT_OVER)
        if self.parts[0].kind == "start":
            waiting = startable(self.before, self.seat, self.card)
            if len(self.parts) < min(self.card.starts, len(waiting)):
                return Refusal(Reason.MUST_START_ANOTHER)
        return None

    @property
    def is_dead_end(self) -> bool:
        return self.split is not None and not any(endings(self.before.ruleset, self.split))

    def then(self, pawn_move: PawnMove) -> "Draft | Refusal":
        if self.game_over:
            return Refusal(Reason.GAME_OVER)
        if self.parts and self.missing is None:
            return Refusal(Reason.TOO_MANY_STEPS if self.split else Reason.WRONG_CARD)
        if isinstance(pawn_move, Start):
            return self._start(pawn_move)
        if self.parts and not self.split:
            return Refusal(Reason.MUST_START_ANOTHER)
        return self._walk(pawn_move) if isinstance(pawn_move, Walk) else self._swap(pawn_move)

    def _start(self, start: Start) -> "Draft | Refusal":
        edition, colour = self.before.edition, start.colour
        if colour not in colours_to_start(self.before, self.seat, self.card):
            return blame(edition, Reason.NOT_YOUR_PAWN, colour, None)
        if not self.card.starts:
            return blame(edition, Reason.NEEDS_START_CARD, colour, None)
        if self.before.waiting(colour) <= self.pawn_moves.count(start):
            return blame(edition, Reason.NONE_WAITING, colour, None)
        pawns = land(edition.track, self.board.pawns, colour, None, 0)
        part = Part(
            "start",
            edition.colours[colour],
            (edition.track.names[colour][0],),
            Board(self.before.ruleset, pawns),
            captured=self._sent_back(pawns),
        )
        return self._with(start, part)

    def _walk(self, walk: Walk) -> "Draft | Refusal":
        ruleset, before = self.before.ruleset, self.board.pawns
        edition = ruleset.edition
        colour, origin, steps = walk
        if reason := self._why_not_walked(walk):
            if reason is Reason.ONE_COLOUR:
                return blame(edition, reason, self.colours[0], None)
            return blame(edition, reason, colour, origin)
        route = route_for(ruleset, before, colour, origin, steps, self.card.jumps)
        if not isinstance(route, Route):
            return route
        pawns = land(edition.track, before, colour, origin, route.path[-1])
        part = Part(
            "walk",
            edition.colours[colour],
            _names(edition.track, colour, route.path),
            Board(ruleset, pawns),
            steps,
            route.bounced,
            self._sent_back(pawns),
        )
        split = self.split and after_part(ruleset, self.split, walk, route.path[-1])
        return self._with(walk, part, split)

    def _why_not_walked(self, walk: Walk) -> Reason | None:
        colour, origin, steps = walk
        if origin not in self.board.pawns[colour]:
            return Reason.NO_PAWN
        if colour not in self.colours:
            movable = colours_to_move(self.before.edition, self.board.pawns, self.seat)
            return Reason.ONE_COLOUR if colour in movable else Reason.NOT_YOUR_PAWN
        if not self.split:
            return None if steps in self.card.steps else Reason.WRONG_CARD
        if origin not in self.split.free(colour):
            return Reason.ALREADY_MOVED
        if steps > self.split.left:
            return Reason.TOO_MANY_STEPS
        return Reason.WRONG_CARD if steps < 1 else None

    def _swap(self, swap: Swap) -> "Draft | Refusal":
        ruleset, edition, pawns = self.before.ruleset, self.before.edition, self.before.pawns
        if not self.card.swaps:
            return Refusal(Reason.WRONG_CARD)
        for colour, place in swap:
            if place not in pawns[colour]:
                return blame(edition, Reason.NO_PAWN, colour, place)
            if reason := why_not_swapped(ruleset, pawns, colour, place):
                return blame(edition, reason, colour, place)
        if swap.first == swap.second:
            return Refusal(Reason.SWAP_NEEDS_TWO)
        part = Part(
            "swap",
            edition.colours[swap.first.colour],
            tuple([edition.track.names[colour][place] for colour, place in swap]),
            Board(ruleset, swapped(edition.track, pawns, *swap)),
            other=edition.colours[swap.second.colour],
        )
        return self._with(swap, part)

    def _sent_back(self, after: Pawns) -> str | None:
        for colour, places in enumerate(self.board.pawns):
            if len(after[colour]) < len(places):
                return self.before.edition.colours[colour]
        return None

    def _with(self, pawn_move: PawnMove, part: Part, split: Split | None = None) -> "Draft":
        pawn_moves, parts = (*self.pawn_moves, pawn_move), (*self.parts, part)
        return Draft(self.before, self.seat, self.card, self.game_over, split, pawn_moves, parts)

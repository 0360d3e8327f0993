"""Puzzles that are solved by trying every way to play the hand, while nobody else has cards."""

from collections.abc import Sequence

from partners.coach.effects import team_of
from partners.coach.setups import set_up
from partners.practice.puzzles.puzzle import Goal
from partners.rules import Board, Move, View, legal_moves

Line = tuple[Move, ...]
_LAST_PAWNS = 2


def left_alone(view: View, hand: Sequence[str]) -> View:
    """The view's board, where its seat holds `hand` and the others nothing."""
    sizes = dict.fromkeys(view.edition.seats, 0)
    return set_up(view.board, str(view.seat), hand, sizes=sizes, deals_left=view.deals_left)


def may_reach(view: View, goal: Goal) -> bool:
    """A quick look that spares trying most hands. A win needs all pawns but two in their lanes."""
    edition = view.edition
    team = edition.team_of(edition.seat_number(str(view.seat)))
    out = edition.pawns * len(edition.team_colours[team]) - _in_lanes(view.board, team)
    return (out <= _LAST_PAWNS) == (goal is Goal.WIN)


def solutions(view: View, goal: Goal, start: Board | None = None) -> dict[Move, Line]:
    """Each first move from which the goal can be reached, with the shortest way on from it.

    `start` is the board on which the goal was set, if cards have been played since.
    """
    team = team_of(view.legal[0])
    at_home = _in_lanes(start or view.board, team)
    known: dict[tuple[Board, tuple[str, ...]], Line | None] = {}

    def is_reached(board: Board) -> bool:
        return board.winning_team == team if goal is Goal.WIN else _in_lanes(board, team) > at_home

    def way_on(move: Move, hand: Sequence[str]) -> Line | None:
        if is_reached(move.board):
            return ()
        rest = sorted(hand)
        rest.remove(str(move.card))
        key = (move.board, tuple(rest))
        if key not in known:
            ways = (
                (following, *way)
                for following in legal_moves(move.board, move.seat, rest)
                if (way := way_on(following, rest)) is not None
            )
            known[key] = min(ways, key=len, default=None)
        return known[key]

    return {move: way for move in view.legal if (way := way_on(move, view.hand)) is not None}


def _in_lanes(board: Board, team: int) -> int:
    edition = board.edition
    colours = edition.team_colours[team]
    return sum(place >= edition.track.ring for colour in colours for place in board.pawns[colour])

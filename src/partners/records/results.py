"""How a game stands or ended, in words, and whether a record's own words agree."""

import re
from collections.abc import Sequence

from partners.rules import Board, Position

GIVEN_UP = "given up"
UNFINISHED = "unfinished"

_HOW: dict[str | None, str] = {
    "time": " on time",
    "deals": " on steps",
    "resigned": " by resignation",
}
_FILLERS = {"and", "team", "the", "is", "are", "win", "wins", "won", "winner", "winners"}


def listed(names: Sequence[str]) -> str:
    """Such as `green, purple and orange`."""
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def result_of(position: Position) -> str:
    if position.phase != "over":
        return UNFINISHED
    if not position.winners:
        return GIVEN_UP
    verb = "win" if len(position.winners) > 1 else "wins"
    return f"{listed(position.winners)} {verb}{_HOW.get(position.ending, '')}"


def score_of(board: Board) -> str:
    """Each team's steps left, such as `red and green 312, yellow and blue 280`."""
    teams = zip(board.edition.teams, board.score, strict=True)
    return ", ".join(f"{listed(seats)} {steps}" for seats, steps in teams)


def bare(claim: str) -> str:
    """A result as it was typed, without its punctuation."""
    return " ".join(re.sub(r"""[-,.!&+/()'"]""", " ", claim).split())


def agrees(claim: str, position: Position) -> bool:
    """Winners may come in any order, and how they won may be left out. No other word may."""
    if not position.winners:
        return bare(claim) == result_of(position)
    words = bare(claim).removesuffix(_HOW.get(position.ending, "")).split()
    return set(words) - _FILLERS == set(position.winners)

"""The board as text: a row for each quarter, with that colour's lane and waiting pawns."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from partners.rules.editions import Edition

_CELL = 3


class Span(NamedTuple):
    text: str
    colour: int | None = None
    pawn: bool = False


def spans(edition: Edition, pawns: Sequence[Sequence[int]]) -> Iterator[Span]:
    """The text in pieces, so that a terminal can colour it."""
    track = edition.track
    margin = max(map(len, edition.colours)) + 1
    numbers = "".join(f"{number:>2} " for number in range(track.span))
    lane = "".join(f"{name:>2} " for name in track.names[0][track.ring :])
    yield Span(f"{'':{margin}}{numbers}  {lane} waiting")
    for colour, name in enumerate(edition.colours):
        yield Span("\n")
        yield Span(f"{name:{margin}}", colour)
        for place in range(track.span):
            visitors = (
                pair for pair in track.others_on[colour][place] if pair[1] in pawns[pair[0]]
            )
            owner, at = next(visitors, (colour, place))
            empty = Span(" . ") if place else Span(" o ", colour)
            yield _pawns(edition, owner, pawns[owner].count(at)) or empty
        yield Span("| ")
        for place in range(track.ring, track.last + 1):
            yield _pawns(edition, colour, pawns[colour].count(place)) or Span(" _ ", colour)
        waiting = edition.pawns - len(pawns[colour])
        yield Span(" " + (edition.letters[colour].upper() * waiting or "-"), colour)


def _pawns(edition: Edition, colour: int, count: int) -> Span | None:
    if not count:
        return None
    text = f" {edition.letters[colour].upper()}{count if count > 1 else ''}"
    return Span(text.ljust(_CELL), colour, pawn=True)

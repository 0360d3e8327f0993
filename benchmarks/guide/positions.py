"""The position to try in each chapter, with the coach's order of its moves."""

from typing import NamedTuple

from benchmarks.guide.boards import view_of
from partners import hint


class Position(NamedTuple):
    board: str
    hand: str
    deals_left: int | None = None
    giving: bool = False


POSITIONS = {
    "cards": Position("r9/y6,g3/g7/b5,r12", "start/13", 6),
    "gift": Position("r3,h4/y6,h3/-/r14", "start start 5 9", 6, giving=True),
    "lead": Position("r9,g2/y9,r12/g7/b5,y3", "3 12", 6),
    "blockade": Position("r0,y4/b9,b12/g3/b6", "5", 6),
    "back": Position("r3/y6/g5/b2", "-4 12", 6),
    "stacks": Position("b4,b9/g10,y5/g3/b2,b6", "5", 6),
    "swap": Position("r2/y6/-/g12", "swap", 6),
    "seven": Position("r3,b14/r6,y9/g4/b3", "7x1", 6),
    "lock": Position("y2,b12/y11,g6/g3/b5,b9", "6", 6),
    "clock": Position("b1/r9/y4/g9", "start/13", 1),
    "last-deal": Position("r4,y9/r10,y3/g7/b5,r14", "6 12", 1),
}


def judged(position: Position) -> dict:
    """`behind` has each move's distance from the best, in points of winning chance."""
    view = view_of(
        position.board, position.hand.split(), position.deals_left, giving=position.giving
    )
    advice = hint(view)
    behind = {
        str(each.move): round(100 * (advice.best.chance - each.chance), 1)
        for each in advice.suggestions
    }
    return position._asdict() | {"behind": behind}

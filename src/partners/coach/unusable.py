"""The uses of a card that the board refuses, where the card has several."""

from collections.abc import Iterator
from typing import NamedTuple

from partners.rules import CARDS, Board, Reason, Refusal
from partners.rules.drafts import Draft, startable
from partners.rules.pawn_moves import Walk, swappable


class UnusablePart(NamedTuple):
    use: str
    """`start`, `swap`, or a number of steps."""
    colour: str | None
    place: str | None
    refusal: Refusal

    def to_json(self) -> dict[str, object]:
        return self._asdict() | {"refusal": self.refusal.to_json()}


def unusable_parts(board: Board, seat: str, name: str) -> Iterator[UnusablePart]:
    """Such as the 14 of a `1/14`. A pawn that the card cannot move at all is in `choices`."""
    edition, card = board.edition, CARDS[name]
    draft = Draft.begin(board, edition.seat_number(seat), card)
    if card.steps and card.starts and not startable(board, draft.seat, card):
        yield UnusablePart("start", None, None, Refusal(Reason.NONE_WAITING))
    can_be_swapped = swappable(board.ruleset, board.pawns) if card.swaps else []
    if card.steps and card.swaps and len(can_be_swapped) < 2:
        yield UnusablePart("swap", None, None, Refusal(Reason.SWAP_NEEDS_TWO))
    distances = range(1, card.split + 1) if card.split else card.steps
    for colour in draft.colours:
        for place in dict.fromkeys(board.pawns[colour]):
            tried = {steps: draft.then(Walk(colour, place, steps)) for steps in distances}
            refused = {steps: why for steps, why in tried.items() if isinstance(why, Refusal)}
            swaps = len(can_be_swapped) > 1 and (colour, place) in can_be_swapped
            # Of a split, only the shortest part that fails: the longer ones would say the same.
            if refused and (swaps or len(refused) < len(tried)):
                steps, why = next(iter(refused.items()))
                where = edition.track.names[colour][place]
                yield UnusablePart(str(steps), edition.colours[colour], where, why)

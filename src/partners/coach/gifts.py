"""The reasons for and against a gift: what its receiver can do with it, and what it costs."""

from collections.abc import Iterator

from partners.coach.effects import effects, steps_gained
from partners.coach.remarks import Remark, Topic
from partners.rules import CARDS, Move, View, legal_moves
from partners.rules.pawn_moves import Swap

# The best use first.
_USES = {
    Topic.WINS: Topic.GIFT_WINS,
    Topic.FINISHES: Topic.GIFT_HOME,
    Topic.LOCKS: Topic.GIFT_HOME,
    Topic.ENTERS_LANE: Topic.GIFT_HOME,
    Topic.CAPTURES: Topic.GIFT_CAPTURES,
    Topic.BACKS_TO_LANE: Topic.GIFT_BACKS,
    Topic.STARTS: Topic.GIFT_STARTS,
}


def remarks_on_gift(view: View, move: Move) -> tuple[Remark, ...]:
    return (_use(view, move), *_cost(view, move))


def _use(view: View, move: Move) -> Remark:
    edition = view.edition
    giver = edition.seat_number(move.seat)
    seat = edition.seats[edition.receiver(giver)]
    friend = edition.team_of(edition.receiver(giver)) == edition.team_of(giver)
    plays = legal_moves(view.board, seat, str(move.card))
    if not plays:
        return Remark(Topic.GIFT_UNPLAYABLE, not friend, seat=seat)
    done = {effect.topic: effect for play in plays for effect in effects(play) if effect.helps}
    for topic, use in _USES.items():
        if effect := done.get(topic):
            where = (effect.colour, effect.place) if topic is Topic.CAPTURES else (None, None)
            return Remark(use, friend, *where, seat)
    swaps = [steps_gained(play) for play in plays if isinstance(play.pawn_moves[0], Swap)]
    if max(swaps, default=0) > 0:
        return Remark(Topic.GIFT_SWAPS, friend, seat=seat, steps=max(swaps))
    return Remark(Topic.GIFT_PLAYABLE, friend, seat=seat)


def _cost(view: View, move: Move) -> Iterator[Remark]:
    card, rest = str(move.card), list(view.hand)
    rest.remove(card)
    starts = bool(CARDS[card].starts)
    can_start = any(CARDS[other].starts for other in rest)
    walking = [name for name in view.edition.cards if CARDS[name].steps and not CARDS[name].starts]
    own = view.edition.seat_colours[view.edition.seat_number(move.seat)]
    needs_start = starts and not can_start and any(map(view.board.waiting, own))
    if needs_start and not legal_moves(view.board, move.seat, walking):
        yield Remark(Topic.GIFT_LAST_START, False)
    elif (
        card in rest
        or (starts and can_start)
        or not (can_start or legal_moves(view.board, move.seat, card))
    ):
        yield Remark(Topic.GIFT_SPARE, True)

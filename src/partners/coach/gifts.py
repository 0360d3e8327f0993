"""The reasons for and against a gift: what its receiver can do with it, and what it costs."""

from collections.abc import Iterator

from partners.coach.effects import effects, steps_gained
from partners.coach.remarks import Difference, Remark, Topic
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
    Topic.STARTS_TWO: Topic.GIFT_STARTS_TWO,
    Topic.STARTS: Topic.GIFT_STARTS,
}
_BY_USE = [
    Topic.GIFT_UNPLAYABLE,
    Topic.GIFT_PLAYABLE,
    Topic.GIFT_SWAPS,
    *reversed(dict.fromkeys(_USES.values())),
]


class Gift:
    def __init__(self, view: View, move: Move) -> None:
        self.view, self.move = view, move
        self.use = _use(view, move)
        self.cost = next(_cost(view, move), None)
        self.remarks = [self.use, self.cost] if self.cost else [self.use]


def gift_differences(better: Gift, worse: Gift) -> Iterator[Difference]:
    view, use = better.view, better.use
    given, kept = (str(better.move.card),), (str(worse.move.card),)
    more_use = _BY_USE.index(use.topic) - _BY_USE.index(worse.use.topic)
    if use.helps and not worse.use.helps:
        yield Difference(10, use, worse.use)
    elif use.helps and more_use > 0:
        yield Difference(10, use, Remark(Topic.GIFT_LESS_USEFUL, False, seat=use.seat, cards=given))
    keeps = Remark(Topic.KEEPS, True, cards=kept)
    if worse.cost and not worse.cost.helps:
        yield Difference(15, keeps, worse.cost)
    elif not worse.cost and legal_moves(view.board, worse.move.seat, kept):
        yield Difference(4, keeps, Remark(Topic.GIFT_NEEDED, False))
    else:
        yield Difference(1, keeps)
    if better.cost and better.cost.helps and better.cost != worse.cost:
        yield Difference(5, better.cost)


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

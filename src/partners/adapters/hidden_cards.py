"""Draws at random the cards that a seat cannot see, in keeping with all that it has seen."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from random import Random

from partners.rules import Board, Known, PartnersError, Position, View
from partners.rules.legal import can_play

_Hands = dict[tuple[int, int], list[str]]
"""Cards by deal and seat."""


def sample_position(view: View, chance: Random) -> Position:
    """A position that gives the seat this very view, which must have its memory."""
    if view.seat is None or len(view.known) != view.deal:
        raise PartnersError("the view must be a seat's, with what it remembers")
    edition = view.edition
    me, seats = edition.seat_number(view.seat), range(len(edition.seats))
    unseen = Counter(edition.deck)
    played: _Hands = {(known.deal, seat): [] for known in view.known for seat in seats}
    kept: _Hands = {key: [] for key in played}
    for turn in view.played:
        if turn.card:
            played[turn.deal or 0, edition.seat_number(turn.seat)].append(turn.card)
            unseen[turn.card] -= 1
    on_the_way = {me: view.gave} if view.gave and not _has_gift(view, edition.receiver(me)) else {}
    for known in view.known:
        kept[known.deal, me] += known.put_down
        key = known.deal, edition.receiver(me)
        arrived = known.deal < view.deal or not on_the_way
        if known.gave and arrived and known.gave not in played[key]:
            kept[key].append(known.gave)
    kept[view.deal, me] += view.hand
    unseen.subtract([*on_the_way.values(), *(card for hand in kept.values() for card in hand)])
    pile = list(unseen.elements())
    chance.shuffle(pile)

    def fill(hand: list[str], size: int, fits: Callable[[str], bool] = bool) -> None:
        while len(hand) < size:
            # Only a view that no game could give has no card left that fits.
            hand.append(pile.pop(next((at for at, card in enumerate(pile) if fits(card)), 0)))

    # The hands with the fewest possible cards choose first.
    for fitting, key, count in sorted(_put_down(view, me), key=lambda hand: len(hand[0])):
        fill(kept[key], count, fitting.__contains__)
    chance.shuffle(pile)
    for seat in seats:
        fill(kept[view.deal, seat], view.hand_sizes[seat])
        given = edition.seats[seat] not in view.waiting
        if seat != me and given and not _has_gift(view, edition.receiver(seat)):
            on_the_way[seat] = pile.pop()
    hands = [tuple(kept[view.deal, seat]) if view.hand_sizes[seat] else () for seat in seats]
    left = Counter(pile)
    return Position(
        board=view.board,
        hands=tuple(hands),
        known=_memories(view, played, kept, on_the_way, chance),
        phase=view.phase,
        dealer=edition.seat_number(view.dealer),
        turn=edition.seat_number(view.turn) if view.turn else None,
        shuffles=1,
        deal=view.deal,
        stock=tuple(card for card in edition.cards for _ in range(left[card])),
        played=view.played,
        time_up=view.time_up,
        deals_left=view.deals_left,
        winners=view.winners,
    )


def _has_gift(view: View, seat: int) -> bool:
    """Whether the seat has received its gift in this deal."""
    pair = view.edition.seats[seat], view.edition.seats[view.edition.giver(seat)]
    return view.phase != "give" or not set(pair) & set(view.waiting)


def _put_down(view: View, me: int) -> list[tuple[frozenset[str], tuple[int, int], int]]:
    """For each hand that another put down: the cards that it could hold, its key and its size."""
    found = []
    for turn in view.played:
        seat = view.edition.seat_number(turn.seat)
        if turn.card is None and seat != me and turn.before:
            found.append((_unplayable(turn.before, seat), (turn.deal or 0, seat), turn.count or 0))
    return found


@lru_cache(maxsize=64)  # A search samples the same view many times.
def _unplayable(board: Board, seat: int) -> frozenset[str]:
    return frozenset(card for card in board.edition.cards if not can_play(board, seat, [card]))


def _memories(
    view: View, played: _Hands, kept: _Hands, on_the_way: dict[int, str], chance: Random
) -> tuple[tuple[Known, ...], ...]:
    """Any card that another seat held after the exchange may have been its gift."""
    edition = view.edition
    me, seats = edition.seats.index(view.seat), range(len(edition.seats))
    memories: list[list[Known]] = [[] for _ in seats]
    for known in view.known:
        deal, now = known.deal, known.deal == view.deal
        sure = {me: known.received, edition.receiver(me): known.gave}
        received = [
            None
            if now and not _has_gift(view, seat)
            else sure.get(seat) or chance.choice(played[deal, seat] + kept[deal, seat])
            for seat in seats
        ]
        for seat in seats:
            gave = received[edition.receiver(seat)] or on_the_way.get(seat)
            put_down = () if now and view.hand_sizes[seat] else tuple(kept[deal, seat])
            memories[seat].append(Known(deal, gave, received[seat], put_down))
    return tuple(map(tuple, memories))

"""What one seat knows: the engine's `View`. The network and the search are given nothing else."""

import numpy as np

from partners.engine.board import Board
from partners.engine.cards import NO_CARD, one
from partners.engine.game import SPECTATOR, Game, left_of, next_turn
from partners.engine.kernel import inlined
from partners.engine.primitives import copy
from partners.engine.structs import Struct, array
from partners.engine.tables import MAX_DEALS, MAX_SEATS, Rules


class Sight(Struct):
    """The fields are this seat's part of those in `Game`."""

    seat: int
    """A spectator looks from seat 0, with no hand."""
    hand: int
    sizes: list[int] = array(np.int8, MAX_SEATS)
    dealer: int
    deal: int
    turn: int
    giving: bool
    time_up: bool
    gift: int
    unseen: int
    buried: int


class PutDown(Struct):
    """Cards that lie face down because none of them could be played."""

    count: int
    unplayable: int
    """The kinds that they can be."""


class Question(Struct):
    """All that a seat knows when it must move."""

    sight: Sight
    board: Board
    count: int
    put_down: list[PutDown] = array(PutDown, MAX_DEALS * MAX_SEATS)
    """By the others since the shuffle, less any card that this seat gave them."""


@inlined
def look(game: Game, seat: int, sight: Sight) -> None:
    sight.seat, sight.hand = (0, 0) if seat == SPECTATOR else (seat, game.hands[seat])
    for other in range(MAX_SEATS):
        sight.sizes[other] = game.sizes[other]
    sight.dealer, sight.deal, sight.turn = game.dealer, game.deal, game.turn
    sight.giving, sight.time_up = game.giving, game.time_up
    sight.gift, sight.unseen, sight.buried = game.gifts[seat], game.unseen[seat], game.buried[seat]


@inlined
def foresee(rules: Rules, sight: Sight, card: int, after: Sight) -> None:
    """What the seat will know once it has given or played the card, or put its hand down."""
    copy(after, sight)
    after.hand = 0 if card == NO_CARD else sight.hand - one(card)
    if sight.giving:
        after.gift, after.turn = card, left_of(rules, sight.dealer)
    else:
        after.sizes[sight.seat] = 0 if card == NO_CARD else sight.sizes[sight.seat] - 1
        after.turn = next_turn(rules, after.sizes, sight.seat)

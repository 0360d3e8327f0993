"""Deals the cards that a seat cannot see, in a way that fits all that it knows."""

from partners.bots.mind.sight import Question
from partners.engine.board import NO_TEAM
from partners.engine.cards import NO_CARD, any_card, one, size
from partners.engine.chance import Chance
from partners.engine.game import SPECTATOR, Game, left_of
from partners.engine.kernel import inlined, kernel
from partners.engine.primitives import copy
from partners.engine.tables import Rules

_ATTEMPTS = 16


@kernel
def imagine(rules: Rules, question: Question, chance: Chance, world: Game) -> None:
    """While the gifts are given, the world is one in which nobody has given yet."""
    sight = question.sight
    pool = sight.unseen
    for _ in range(_ATTEMPTS):
        rest = _after_put_downs(question, chance)
        if rest >= 0:
            pool = rest
            break
    gift = 0 if sight.gift == NO_CARD else one(sight.gift)
    for seat in range(rules.seats):
        hand = sight.hand if seat == sight.seat else gift * (seat == rules.receiver[sight.seat])
        for _ in range(sight.sizes[seat] - size(hand)):
            # Only a made-up view can account for more cards than the deck has.
            pool = pool or rules.deck
            card = one(any_card(pool, chance))
            hand, pool = hand + card, pool - card
        world.hands[seat], world.sizes[seat], world.gifts[seat] = hand, size(hand), NO_CARD
        world.unseen[seat] = sight.unseen + sight.hand + gift - hand
        world.buried[seat] = sight.buried
    world.gifts[sight.seat], world.unseen[sight.seat] = sight.gift, sight.unseen
    world.unseen[SPECTATOR], world.stock = sight.unseen + sight.hand + gift, pool
    copy(world.board, question.board)
    world.dealer, world.deal, world.giving = sight.dealer, sight.deal, sight.giving
    world.turn = left_of(rules, sight.dealer) if sight.giving else sight.seat
    world.time_up, world.winner = sight.time_up, NO_TEAM


@inlined
def _after_put_downs(question: Question, chance: Chance) -> int:
    """The unseen cards less those put down, or -1 if this attempt ran out of fitting cards.

    The hand with the fewest fitting cards draws first. When those of each hand are among those of
    the next, as they mostly are, every deal that fits is then equally likely.
    """
    pool, waiting = question.sight.unseen, (1 << question.count) - 1
    while waiting:
        tightest, fewest = 0, 1 << 30
        for index in range(question.count):
            fitting = size(question.sight.unseen & question.put_down[index].unplayable)
            if waiting >> index & 1 and fitting < fewest:
                tightest, fewest = index, fitting
        waiting ^= 1 << tightest
        hand = question.put_down[tightest]
        for _ in range(hand.count):
            if not pool & hand.unplayable:
                return -1
            pool -= one(any_card(pool & hand.unplayable, chance))
    return pool

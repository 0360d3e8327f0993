"""A pile of cards as one number: four bits for each kind, holding how many there are.

A *set* of kinds has all four bits set, so `pile & kinds` is the part of a pile that is in the set.
"""

from collections.abc import Iterable

from partners.engine.chance import Chance, below
from partners.engine.kernel import inlined
from partners.engine.primitives import lowest_bit, wrapped_product
from partners.rules import Edition

MAX_KINDS = 14
ALL_KINDS = (1 << 4 * MAX_KINDS) - 1
NO_CARD = -1

_LOW_HALVES = 0x0F0F0F0F0F0F0F
_EACH_BYTE = 0x01010101010101


def pile_of(edition: Edition, cards: Iterable[str]) -> int:
    return sum(one(edition.cards.index(card)) for card in cards)


def cards_in(edition: Edition, pile: int) -> tuple[str, ...]:
    kinds = enumerate(edition.cards)
    return tuple(name for card, name in kinds for _ in range(copies(pile, card)))


@inlined
def one(card: int) -> int:
    return 1 << 4 * card


@inlined
def kind(card: int) -> int:
    return 15 << 4 * card


@inlined
def copies(pile: int, card: int) -> int:
    return pile >> 4 * card & 15


@inlined
def first_card(pile: int) -> int:
    return lowest_bit(pile) >> 2


@inlined
def _running_totals(pile: int) -> int:
    """In each byte, how many cards the pile has up to and including that byte's two kinds."""
    return wrapped_product((pile & _LOW_HALVES) + (pile >> 4 & _LOW_HALVES), _EACH_BYTE)


@inlined
def size(pile: int) -> int:
    return _running_totals(pile) >> 48 & 255


@inlined
def any_card(pile: int, chance: Chance) -> int:
    """One of the cards, each equally likely."""
    totals = _running_totals(pile) & ALL_KINDS
    index = below(chance, totals >> 48)
    tops = _EACH_BYTE << 7
    pair = lowest_bit((totals | tops) - (index + 1) * _EACH_BYTE & tops) >> 3
    after = (totals >> 8 * pair & 255) - index
    return 2 * pair + (after <= copies(pile, 2 * pair + 1))

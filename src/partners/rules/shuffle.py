"""Chance, drawn from one secret so that anyone can check it afterwards (docs/shuffle.md)."""

import secrets
from functools import lru_cache
from hashlib import sha256
from itertools import count

from partners.rules.events import Dealt
from partners.rules.position import Position

_RANGE = 1 << 32


def new_secret() -> str:
    """256 bits from the operating system, as hexadecimal text."""
    return secrets.token_hex(32)


def secret_from_seed(seed: int) -> str:
    return sha256(f"seed:{seed}".encode()).hexdigest()


def commitment(secret: str) -> str:
    """Fixes the secret without showing it."""
    return sha256(secret.encode()).hexdigest()


def draw(secret: str, label: str, below: int) -> int:
    """A number from 0 up to `below`, each equally likely."""
    for attempt in count():
        digest = sha256(f"{secret}:{label}:{attempt}".encode()).digest()
        number = int.from_bytes(digest[:4], "big")
        # The last few numbers would favour the low remainders.
        if number < _RANGE - _RANGE % below:
            break
    return number % below


@lru_cache(maxsize=64)  # One shuffle serves several deals.
def shuffled(secret: str, label: str, cards: tuple[str, ...]) -> tuple[str, ...]:
    """Fisher and Yates's shuffle."""
    order = list(cards)
    for index in range(len(order) - 1, 0, -1):
        other = draw(secret, f"{label}:{index}", index + 1)
        order[index], order[other] = order[other], order[index]
    return tuple(order)


def next_deal(position: Position, secret: str) -> Dealt:
    """Deals from the top, a card at a time, beginning at the dealer's left."""
    edition = position.edition
    seats = len(edition.seats)
    dealer = position.next_dealer
    if dealer is None:
        dealer = draw(secret, "dealer", seats)
    number = position.shuffles + position.needs_shuffle
    deck = shuffled(secret, f"shuffle:{number}", edition.deck)
    if not position.needs_shuffle:
        deck = deck[-len(position.stock) :]
        if sorted(deck) != sorted(position.stock):
            # The earlier deals came from elsewhere, as in a game played on from a record.
            deck = shuffled(secret, f"rest:{number}:{position.deal}", position.stock)
    top = deck[: seats * edition.hand_size]
    hands = tuple(top[(seat - dealer - 1) % seats :: seats] for seat in range(seats))
    return Dealt(edition.seats[dealer], hands)

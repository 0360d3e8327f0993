"""Random numbers that kernels can draw: SplitMix, cut to 63 bits."""

from hashlib import sha256

from partners.engine.kernel import inlined
from partners.engine.primitives import wrapped_product
from partners.engine.structs import Struct


class Chance(Struct):
    counter: int


def stream(*labels: object) -> int:
    """A starting `counter`. Streams with different labels do not meet."""
    return int.from_bytes(sha256(repr(labels).encode()).digest()[:8]) >> 2


@inlined
def next_bits(chance: Chance) -> int:
    """32 random bits."""
    chance.counter += 1
    mixed = wrapped_product(chance.counter, 0x1E3779B97F4A7C15)
    mixed = wrapped_product(mixed ^ mixed >> 30, 0x3F58476D1CE4E5B9)
    mixed = wrapped_product(mixed ^ mixed >> 27, 0x14D049BB133111EB)
    return mixed >> 31


@inlined
def below(chance: Chance, limit: int) -> int:
    return next_bits(chance) * limit >> 32


@inlined
def fraction(chance: Chance) -> float:
    """Between 0 and 1, and never either."""
    return (next_bits(chance) + 0.5) / 4294967296.0

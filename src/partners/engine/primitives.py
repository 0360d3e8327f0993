"""Steps that are single machine instructions. `intrinsics` gives their compiled forms."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from partners.engine.structs import Struct

_S = TypeVar("_S", bound=Struct)

Vector = NDArray[np.float32]
"""A row of a matrix. Compiled code keeps it in SIMD registers, and can add and multiply it."""
Matrix = NDArray[np.float32]

WORD = 32
"""The lanes of a vector that `positive_lanes` reports at once."""


def lowest_bit(number: int) -> int:
    """The index of the lowest bit that is set."""
    return (number & -number).bit_length() - 1


def wrapped_product(first: int, second: int) -> int:
    """The low 63 bits of the product."""
    return first * second & (1 << 63) - 1


def copy(target: _S, source: _S) -> None:
    for name, value in vars(source).items():
        setattr(target, name, _clone(value))


def _clone(value: Any) -> Any:
    if isinstance(value, Struct):
        return type(value)(**{name: _clone(field) for name, field in vars(value).items()})
    return [_clone(item) for item in value] if isinstance(value, list) else value


def load(matrix: Matrix, row: int) -> Vector:
    vector: Vector = matrix[row].copy()
    return vector


def store(matrix: Matrix, row: int, vector: Vector) -> None:
    matrix[row] = vector


def where_positive(test: Vector, values: Vector) -> Vector:
    """`values`, with zero in each lane where `test` is not above zero."""
    return values * (test > 0)


def positive_lanes(vector: Vector, word: int) -> int:
    """A bit for each of `WORD` lanes, set if the lane is above zero."""
    bits = np.packbits(vector[word * WORD : (word + 1) * WORD] > 0, bitorder="little")
    return int.from_bytes(bits.tobytes(), "little")


def dot(first: Vector, second: Vector) -> float:
    return float(first @ second)

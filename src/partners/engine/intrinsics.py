"""The compiled forms of `primitives`, written as LLVM instructions.

Vectors are explicit because LLVM will not keep a row of sums in registers across a loop by itself.
It cuts them to whatever SIMD width the processor has.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable

from partners.engine import primitives
from partners.engine.primitives import WORD

_FLOAT, _INT = ir.FloatType(), ir.IntType(64)
_FUSED = ("contract",)


class _Vector(types.Type):  # type: ignore[misc]
    def __init__(self, lanes: int) -> None:
        self.lanes = lanes
        super().__init__(f"vector{lanes}")


@register_model(_Vector)
class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: _Vector) -> None:
        super().__init__(manager, kind, ir.VectorType(_FLOAT, kind.lanes))


def _defines(
    function: Callable[..., Any], typer: Callable[..., Any], *arguments: Any
) -> Callable[[Callable[..., Any]], Any]:
    """Registers how a call is typed, and the instructions that it becomes."""
    type_callable(function)(lambda context: typer)
    return lower_builtin(function, *arguments)  # type: ignore[no-any-return]


def _integers(context: Any, builder: Any, signature: Any, values: Any) -> list[Any]:
    return [
        context.cast(builder, value, kind, types.int64)
        for value, kind in zip(values, signature.args, strict=True)
        if isinstance(kind, types.Integer)
    ]


@_defines(primitives.lowest_bit, lambda number: types.int64, types.Integer)
def _lowest_bit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return builder.cttz(*_integers(context, builder, signature, values), cgutils.true_bit)


@_defines(primitives.wrapped_product, lambda a, b: types.int64, types.Integer, types.Integer)
def _wrapped_product(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    product = builder.mul(*_integers(context, builder, signature, values))
    return builder.and_(product, _INT((1 << 63) - 1))


@_defines(primitives.copy, lambda a, b: types.none if a == b else None, types.Record, types.Record)
def _copy(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    cgutils.raw_memcpy(builder, *values, _INT(1), signature.args[0].size)
    return context.get_dummy_value()


def _row(context: Any, builder: Any, signature: Any, values: Any) -> tuple[Any, Any]:
    matrix = signature.args[0]
    row = ir.VectorType(_FLOAT, matrix.shape[1])
    first = context.make_array(matrix)(context, builder, values[0]).data
    index = _integers(context, builder, signature, values)
    return builder.gep(builder.bitcast(first, row.as_pointer()), index), row


@_defines(primitives.load, lambda rows, row: _Vector(rows.shape[1]), types.Array, types.Integer)
def _load(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    pointer, row = _row(context, builder, signature, values)
    return builder.load(pointer, align=4, typ=row)


@_defines(primitives.store, lambda rows, row, new: types.none, types.Array, types.Integer, _Vector)
def _store(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    builder.store(values[2], _row(context, builder, signature, values)[0], align=4)
    return context.get_dummy_value()


def _positive(builder: Any, vector: Any) -> Any:
    return builder.fcmp_ordered(">", vector, vector.type(None))


@_defines(primitives.where_positive, lambda test, values: values, _Vector, _Vector)
def _where_positive(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    test, kept = values
    return builder.select(_positive(builder, test), kept, kept.type(None))


@_defines(primitives.positive_lanes, lambda vector, word: types.int64, _Vector, types.Integer)
def _positive_lanes(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    words = ir.VectorType(ir.IntType(WORD), signature.args[0].lanes // WORD)
    bits = builder.bitcast(_positive(builder, values[0]), words)
    word = builder.extract_element(bits, *_integers(context, builder, signature, values))
    return builder.zext(word, _INT)


def _shuffled(builder: Any, vector: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(ir.IntType(32), len(lanes))(lanes))


@_defines(primitives.dot, lambda first, second: types.float32, _Vector, _Vector)
def _dot(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    sums = builder.fmul(*values)
    while half := sums.type.count // 2:
        low, high = (_shuffled(builder, sums, list(range(at, at + half))) for at in (0, half))
        sums = builder.fadd(low, high)
    return builder.extract_element(sums, _INT(0))


def _type_arithmetic(first: Any, second: Any) -> Any:
    return first if isinstance(first, _Vector) else None


@_defines(operator.add, _type_arithmetic, _Vector, _Vector)
def _add(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return builder.fadd(*values, flags=_FUSED)


@_defines(operator.mul, _type_arithmetic, _Vector, types.Float)
def _scale(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    vector, factor = values
    factor = context.cast(builder, factor, signature.args[1], types.float32)
    first_lane = builder.insert_element(vector.type(None), factor, _INT(0))
    factors = _shuffled(builder, first_lane, [0] * vector.type.count)
    return builder.fmul(vector, factors, flags=_FUSED)

"""The data that kernels work on, declared once and held in either of two forms.

`Thing()` is a Python object, quick for the interpreter. `Thing.flat()` is one block of
memory with the same fields, which compiled code gets as a bare pointer.
"""

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from inspect import get_annotations
from typing import Any, ClassVar, NamedTuple, Self, cast

import numpy as np

_SCALARS = {int: np.int64, float: np.float32, bool: np.bool_}
_CACHE_LINE = 64


class _Array(NamedTuple):
    item: Any
    shape: tuple[int, ...]


def array(item: Any, *shape: int) -> Any:
    """Declares a field that holds NumPy numbers, or `Struct`s, in a fixed shape."""
    return _Array(item, shape)


class Struct:
    dtype: ClassVar[np.dtype[Any]]
    _blanks: ClassVar[dict[str, Callable[[], object]]]
    _alignment: ClassVar[int]

    def __init_subclass__(cls) -> None:
        fields, end = {}, 0
        cls._blanks, cls._alignment = {}, 1
        for name, annotation in get_annotations(cls).items():
            if hasattr(np.record, name):
                raise TypeError(f"NumPy's own {name} would hide the field of {cls.__name__}")
            item, shape = vars(cls).get(name, (annotation, ()))
            if issubclass(item, Struct):
                dtype, alignment, blank = item.dtype, item._alignment, partial(_blank, item, shape)
            elif item is np.float32:
                dtype, blank = np.dtype(item), partial(np.zeros, shape, item)
                alignment = _CACHE_LINE if len(shape) > 1 else dtype.alignment
            else:
                dtype = np.dtype(_SCALARS.get(item, item))
                alignment, blank = dtype.alignment, partial(_blank, int if shape else item, shape)
            offset = end + -end % alignment
            fields[name] = np.dtype((dtype, shape)), offset
            end = offset + fields[name][0].itemsize
            cls._blanks[name], cls._alignment = blank, max(cls._alignment, alignment)
        formats, offsets = zip(*fields.values(), strict=True)
        layout: Any = {"names": list(fields), "formats": formats, "offsets": offsets}
        layout["itemsize"] = end + -end % cls._alignment
        cls.dtype = np.dtype((np.record, np.dtype(layout)))

    def __init__(self, **fields: object) -> None:
        for name, blank in self._blanks.items():
            setattr(self, name, fields.pop(name) if name in fields else blank())
        if fields:
            raise TypeError(f"{type(self).__name__} has no {', '.join(fields)}")

    @classmethod
    def flat(cls) -> Self:
        """A zeroed record that begins on a cache line."""
        memory = np.zeros(cls.dtype.itemsize + _CACHE_LINE, np.uint8)
        start = -memory.ctypes.data % _CACHE_LINE
        return cast(Self, memory[start : start + cls.dtype.itemsize].view(cls.dtype)[0])

    def flattened(self) -> Self:
        record = self.flat()
        fill(record, self)
        return record


def fill(record: Any, source: Any) -> None:
    """Copies a plain struct into one of either form. A list may be shorter than its field."""
    if isinstance(record, Struct):
        vars(record).update(deepcopy(vars(source)))
        return
    for name, value in vars(source).items():
        if isinstance(value, Struct):
            fill(record[name], value)
        elif not isinstance(value, list | np.ndarray):
            record[name] = value
        elif record[name].dtype.names:
            for index, item in enumerate(value):
                fill(record[name][index], item)
        else:
            record[name][: len(value)] = value


def _blank(item: Callable[[], object], shape: tuple[int, ...]) -> object:
    return [_blank(item, shape[1:]) for _ in range(shape[0])] if shape else item()

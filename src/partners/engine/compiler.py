"""Turns a kernel into machine code. Importing this module loads Numba."""

from collections.abc import Callable
from inspect import get_annotations
from threading import Lock
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable

import partners.engine.intrinsics  # noqa: F401  (registers them)
from partners.engine.cache import slot_for
from partners.engine.kernel import KERNELS
from partners.engine.structs import Struct

_F = TypeVar("_F", bound=Callable[..., Any])

# Without Numba's runtime a kernel that tried to allocate would not compile.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_SCALARS = {int: numba.int64, float: numba.float64, bool: numba.boolean}

_lock = Lock()
_registered: set[Callable[..., Any]] = set()
_compiled: dict[Callable[..., Any], Any] = {}


def compiled(function: _F) -> _F:
    """The kernel as machine code, which takes flat structs and releases the GIL.

    The first call waits for the compiler, or for another process that is already at it.
    """
    if function not in _compiled:
        with _lock:
            if function not in _compiled:
                _compiled[function] = _compile(function)
    return cast(_F, _compiled[function])


def _compile(function: Callable[..., Any]) -> Any:
    for callee in KERNELS.keys() - _registered:
        register_jitable(forceinline=KERNELS[callee], **_OPTIONS)(callee)
        _registered.add(callee)
    slot = slot_for(function)
    # The setting is read here, once. The rest of the program keeps its own.
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(slot.folder)
    try:
        dispatcher = numba.njit(cache=True, nogil=True, **_OPTIONS)(function)
    finally:
        numba.config.CACHE_DIR = theirs
    with slot.lock:
        dispatcher.compile(_signature(function))
        slot.mark_ready()
    dispatcher.disable_compile()
    return dispatcher


def _signature(function: Callable[..., Any]) -> tuple[Any, ...]:
    kinds = (kind for name, kind in get_annotations(function).items() if name != "return")
    return tuple(
        numba.from_dtype(kind.dtype) if issubclass(kind, Struct) else _SCALARS[kind]
        for kind in kinds
    )

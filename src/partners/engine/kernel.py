"""Marks the functions that compiled code may call, without loading the compiler."""

from collections.abc import Callable
from typing import Any, TypeVar

_F = TypeVar("_F", bound=Callable[..., Any])

KERNELS: dict[Callable[..., Any], bool] = {}
"""Each kernel, and whether it is compiled into its callers."""


def kernel(function: _F) -> _F:
    KERNELS[function] = False
    return function


def inlined(function: _F) -> _F:
    """A kernel so small, or called from so few places, that a call would cost more."""
    KERNELS[function] = True
    return function

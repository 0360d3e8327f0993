"""Whole numbers from callers, who may bring NumPy's as well as Python's."""

from operator import index
from typing import SupportsIndex

from partners.rules.errors import PartnersError, quoted


def integer(what: str, value: object, least: int | None = None, most: int | None = None) -> int:
    """`value` as Python's own `int`. A `most` needs a `least`."""
    try:
        if isinstance(value, bool) or not isinstance(value, SupportsIndex):
            raise TypeError
        number = index(value)
    except TypeError:
        raise PartnersError(f"{what} must be a whole number, not {quoted(value)}") from None
    if (least is not None and number < least) or (most is not None and number > most):
        allowed = f"at least {least}" if most is None else f"{least} to {most}"
        raise PartnersError(f"{what} must be {allowed}, not {quoted(number)}")
    return number

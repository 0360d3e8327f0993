"""What can go wrong: text that cannot be read, and moves that are not legal."""

import reprlib
from collections.abc import Iterable

from partners.rules.refusals import Refusal

_LONGEST_QUOTE = 40


class PartnersError(ValueError):
    """Bad input of any kind. The message names the cause."""


class NotationError(PartnersError):
    """Text that is not a board, a move, a card or another name that the game knows."""


class ImpossibleBoardError(NotationError):
    """A board that no game can reach."""


class IllegalMoveError(PartnersError):
    """A move that can be read but not played. `refusal` says why."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


def quoted(text: object) -> str:
    """Somebody's text, fit for a one-line message."""
    shown = text if isinstance(text, str) else reprlib.repr(text)
    return repr(shown if len(shown) <= _LONGEST_QUOTE else shown[:_LONGEST_QUOTE] + "…")


def unknown(kind: str, name: object, valid: Iterable[str]) -> NotationError:
    return NotationError(f"unknown {kind} {quoted(name)}; choose from {', '.join(valid)}")

"""What is wrong with a record, and where."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum, auto

from partners.rules import PartnersError


class Fault(StrEnum):
    """The kinds of fault, for a page that words them in its own language."""

    NOT_TEXT = auto()
    MIXED_ENCODINGS = auto()
    TOO_LONG = auto()
    NO_GAME = auto()
    CUT_OFF = auto()
    OUTSIDE_GAME = auto()
    NEWER_FORMAT = auto()
    BAD_TAG = auto()
    BAD_LINE = auto()
    BAD_DEAL = auto()
    BAD_MOVE = auto()
    WRONG_RESULT = auto()


class RecordError(PartnersError):
    """A record that cannot be read or replayed. `line` counts from 1."""

    def __init__(self, line: int, reason: str, kind: Fault = Fault.BAD_LINE) -> None:
        super().__init__(line, reason)
        self.line = line
        self.reason = reason
        self.kind = kind

    def __str__(self) -> str:
        return f"line {self.line}: {self.reason}"


@contextmanager
def blame(line: int, kind: Fault) -> Iterator[None]:
    """Gives this line and kind to an error that has none yet, and keeps its first cause."""
    try:
        yield
    except RecordError:
        raise
    except PartnersError as error:
        raise RecordError(line, str(error), kind) from (error.__cause__ or error)

"""What is wrong with a record, and where."""

from partners.rules import PartnersError


class RecordError(PartnersError):
    """A record that cannot be read or replayed. `line` counts from 1."""

    def __init__(self, line: int, reason: str) -> None:
        super().__init__(line, reason)
        self.line = line
        self.reason = reason

    def __str__(self) -> str:
        return f"line {self.line}: {self.reason}"

import io
import sys
from typing import NamedTuple

import pytest

from partners.cli import run


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    def refused(self, cause):
        """Bad input exits with status 2 and one line that names the cause."""
        return self.status == 2 and self.err.count("\n") == 1 and cause in self.err


@pytest.fixture
def partners(capsys, monkeypatch):
    """Runs a command line in this process."""

    def command(*args, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), "utf-8"))
        return Ran(run([str(arg) for arg in args]), *capsys.readouterr())

    return command

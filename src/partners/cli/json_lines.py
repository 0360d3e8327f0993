"""Answers each line of JSON on standard input with one line, at once."""

import json
import sys
from collections.abc import Callable, Iterator, Mapping
from typing import BinaryIO

from partners.rules import NotationError, PartnersError

LONGEST_LINE = 1 << 20


def answer_lines(answer: Callable[[object], Mapping[str, object]]) -> None:
    """A line that is bad in any way gets `{"error": TEXT}`, and the next is read."""
    for line in _lines(sys.stdin.buffer):
        try:
            reply = answer(_parsed(line))
        except PartnersError as error:
            reply = {"error": str(error)}
        print(json.dumps(reply), flush=True)


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """The end of an oversized line is passed over, so that it takes no memory."""
    while line := stream.readline(LONGEST_LINE + 1):
        yield line
        while len(line) > LONGEST_LINE and not line.endswith(b"\n"):
            line = stream.readline(LONGEST_LINE + 1)


def _parsed(line: bytes) -> object:
    if len(line) > LONGEST_LINE:
        raise NotationError(f"the line is longer than {LONGEST_LINE:,} bytes")
    try:
        return json.loads(line.decode("utf-8-sig"))
    except RecursionError:
        raise NotationError("the line is nested too deeply") from None
    except ValueError as error:
        raise NotationError(f"the line is not JSON: {error}") from None

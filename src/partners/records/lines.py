"""Turns a file, however it was saved, into numbered lines, a little at a time."""

import codecs
import re
from collections.abc import Iterator
from io import IncrementalNewlineDecoder
from typing import IO, NamedTuple

from partners.records.errors import Fault, RecordError

LONGEST_LINE = 4096
_CHUNK = 1 << 16
_HEAD = 128
_NOT_UTF_8 = re.compile("[\udc80-\udcff]")
_OTHER_SURROGATES = re.compile("[\ud800-\udc7f\udd00-\udfff]")
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")


class Line(NamedTuple):
    number: int
    text: str
    ended: bool
    """False for a last line that no line break follows."""


def read_lines(file: IO[bytes] | IO[str]) -> Iterator[Line]:
    number, rest = 0, ""
    for chunk in _text_chunks(file):
        *whole, rest = (rest + chunk).split("\n")
        for text in whole:
            number += 1
            yield _line(number, text, ended=True)
        _check(number + 1, rest)
    if rest:
        yield _line(number + 1, rest, ended=False)


def _text_chunks(file: IO[bytes] | IO[str]) -> Iterator[str]:
    chunk = file.read(_CHUNK)
    decoder = IncrementalNewlineDecoder(
        _decoder_for(chunk) if isinstance(chunk, bytes) else None, translate=True
    )
    while chunk:
        yield decoder.decode(chunk)
        chunk = file.read(_CHUNK)
    yield decoder.decode(chunk, final=True)


def _decoder_for(head: bytes) -> codecs.IncrementalDecoder:
    if head.startswith(_DOCUMENTS):
        raise RecordError(
            1, "this is a document or an archive; save the game as plain text", Fault.NOT_TEXT
        )
    encoding = next((name for marks, name in _MARKS if head.startswith(marks)), None)
    head = head[:_HEAD]  # What was appended later must not decide.
    if encoding is None and head.count(0) > len(head) // 4:
        # UTF-16 without its mark: every other byte of Latin text is zero.
        encoding = "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    if encoding is None:
        return codecs.getincrementaldecoder("utf-8")("surrogateescape")
    return codecs.getincrementaldecoder(encoding)("replace")


def _line(number: int, text: str, ended: bool) -> Line:
    _check(number, text)
    if _NOT_UTF_8.search(text):
        # A name may hold bytes that are also valid UTF-8, so the whole line is read again.
        raw = _OTHER_SURROGATES.sub("?", text).encode(errors="surrogateescape")
        text = raw.decode("windows-1252", "replace")
    # Files that were joined end to end have a byte-order mark before each game.
    return Line(number, text.strip().strip("\ufeff\u200b").strip(), ended)


def _check(number: int, text: str) -> None:
    if "\0" in text or (not text.isascii() and _hides_a_game(text)):
        reason = (
            "this line is not text in the encoding that the file began with; "
            "if files were joined, save each as UTF-8 first"
        )
        raise RecordError(number, reason, Fault.MIXED_ENCODINGS)
    if len(text) > LONGEST_LINE:
        reason = f"the line is longer than {LONGEST_LINE:,} characters"
        raise RecordError(number, reason, Fault.TOO_LONG)


def _hides_a_game(text: str) -> bool:
    """Read in the wrong encoding, a game becomes one line that would pass for a note."""
    if text.startswith("["):
        return False
    if "\ufffd" * 8 in text:
        return True
    raw = (text.encode(encoding, "ignore") for encoding in ("utf-16-le", "utf-16-be"))
    return "holds" not in text and any(b"holds" in data.replace(b"\0", b"") for data in raw)

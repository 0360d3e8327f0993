"""The lines at the head of a record, such as `[Red "Anna"]`."""

import re

from partners.rules import EDITIONS, NotationError
from partners.rules.errors import quoted

FORMATS = ("1", "2")
LONGEST_VALUE = 400
MOST_TAGS = 100
SEAT_TAGS = {seat.capitalize() for edition in EDITIONS.values() for seat in edition.seats}
GAME_TAGS = {"Partners", "Edition", "Rules", "Board", "Secret"}

_NAME = "[A-Za-z][A-Za-z0-9_-]{0,39}"
_QUOTE = "[\"'“”„‘’«»]"
_OPENING = rf'\[\s*({_NAME})(?>\s*[:=]\s*|\s+|(?="))'
_TYPED_VALUE = rf'(?:(?!{_QUOTE}\s*[][]|\]\s*\[)[^"])*'
"""Stops where a tag seems to end, so that one value cannot swallow the next tag."""
_TAG = re.compile(
    _OPENING
    + r'(?:"((?:[^"\\]|\\.)*)"\s*'  # As we write it,
    + rf"|{_QUOTE}({_TYPED_VALUE}){_QUOTE}\s*"  # with a word processor's quotation marks,
    + rf"|({_TYPED_VALUE}))\]"  # or with none.
)
PIECE_OF_A_TAG = re.compile(rf"{_OPENING}{_QUOTE}|{_QUOTE}\s*\]|^\[[^]]*$")
_ESCAPE = re.compile(r'\\(?:(["\\])|[uU]\{([0-9a-fA-F]{1,6})\})')


def tag_name(name: str) -> str:
    if not re.fullmatch(_NAME, name):
        raise NotationError(f"{quoted(name)} cannot name a tag; use one word of letters and digits")
    return name.capitalize()


def tag_value(name: str, value: str) -> str:
    if len(value) > LONGEST_VALUE:
        raise NotationError(f"the value of {name} is longer than {LONGEST_VALUE} characters")
    return value


def printable(text: str) -> str:
    """Somebody's text with no line break, and nothing that a terminal would obey."""
    return "".join(char if char.isprintable() else f"\\u{{{ord(char):x}}}" for char in text)


def write_tag(name: str, value: str) -> str:
    escaped = printable(value.replace("\\", "\\\\").replace('"', '\\"'))
    return f'[{name} "{escaped}"]'


def read_tags(line: str) -> list[tuple[str, str]]:
    """The names and values on a line of tags. None at all, unless that is the whole line."""
    tags = []
    while line and not line.startswith("#"):
        match = _TAG.match(line)
        if not match:
            return []
        name, value = tag_name(match[1]), match[2] or match[3] or (match[4] or "").strip()
        tags.append((name, tag_value(name, _ESCAPE.sub(_unescaped, value))))
        line = line[match.end() :].lstrip()
    return tags


def _unescaped(match: re.Match[str]) -> str:
    if match[1]:
        return match[1]
    code = int(match[2], 16)
    return "\ufffd" if code > 0x10FFFF or 0xD800 <= code <= 0xDFFF else chr(code)

"""The lines at the head of a record, such as `[Red "Anna"]`."""

import re

from partners.rules import EDITIONS, NotationError
from partners.rules.errors import quoted

FORMAT = 1
LONGEST_VALUE = 400
MOST_TAGS = 100
SEAT_TAGS = {seat.capitalize() for edition in EDITIONS.values() for seat in edition.seats}
GAME_TAGS = {"Partners", "Edition", "Rules", "Board", "Secret"}

_NAME = "[A-Za-z][A-Za-z0-9_-]{0,39}"
_TAG = re.compile(rf"\[\s*({_NAME})[\s:=](.*)\]")
_QUOTES = "\"'“”„‘’«»"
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


def read_tag(line: str) -> tuple[str, str] | None:
    match = _TAG.fullmatch(line)
    if not match:
        return None
    name, value = tag_name(match[1]), match[2].strip()
    if len(value) > 1 and value[0] in _QUOTES and value[-1] in _QUOTES:
        value = value[1:-1]
    return name, tag_value(name, _ESCAPE.sub(_unescaped, value))


def _unescaped(match: re.Match[str]) -> str:
    if match[1]:
        return match[1]
    code = int(match[2], 16)
    return "\ufffd" if code > 0x10FFFF or 0xD800 <= code <= 0xDFFF else chr(code)

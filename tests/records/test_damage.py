"""After any small damage a file reads as the same games, or an error names a line.

A record has no checksum, so damage can also spell another valid file: another name, or another
legal move. Then the file must say so, as plainly as if it had been written that way.

For a longer run: `python -m tests.records.test_damage CASES`.
"""

import random
import re
import sys
from collections import Counter

import pytest

from partners import RecordError, read_records
from partners.records.secret import stray_deals
from tests.records.samples import SAMPLE, SAMPLE_2

TEXT = SAMPLE_2.read_text("utf-8") + SAMPLE.read_text("utf-8")
GAMES = list(read_records(TEXT.encode()))
LINES = TEXT.splitlines(keepends=True)
TELLING = '[]"#\\ \n\r\0:()-+/0123456789'


def damaged(chance, encoding):
    """Bytes are lost, added or changed; or a line is lost, doubled, moved or joined to the next."""
    if chance.random() < 0.2:
        lines, at = list(LINES), chance.randrange(len(LINES))
        line = lines.pop(at)
        other = chance.randrange(len(LINES))
        place, text = chance.choice([(at, ""), (at, line * 2), (other, line), (at, line[:-1])])
        return "".join([*lines[:place], text, *lines[place:]]).encode(encoding)
    data = TEXT.encode(encoding)
    at, lost = chance.randrange(len(data)), chance.choice([0, 1, 1, 2, 5])
    added = chance.choice([b"", chance.randbytes(1), chance.choice(TELLING).encode()])
    return data[:at] + added + data[at + lost :]


def content(text):
    """The words, but for comments, the format, and the numbers of turns and deals."""
    text = re.sub(r"(?m)^(\[.*\])|#.*", r"\1", text.replace("\r", "\n").lower())
    text = re.sub(r"(?m)^[^a-z\[\n]*(?=[a-z])|(?<=deal) *\d+|partners.*|\\u\{\w+\}", "", text)
    return Counter(re.findall("[a-z]+|[0-9]+", text))


def outcome(data, encoding):
    try:
        games = list(read_records(data))
    except RecordError as error:
        return "names a line" if 1 <= error.line <= len(LINES) + 2 else pytest.fail(str(error))
    if games == GAMES:
        return "the same games"
    assert len(games) == len(GAMES)
    written = "".join(map(str, games))
    assert list(read_records(written.encode())) == games
    if [record.game for record in games] == [record.game for record in GAMES]:
        return "the same games, with another tag"
    if any(stray_deals(record.game) for record in games):
        return "fails the check of its secret"
    read, said = content(written), content(data.decode(encoding, "ignore"))
    assert (read - content(TEXT)) - said == Counter(), "it was read as what it does not say"
    assert (content(TEXT) - read) - (content(TEXT) - said) == Counter(), "a part was passed over"
    return "says another game"


def outcomes(cases, encoding):
    chance = random.Random(encoding)
    return Counter(outcome(damaged(chance, encoding), encoding) for _ in range(cases))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_no_damage_is_passed_over(encoding):
    found = outcomes(300, encoding)
    assert found["names a line"] > 200
    assert found["the same games"] > 10


if __name__ == "__main__":
    for name in ("utf-8", "utf-16"):
        print(name, dict(outcomes(int(sys.argv[1]) // 2, name)))

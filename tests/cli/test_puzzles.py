import json

import pytest

from partners import read_view


def test_the_shipped_ones_are_printed_as_a_bot_reads_them(partners):
    lines = partners("puzzles", "--shipped", "--json").out.splitlines()
    assert len(lines) >= 1000
    for fields in map(json.loads, lines[::100]):
        assert read_view(fields["view"]).to_json() == fields["view"]
        assert set(fields["answers"]) < {move["move"] for move in fields["view"]["legal"]}
        assert fields["id"].isalnum()
        assert fields["themes"]


def test_a_run_repeats_goes_on_when_stopped_and_can_be_relabelled(partners, tmp_path):
    path, options = tmp_path / "set.jsonl", ("--count", 2, "--seed", 4)
    printed = partners("puzzles", *options).out
    assert printed.count("\n") == 2
    assert partners("puzzles", *options, "--out", path).out == printed
    whole = path.read_text()
    first = whole.splitlines(keepends=True)[0]

    path.write_text(first)
    assert partners("puzzles", "--out", path).refused("begun with --count 2 --seed 4")
    assert partners("puzzles", *options, "--out", path).out == printed
    assert path.read_text() == whole

    path.write_text(json.dumps(json.loads(first) | {"themes": [], "difficulty": 0}) + "\n")
    assert partners("puzzles", "--relabel", path).status == 0
    assert path.read_text() == first


@pytest.mark.parametrize("option", ["--out", "--relabel"])
@pytest.mark.parametrize("content", [b"Dear diary\n", b"[]\n", b'{"view": {}}\n', b"\x1f\x8b\x08"])
def test_a_file_of_something_else_is_left_alone(partners, tmp_path, option, content):
    path = tmp_path / "notes"
    path.write_bytes(content)
    assert partners("puzzles", option, path).refused("is not a puzzle")
    assert path.read_bytes() == content


def test_options_that_cannot_be_met_are_refused(partners, tmp_path):
    assert partners("puzzles", "--shipped", "--seed", 0).refused("by itself")
    assert partners("puzzles", "--count", 0).refused("--count")
    assert partners("puzzles", "--out", tmp_path).refused("must name a file")
    assert partners("puzzles", "--relabel", tmp_path / "none").refused("No such file")

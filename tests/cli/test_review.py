import json

import pytest

from partners.records import Record
from tests.coach.samples import missed_win_text, opening_moves


@pytest.fixture
def games(tmp_path):
    file = tmp_path / "games.txt"
    text = missed_win_text(red="Þóra \x1b[31m") + str(Record(opening_moves(4, "duo")))
    file.write_text(text, "utf-16")
    return file


def test_the_costliest_errors_are_told_with_the_better_move(partners, games):
    status, out, _ = partners("review", games)
    assert status == 0
    assert "Turn 1, red: blunder" in out
    assert "better  2 b13+2 (100.0%): wins the game" in out
    assert "Not counted: red: 0 hinted, 1 taken back" in out
    assert "Game 2, duo" in out
    assert "Þóra" in out
    assert "\x1b" not in out


def test_errors_can_be_listed_for_one_seat(partners, games):
    assert "red: blunder" not in partners("review", games, "--game", 1, "--seat", "Yellow").out
    assert partners("review", games, "--seat", "pink").refused("choose from red, yellow")


def test_json_is_a_line_a_game_with_every_step(partners):
    status, out, _ = partners("review", "-", "--json", stdin=missed_win_text() * 2)
    first, second = map(json.loads, out.splitlines())
    assert (status, first["game"], second["game"]) == (0, 1, 2)
    assert first["winners"] == ["yellow", "blue"]
    assert first["players"][0]["name"] == "Anna"
    assert first["players"][0]["grades"]["blunder"] >= 1
    kinds = ["deal", *["give"] * 4, "play", "take_back", "play", "play"]
    assert [step["kind"] for step in first["steps"]] == kinds
    assert first["steps"][7]["better"]["reasons"] == [{"topic": "wins", "helps": True}]


def test_a_bad_line_is_named(partners):
    text = missed_win_text().replace("10 b13+10", "10 b13+9")
    line = text.splitlines().index("1. red: 10 b13+9") + 1
    assert partners("review", "-", stdin=text).refused(f"line {line}: ")

import json
from dataclasses import replace

import pytest

from partners import Game, Record, TakenBack
from tests.games import around_deal, played_out, whole_game
from tests.records.samples import SAMPLE


@pytest.fixture
def two_games(tmp_path):
    file = tmp_path / "games.txt"
    file.write_text(SAMPLE.read_text("utf-8") + str(Record(whole_game("duo"))), "utf-8")
    return file


def test_a_game_is_shown_move_by_move(partners):
    ran = partners("replay", SAMPLE, "--game", 1)
    assert ran.status == 0
    for line in (
        "Game 1, classic, no-bounce, red Þóra, yellow Søren, green Anna, blue hard bot",
        "blue holds 3 12 9 start/13",
        "1. yellow: 7x1 y0+5 g2+2 (to y5, captures red; to g4)",
        "(to b5) (stand-in)",
        "Taken back to turn 4.",
        "Time is up.",
        "Yellow and blue win on time.",
        "Every deal follows from the secret",
    ):
        assert line in ran.out


def test_boards_after_every_turn(partners):
    counts = [partners("replay", SAMPLE, *flag).out.count("waiting") for flag in ([], ["--boards"])]
    assert counts[1] - counts[0] >= 10


def test_a_summary_has_a_line_for_each_game(partners, two_games):
    lines = partners("replay", two_games, "--summary").out.splitlines()
    assert lines[0].endswith("blue hard bot: yellow and blue win on time")
    assert lines[1:] == [f"Game 2, duo: {whole_game('duo').winners[0]} wins"]


def test_json_has_a_line_for_each_game(partners, two_games):
    first, second = map(json.loads, partners("replay", two_games, "--json").out.splitlines())
    assert (first["players"]["red"], first["winners"]) == ("Þóra", ["yellow", "blue"])
    assert first["moves"][0] == {
        "seat": "red",
        "hand": ["start/8", "-4", "swap", "9"],
        "move": "give start/8",
        "card": "start/8",
        "board": first["start"],
    }
    assert (second["shuffle_checks"], second["board"]) == (True, str(whole_game("duo").board))


def test_a_secret_that_did_not_deal_the_cards_is_shown_up(partners):
    text = str(Record(replace(Game.new(seed=1), secret="0" * 64)))
    assert "Deal 1 does not follow from the secret" in partners("replay", "-", stdin=text).out


def test_a_changed_secret_fails_every_deal_but_a_take_back_none(partners):
    game = played_out(around_deal(Game.new(seed=1, deals=6), 4)[1].after(TakenBack(1)))
    assert "Every deal follows" in partners("replay", "-", stdin=str(Record(game))).out
    changed = str(Record(replace(game, secret="0" * 64)))
    assert "Deals 1, 2, 3 and 3 more do not follow" in partners("replay", "-", stdin=changed).out


def test_a_name_cannot_steer_the_terminal(partners):
    text = str(Record(Game.new(seed=1), {"red": "\x1b[2J[bold]:smile:"}, {"Note": "a\nb"}))
    out = partners("replay", "-", stdin=text).out
    assert "red \\u{1b}[2J[bold]:smile:\nNote: a\\u{a}b\n" in out


def test_a_bad_game_is_refused_after_the_good_ones(partners, two_games):
    lines = two_games.read_text("utf-8").splitlines()[:-5]
    two_games.write_text("\n".join(lines) + "\n", "utf-8")
    ran = partners("replay", two_games, "--summary")
    assert ran.refused(f"games.txt, line {len(lines)}: the file is cut off")
    assert ran.out.startswith("Game 1")


def test_a_game_that_is_not_there(partners, two_games):
    assert partners("replay", two_games, "--game", 3).refused("there is no game 3")
    assert partners("replay", two_games.parent).refused(two_games.parent.name)

import json
import shlex
import sys

import pytest

from partners.records import read_records

PYTHON = f"cmd:{shlex.quote(sys.executable)}"
FIRST_MOVE = """
import json, sys
for line in sys.stdin:
    print(json.dumps({"move": json.loads(line)["legal"][0]["move"]}), flush=True)
"""


def program(source):
    return f"{PYTHON} -c {shlex.quote(source)}"


def test_a_match_as_text_and_as_json(partners):
    match = ("arena", "hard", "random", "--games", 10, "--seed", 4)
    score = json.loads(partners(*match, "--json").out)
    assert (score["games"], score["wins"]) == (10, 10)
    assert 1000 < score["turns"] < 10_000
    assert "won 10 of 10 games: 100.0% (95% interval 72.2% to 100.0%)" in partners(*match).out


def test_records_name_the_players_and_agree_with_the_score(partners, tmp_path):
    options = ("--games", 3, "--edition", "plus", "--rule", "no-bounce", "--json")
    ran = partners("arena", "hard+easy", "greedy", *options, "--records", tmp_path / "games.txt")
    records = list(read_records(tmp_path / "games.txt"))
    assert len(records) == 3
    wins = sum(record.players[record.game.winners[0]] != "greedy" for record in records)
    assert wins == json.loads(ran.out)["wins"]


def test_short_games_from_a_board_are_recorded_as_such(partners, tmp_path):
    options = ("--games", 2, "--deals", 2, "--board", "r5/-/-/b3", "--records", tmp_path / "g.txt")
    assert partners("arena", "club", program(FIRST_MOVE), *options).status == 0
    records = list(read_records(tmp_path / "g.txt"))
    assert [(r.game.deals, str(r.game.start), r.players["red"], r.game.over) for r in records] == [
        (2, "r5/-/-/b3", "club", True)
    ] * 2


def test_programs_play_and_a_seed_deals_them_the_same_cards(partners):
    options = ("--games", 2, "--edition", "duo", "--json")
    inside = partners("arena", "hard", program(FIRST_MOVE), *options)
    outside = partners("arena", f"{PYTHON} -m partners bot hard", program(FIRST_MOVE), *options)
    assert inside.status == 0
    assert json.loads(inside.out)["wins"] == json.loads(outside.out)["wins"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("raise SystemExit('out of ideas')", "exited with status 1 before it answered: 'out of"),
        ("input(); print('hello')", "answered 'hello' instead of"),
        ("""input(); print('{"error": "lost"}')""", "answered with an error: 'lost'"),
        ("""input(); print('{"move": "5 r1+5"}')""", "played '5 r1+5' as red"),
        ("input(); print('x' * 3_000_000)", "instead of"),
    ],
)
def test_a_program_that_misbehaves_is_named(partners, source, cause):
    assert partners("arena", program(source), "greedy", "--games", 1).refused(cause)


def test_a_program_that_hangs(partners):
    sleeper = program("import time; time.sleep(600)")
    assert partners("arena", "greedy", sleeper, "--timeout", 0.2).refused("no answer in 0.2 s")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["hard", "wizard"], "unknown level 'wizard'"),
        (["hard+easy+easy", "hard"], "is 3 players, but a team in classic has 2"),
        (["cmd:", "hard"], "put a command after cmd:"),
        (["cmd:./no-such-program", "hard"], "could not be started"),
        (["cmd:'open", "hard"], "could not be started"),
        (["hard", "hard", "--games", 0], "--games"),
        (["hard", "hard", "--deals", 61], "--deals"),
        (["hard", "hard", "--board", "h1,h2,h3,h4/-/h1,h2,h3,h4/-"], "already won"),
        (["hard", "hard", "--edition", "trio"], "choose from classic"),
    ],
)
def test_bad_arguments(partners, arguments, cause):
    assert partners("arena", *arguments).refused(cause)

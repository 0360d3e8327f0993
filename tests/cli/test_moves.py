import json
from pathlib import Path

import pytest

GOOD = '{"board": "r0/-/-/-", "turn": "red", "card": "5"}'
ANSWER = {"moves": [{"move": "5 r0+5", "card": "5", "board": "r5/-/-/-"}]}


def test_each_move_is_listed_with_its_board(partners):
    ran = partners("moves", "r3/-/-/-", "--turn", "red", "--card", "start/8")
    assert ran == (0, "start/8 r0    r0,r3/-/-/-\nstart/8 r3+8  r11/-/-/-\n", "")


@pytest.mark.parametrize("at", [0, 2, 5])
def test_a_board_and_a_card_may_begin_with_a_dash(partners, at):
    args = ["--turn", "yellow", "--card", "-4", "--json"]
    args.insert(at, "-/y5,h1/-/-")
    assert json.loads(partners("moves", *args).out) == {
        "moves": [{"move": "-4 y5-4", "card": "-4", "board": "-/y1,h1/-/-"}]
    }


def test_editions_and_house_rules(partners):
    args = ["moves", "d10/-/-/-", "--turn", "red", "--card", "7", "--edition", "duo"]
    assert partners(*args).out == "7 d10+7  d9/-/-/-\n"
    ran = partners(*args, "--rule", "championship", "--rule", "no-bounce")
    assert (ran.status, ran.out) == (0, "")
    assert ran.err == "No legal move: the pawn would bounce (house rule no-bounce).\n"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("r15/-/-/- --turn red --card 5", "no place 'r15'"),
        ("r1/r1/-/- --turn red --card 5", "both on r1"),
        ("r1/-/-/- --turn pink --card 5", "choose from red, yellow, green, blue"),
        ("r1/-/-/- --turn red --card 11", "unknown card '11'"),
        ("r1/-/-/- --turn red --card 5 --rule x", "choose from championship"),
        ("r1/-/-/- --turn red --card 5 --edition x", "choose from classic"),
        ("r1/-/-/- --turn red", "missing --card"),
        ("r1/-/-/- --batch", "drop BOARD"),
    ],
)
def test_bad_input(partners, line, cause):
    assert partners("moves", *line.split()).refused(cause)


def test_a_batch_answers_every_worked_position(partners):
    cases = (Path(__file__).parents[1] / "rules" / "rule-cases.jsonl").read_text().splitlines()
    answers = partners("moves", "--batch", stdin="\r\n".join(cases)).out.splitlines()
    for case, answer in zip(cases, answers, strict=True):
        boards = [move["board"] for move in json.loads(answer)["moves"]]
        assert sorted(boards) == sorted(json.loads(case)["boards"])


BAD_LINES = {
    "empty": (b"", "not JSON"),
    "cut off": (b'{"board": ', "not JSON"),
    "not UTF-8": (b"\xff\xfe", "not JSON"),
    "a list": (b"[]", "must be an object"),
    "no card": (b'{"board": "r0/-/-/-", "turn": "red"}', '"card" is missing'),
    "a number": (b'{"board": "r0/-/-/-", "turn": "red", "card": 5}', '"card" must be text'),
    "rules as text": (GOOD[:-1].encode() + b', "rules": "x"}', '"rules" must be a list'),
    "a list as a rule": (GOOD[:-1].encode() + b', "rules": [[]]}', "unknown house rule"),
    "a lone surrogate": (GOOD.replace("red", r"\ud800").encode(), "unknown seat"),
    "deep": (b"[" * 100_000, "nested too deeply"),
    "a long number": (b"9" * 5000, "not JSON"),
    "oversized": (b" " * 3_000_000, "longer than"),
}


@pytest.mark.parametrize("kind", BAD_LINES)
def test_a_bad_line_gets_an_error_and_the_batch_goes_on(partners, kind):
    line, cause = BAD_LINES[kind]
    ran = partners("moves", "--batch", stdin=line + b"\n" + GOOD.encode())
    error, answer = map(json.loads, ran.out.splitlines())
    assert cause in error["error"]
    assert (ran.status, answer) == (0, ANSWER)

"""The worked positions: each has a board, a seat and a card, and every board that it can leave."""

import json
from pathlib import Path

import pytest

from tests.rules.positions import boards_after

LINES = Path(__file__).with_name("rule-cases.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize(
    "case", [json.loads(line) for line in LINES], ids=lambda case: case["name"]
)
def test_worked_position(case):
    boards = boards_after(case["board"], case["turn"], case["card"], case["edition"], case["rules"])
    assert boards == set(case["boards"])

"""The script in docs/shuffle.md, run as a reader would run it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from partners.records import Record
from partners.rules import Dealt
from partners.rules.editions import EDITIONS
from partners.rules.shuffle import commitment
from tests.games import whole_game

PAGE = (Path(__file__).parents[1] / "docs" / "shuffle.md").read_text("utf-8")
(SCRIPT,) = re.findall(r"^```python\n(.*?)^```$", PAGE, re.MULTILINE | re.DOTALL)


@pytest.fixture
def check(tmp_path):
    def run(record, noted):
        (tmp_path / "check.py").write_text(SCRIPT, "utf-8")
        (tmp_path / "game.txt").write_text(record, "utf-8")
        # Without site-packages, so that it cannot lean on this project.
        command = [sys.executable, "-I", "-S", "check.py", "game.txt", noted]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        return done.returncode, (done.stdout + done.stderr).strip()

    return run


@pytest.mark.parametrize("edition", EDITIONS)
def test_it_accepts_an_honest_game(check, edition):
    game = whole_game(edition)
    deals = sum(isinstance(event, Dealt) for event in game.events)
    verdict = check(str(Record(game)), commitment(game.secret))
    assert verdict == (0, f"All {deals} deals follow from the secret.")


def test_it_finds_a_changed_secret_or_card(check):
    game = whole_game("classic")
    record = str(Record(game))
    assert check(record, "0" * 64) == (1, "The secret does not have that commitment.")
    last_hand = re.findall(r"^red holds .*$", record, re.MULTILINE)[-1]
    rigged = "red holds 2 2 2 2".join(record.rsplit(last_hand, 1))
    status, text = check(rigged, commitment(game.secret)[:12])
    assert (status, text.endswith("does not follow from the secret.")) == (1, True)

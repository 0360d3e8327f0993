"""`run.py` on a computer that is not like ours."""

import ast
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
AS_PYTHON_3_9 = (
    "import runpy, sys; sys.version_info = (3, 9, 6); runpy.run_path('run.py', run_name='__main__')"
)


@pytest.fixture
def checkout(tmp_path):
    for name in ("run.py", "pyproject.toml", "requirements.lock"):
        shutil.copy(ROOT / name, tmp_path)
    return tmp_path


def test_an_old_python_can_read_it():
    tree = ast.parse((ROOT / "run.py").read_text("utf-8"), feature_version=(3, 8))
    assert ast.unparse(tree.body[1]) == "from __future__ import annotations"


def test_an_old_python_hands_over_to_a_newer_one_or_says_how_to_get_one(checkout):
    def run():
        command = [sys.executable, "-c", AS_PYTHON_3_9, "--help"]
        env = {"PATH": str(checkout)}
        return subprocess.run(command, cwd=checkout, env=env, capture_output=True, text=True)

    (checkout / "python3.13").symlink_to(shutil.which("false"))
    ran = run()
    assert (ran.returncode, "this is 3.9. Install Python 3.13 from" in ran.stderr) == (1, True)
    (checkout / "python3").symlink_to(sys.executable)
    ran = run()
    assert (ran.returncode, ran.stdout.startswith("Runs Partners")) == (0, True)


def test_where_numba_cannot_be_installed_the_rest_is(checkout, monkeypatch):
    installed = []

    def pip(command, cwd):
        wants_numba = "--editable" in command and "--no-deps" not in command
        installed.extend([] if wants_numba else map(str, command))
        return int(wants_numba)

    monkeypatch.setattr(subprocess, "call", pip)
    runpy.run_path(checkout / "run.py")["install_game"]()
    names = {word.partition(">=")[0] for word in installed}
    assert {"numpy", "fastapi", "."} <= names
    assert "numba" not in names

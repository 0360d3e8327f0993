"""What every command shares: help, errors, colour, pipes and Ctrl-C."""

import os
import pickle
import signal
import subprocess
import sys
from importlib.metadata import version

import pytest

from partners import Game, Record
from partners.cli import COMMANDS
from tests.games import exchanged, whole_game

PARTNERS = [sys.executable, "-m", "partners"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def test_version(partners):
    assert partners("--version") == (0, f"partners {version('partners')}\n", "")


def test_no_arguments_list_the_commands(partners):
    ran = partners()
    assert ran.status == 0
    assert all(name in ran.out for name in COMMANDS)


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help(partners, name):
    ran = partners(name, "--help")
    assert (ran.status, ran.err) == (0, "")
    assert f"Usage: partners {name}" in ran.out


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["mvoes"], "Did you mean 'moves'"),
        (["moves", "--jsn"], "--json"),
        (["moves", "--turn"], "requires an argument"),
        (["replay"], "Missing argument"),
        (["replay", "no such\nfile"], "no such file: No such file"),
        (["replay", "x", "--game", "one"], "--game"),
    ],
)
def test_a_usage_error_is_one_line(partners, args, cause):
    assert partners(*args).refused(cause)


@pytest.mark.parametrize(
    ("words", "offered"),
    [("partners mo", ["moves"]), ("partners moves --edition pl", ["plus", "plus-3v3"])],
)
def test_shell_completion(partners, monkeypatch, capsys, words, offered):
    monkeypatch.setenv("_PARTNERS_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", words)
    monkeypatch.setenv("COMP_CWORD", str(words.count(" ")))
    with pytest.raises(SystemExit):
        partners()
    assert capsys.readouterr().out.split() == offered


def test_colour_is_for_terminals_and_obeys_no_color(partners, monkeypatch):
    def coloured():
        return "\x1b[38;2;" in partners("play", "--board", "r1/-/-/-").out

    for name in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("COLORTERM", "truecolor")
    assert not coloured()
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    assert coloured()
    monkeypatch.setenv("NO_COLOR", "1")
    assert not coloured()


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_closed_pipe_ends_a_command_quietly(tmp_path, flags):
    file = tmp_path / "games.txt"
    file.write_text(str(Record(whole_game())) * 20)
    with subprocess.Popen([*PARTNERS, "replay", file, *flags], **PIPES) as process:
        process.stdout.read(10)
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 1)


def test_a_batch_answers_at_once_and_ctrl_c_ends_it_quietly():
    # A test run in a shell's background ignores Ctrl-C, and the command would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen([*PARTNERS, "moves", "--batch"], **PIPES) as process:
        process.stdin.write(b'{"board": "-/-/-/-", "turn": "red", "card": "5"}\n')
        process.stdin.flush()
        assert process.stdout.readline().strip() == b'{"moves": []}'
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"", 130)


def test_a_terminal_that_lacks_a_letter_still_gets_the_line():
    text = str(Record(whole_game("duo"), {"red": "Þóra"})).encode()
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    args = [*PARTNERS, "replay", "-", "--summary"]
    ran = subprocess.run(args, input=text, env=env, capture_output=True, check=True)
    assert ran.stdout.startswith(rb"Game 1, duo, red \xde\xf3ra: ")


def test_a_file_that_ends_too_soon_is_not_taken_for_ctrl_c(partners, monkeypatch):
    monkeypatch.setattr("partners.cli.replay.read_records", pickle.load)
    ran = partners("replay", "-")
    assert (ran.status, ran.err.strip()) == (2, "partners: a file ends too soon: Ran out of input")


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("sys.modules['numba'] = None", "Numba cannot be loaded"),
        ("os.environ['NUMBA_DISABLE_JIT'] = '1'", "NUMBA_DISABLE_JIT is set"),
    ],
)
def test_without_the_compiler_a_command_does_without_or_says_why_not(tmp_path, setting, cause):
    (tmp_path / "game.txt").write_text(str(Record(exchanged(Game.new(seed=1)))))
    script = f"""import os, sys; {setting}; from partners.cli import run
print("statuses", run(["review", "game.txt"]), run(["train", "--out", "x.npz"]))"""
    ran = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True
    )
    warning, refusal = ran.stderr.splitlines()
    assert ran.stdout.endswith("statuses 0 2\n")
    assert warning.startswith(f"There is no compiled engine, because {cause}")
    assert refusal.startswith(f"partners: this needs the compiled engine, but {cause}")

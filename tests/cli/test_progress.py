import io
import sys

import pytest

from partners.cli.progress import progress


class Screen(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize("stream", [Screen, io.StringIO])
def test_bars_show_only_on_a_terminal_and_leave_the_output_alone(stream, monkeypatch, capsys):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", screen := stream())
    with progress("cmd:[/bot]", 2) as advance, progress("Game 1", None):
        advance(1)
        print("a result")
    assert capsys.readouterr().out == "a result\n"
    shown = [label in screen.getvalue() for label in ("cmd:[/bot]", "Game 1")]
    assert shown == [screen.isatty()] * 2

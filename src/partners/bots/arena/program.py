"""Another program as a bot: a view in on each line, and `{"move": TEXT}` out."""

import json
import os
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from tempfile import TemporaryFile
from threading import Thread
from typing import IO, cast

from partners.rules import PartnersError, View
from partners.rules.errors import quoted

_LONGEST_ANSWER = 1 << 20
_SECONDS_TO_LEAVE = 1
_LAST_WORDS = 300


class ProgramError(PartnersError):
    def __init__(self, command: str, fault: str) -> None:
        super().__init__(f"the program {quoted(command)} {fault}")


class Program:
    def __init__(self, command: str, timeout: float) -> None:
        self.command, self._timeout = command, timeout
        self._errors = TemporaryFile()  # noqa: SIM115  (closed with the program)
        try:
            self._process = subprocess.Popen(
                command if sys.platform == "win32" else shlex.split(command),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._errors,
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            self._errors.close()
            cause = getattr(error, "strerror", None) or error
            raise ProgramError(command, f"could not be started: {cause}") from None
        self._questions: SimpleQueue[bytes] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        # Pipes have no timeout that works everywhere, so a thread does the waiting.
        Thread(target=self._converse, daemon=True).start()

    def ask(self, view: View) -> str:
        """The text of its move, not yet checked against the rules."""
        self._questions.put(json.dumps(view.to_json()).encode() + b"\n")
        try:
            line = self._answers.get(timeout=self._timeout)
        except Empty:
            fault = f"gave no answer in {self._timeout:g} s; does it flush each line?"
            raise ProgramError(self.command, fault) from None
        if not line:
            raise ProgramError(self.command, self._how_it_ended())
        answer = None
        with suppress(ValueError, RecursionError):
            answer = json.loads(line)
        match answer:
            case {"move": str(move)}:
                return move
            case {"error": str(error)}:
                raise ProgramError(self.command, f"answered with an error: {error[:200]!r}")
        shown = quoted(line.decode(errors="replace").strip())
        raise ProgramError(self.command, f'answered {shown} instead of {{"move": TEXT}}')

    def close(self) -> None:
        """Ends its input, and then the program and any that it started."""
        self._questions.put(b"")
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_LEAVE)
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        self._answers.put(b"")
        self._errors.close()

    def _converse(self) -> None:
        stdin, stdout = cast(IO[bytes], self._process.stdin), cast(IO[bytes], self._process.stdout)
        with suppress(OSError), stdout, stdin:
            while question := self._questions.get():
                stdin.write(question)
                stdin.flush()
                self._answers.put(stdout.readline(_LONGEST_ANSWER))
        self._answers.put(b"")

    def _how_it_ended(self) -> str:
        try:
            fault = f"exited with status {self._process.wait(_SECONDS_TO_LEAVE)} before it answered"
        except subprocess.TimeoutExpired:
            fault = "closed its input or output before it answered"
        self._errors.seek(max(self._errors.seek(0, os.SEEK_END) - _LAST_WORDS, 0))
        said = self._errors.read().decode(errors="replace").strip().splitlines()
        return f"{fault}: {said[-1]!r}" if said else fault

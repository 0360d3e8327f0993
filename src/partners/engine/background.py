"""Compiles a kernel while the program gets on with its work.

The compiler holds the GIL for seconds, so it runs in a child process, and this one only loads what
the child has cached. Run as a module, this is the child.
"""

import atexit
import logging
import os
import subprocess
import sys
from collections.abc import Callable
from importlib import import_module
from threading import Lock, Thread
from typing import Any, Generic, TypeVar

from partners.engine.cache import ROOT_VARIABLE, cache_root, slot_for

_F = TypeVar("_F", bound=Callable[..., Any])

_LOW_PRIORITY = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)
_NICENESS = 10

log = logging.getLogger(__name__)


class Pending(Generic[_F]):
    """A kernel that is compiled once somebody has asked for it."""

    def __init__(self, function: _F) -> None:
        self._function = function
        self._compiled: _F | None = None
        self._started, self._loading = Lock(), Lock()
        self._exiting = False

    def now(self) -> _F | None:
        """The compiled kernel, or None while it is on its way."""
        if self._compiled is None and self._started.acquire(blocking=False):
            atexit.register(self._before_exit)
            Thread(target=self._prepare, name="partners-compiler", daemon=True).start()
        return self._compiled

    def wait(self) -> _F:
        from partners.engine.compiler import compiled

        self._compiled = compiled(self._function)
        return self._compiled

    def _prepare(self) -> None:
        try:
            if not slot_for(self._function).ready:
                self._run_child()
            with self._loading:
                if not self._exiting:
                    self.wait()
        except Exception as error:
            if not self._exiting:
                log.warning("the engine could not be compiled: %s", error)

    def _run_child(self) -> None:
        function = self._function
        settings = {ROOT_VARIABLE: str(cache_root()), "PYTHONPATH": os.pathsep.join(sys.path)}
        with subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, function.__module__, function.__name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            env=os.environ | settings,
            creationflags=_LOW_PRIORITY,
            start_new_session=True,
        ) as child:
            complaint = child.stderr.read().decode(errors="replace") if child.stderr else ""
        if not slot_for(function).ready:
            raise RuntimeError(complaint.strip() or "the compiler stopped early")

    def _before_exit(self) -> None:
        """LLVM crashes if it is torn down in the middle of loading, which takes a second."""
        self._exiting = True
        with self._loading:
            pass


def _exit_with_parent() -> None:
    """The pipe closes when the parent ends, however it ends."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def _compile_for_parent(module: str, name: str) -> None:
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    Thread(target=_exit_with_parent, daemon=True).start()
    function = getattr(import_module(module), name)
    slot = slot_for(function)
    with slot.lock:
        if not slot.ready:
            Pending(function).wait()


if __name__ == "__main__":
    _compile_for_parent(*sys.argv[1:])

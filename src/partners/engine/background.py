"""Compiles kernels while the program gets on with its work.

The compiler holds the GIL for seconds, so it runs in a child process, and this one only loads what
the child has cached. Run as a module, this is the child.
"""

import atexit
import logging
import os
import subprocess
import sys
from collections.abc import Callable, Iterable
from pkgutil import resolve_name
from threading import Lock, Thread
from typing import Any, TypeVar, cast

from partners.engine.cache import ROOT_VARIABLE, cache_root, slot_for

_F = TypeVar("_F", bound=Callable[..., Any])

_LOW_PRIORITY = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)
_NICENESS = 10

log = logging.getLogger(__name__)


class Pending:
    """Kernels that are compiled once somebody has asked for them."""

    def __init__(self, *functions: Callable[..., Any]) -> None:
        self._functions = functions
        self._compiled: dict[Callable[..., Any], Any] = {}
        self._started, self._loading = Lock(), Lock()
        self._exiting = False

    @property
    def loaded(self) -> bool:
        return bool(self._compiled)

    def ask(self) -> bool:
        """Whether they are loaded. If not, they are on their way."""
        if not self.loaded and self._started.acquire(blocking=False):
            atexit.register(self._before_exit)
            Thread(target=self._prepare, name="partners-compiler", daemon=True).start()
        return self.loaded

    def wait(self) -> None:
        if not self.loaded:
            from partners.engine.compiler import compiled

            self._compiled = {function: compiled(function) for function in self._functions}

    def __getitem__(self, function: _F) -> _F:
        self.wait()
        return cast(_F, self._compiled[function])

    def _prepare(self) -> None:
        try:
            if not _cached(self._functions):
                self._run_child()
            with self._loading:
                if not self._exiting:
                    self.wait()
        except Exception as error:
            if not self._exiting:
                log.warning("the engine could not be compiled: %s", error)

    def _run_child(self) -> None:
        names = [f"{function.__module__}:{function.__name__}" for function in self._functions]
        settings = {ROOT_VARIABLE: str(cache_root()), "PYTHONPATH": os.pathsep.join(sys.path)}
        with subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, *names],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            env=os.environ | settings,
            creationflags=_LOW_PRIORITY,
        ) as child:
            complaint = child.stderr.read().decode(errors="replace") if child.stderr else ""
        if not _cached(self._functions):
            raise RuntimeError(complaint.strip() or "the compiler stopped early")

    def _before_exit(self) -> None:
        """LLVM crashes if it is torn down in the middle of loading, which takes a second."""
        self._exiting = True
        with self._loading:
            pass


def _cached(functions: Iterable[Callable[..., Any]]) -> bool:
    return all(slot_for(function).ready for function in functions)


def _exit_with_parent() -> None:
    """The pipe closes when the parent ends, however it ends."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def _compile_for_parent(names: list[str]) -> None:
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    Thread(target=_exit_with_parent, daemon=True).start()
    functions = [resolve_name(name) for name in names]
    # Children of other processes wait here, before they have spent anything on loading Numba.
    with slot_for(functions[0]).lock:
        if not _cached(functions):
            Pending(*functions).wait()


if __name__ == "__main__":
    _compile_for_parent(sys.argv[1:])

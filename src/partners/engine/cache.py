"""Where compiled code is kept."""

import hashlib
import inspect
import os
import shutil
import sys
import time
from collections.abc import Callable
from functools import cache
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any

from filelock import FileLock
from platformdirs import user_cache_path

ROOT_VARIABLE = "PARTNERS_CACHE"
_KEPT_SECONDS = 14 * 24 * 3600


class Slot:
    """The cache of one compiled kernel.

    Numba notices only changes to the kernel's own file. The folder here is named for all the
    source that may be compiled into it: its package and the engine.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        package = Path(inspect.getfile(function)).parent
        self.folder = cache_root() / "engine" / _fingerprint(package)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.lock = FileLock(self.folder / f"{function.__name__}.lock")
        self._mark = self.folder / f"{function.__name__}.ready"

    @property
    def ready(self) -> bool:
        return self._mark.exists()

    def mark_ready(self) -> None:
        if not self.ready:
            self._mark.touch()
            self._remove_old_neighbours()

    def _remove_old_neighbours(self) -> None:
        for folder in self.folder.parent.iterdir():
            if folder.is_dir() and folder.stat().st_mtime < time.time() - _KEPT_SECONDS:
                shutil.rmtree(folder, ignore_errors=True)


@cache
def slot_for(function: Callable[..., Any]) -> Slot:
    """One for each kernel, so that a thread that holds its lock can take it again."""
    return Slot(function)


@cache
def _fingerprint(package: Path) -> str:
    digest = hashlib.sha256(f"{package} {sys.version} {version('numba')}".encode())
    for source in sorted({*package.glob("*.py"), *Path(__file__).parent.glob("*.py")}):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


@cache
def cache_root() -> Path:
    root = Path(os.environ.get(ROOT_VARIABLE) or user_cache_path("partners", appauthor=False))
    try:
        (root / "engine").mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=root / "engine").close()
    except OSError:
        return Path(_makeshift().name)
    return root


@cache
def _makeshift() -> TemporaryDirectory[str]:
    """For an account with no home to write in. It lasts as long as the process."""
    return TemporaryDirectory(prefix="partners-engine-", ignore_cleanup_errors=True)

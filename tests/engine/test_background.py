"""Compiling in a child process, shown on a kernel small enough to compile in a moment."""

import os
import subprocess
import sys

import psutil
import pytest

from tests.servers import eventually

KERNEL = """
import os, pathlib, sys, time
from partners.engine.kernel import kernel
from callee import factor

if sys.argv[0].endswith("background.py"):
    # On Windows, NumPy's import would hang while a thread read a pipe.
    assert os.path.samestat(os.fstat(0), os.stat(os.devnull))
    pathlib.Path(f"child-{os.getpid()}").touch()
    while os.path.exists("hold"):
        time.sleep(0.02)

@kernel
def scaled(number: int) -> int:
    return number * factor()
"""
CALLEE = "from partners.engine.kernel import kernel\n@kernel\ndef factor() -> int:\n    return {}\n"
PARENT = """
import sys, time
from partners.engine.background import Pending
from tiny import scaled

pending = Pending(scaled)
while pending.status().state == "compiling":
    time.sleep(0.02)
if not pending.loaded:
    print(*pending.status())
    sys.exit()
print(pending[scaled](7), "compiled here" if pending[scaled].stats.cache_misses else "loaded")
"""


@pytest.fixture
def start(tmp_path):
    (tmp_path / "tiny.py").write_text(KERNEL)
    (tmp_path / "callee.py").write_text(CALLEE.format(2))
    started = []

    def parent(cache=tmp_path / "cache", **settings):
        env = os.environ | {"PARTNERS_CACHE": str(cache), "PYTHONDONTWRITEBYTECODE": "1"}
        env |= settings
        command = [sys.executable, "-c", PARENT]
        started.append(
            subprocess.Popen(command, cwd=tmp_path, env=env, stdout=subprocess.PIPE, text=True)
        )
        return started[-1]

    yield parent
    for process in started:
        process.kill()
        process.communicate()


def said(parent):
    return parent.communicate(timeout=200)[0].strip()


def children(folder):
    return [int(path.name.removeprefix("child-")) for path in folder.glob("child-*")]


def test_parents_only_load_and_a_change_to_any_source_is_noticed(start, tmp_path):
    together = start(), start()
    assert [said(parent) for parent in together] == ["14 loaded"] * 2
    before = children(tmp_path)
    assert said(start()) == "14 loaded"
    assert children(tmp_path) == before
    (tmp_path / "callee.py").write_text(CALLEE.format(3))
    assert said(start()) == "21 loaded"
    assert not list(tmp_path.glob("__pycache__/*.nbi"))


def test_a_cache_folder_that_cannot_be_made_is_done_without(start, tmp_path):
    assert said(start(cache=tmp_path / "tiny.py" / "cache")) == "14 loaded"


def test_a_damaged_cache_is_rebuilt(start, tmp_path):
    assert said(start()) == "14 loaded"
    damages = {"*.nbi": lambda data: b"", "*.nbc": lambda data: data[:999] + bytes(len(data) - 999)}
    for files, damaged in damages.items():
        (file,) = tmp_path.rglob(files)
        file.write_bytes(damaged(file.read_bytes()))
        assert said(start()) == "14 loaded"


def test_an_engine_that_is_missing_says_why(start, tmp_path):
    assert said(start(NUMBA_DISABLE_JIT="1")) == "missing NUMBA_DISABLE_JIT is set"
    (tmp_path / "llvmlite.py").write_text("raise OSError('no such library')")
    assert said(start()) == "missing Numba cannot be loaded: no such library"
    (tmp_path / "llvmlite.py").write_text("import os; os._exit(9)")
    assert said(start()) == "missing the compiler stopped with status 9"


def test_the_child_ends_with_a_parent_that_is_killed(start, tmp_path):
    (tmp_path / "hold").touch()
    parent = start()
    eventually(lambda: children(tmp_path))
    child = psutil.Process(*children(tmp_path))
    parent.kill()
    eventually(lambda: has_ended(child))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True

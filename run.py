#!/usr/bin/env python3
"""Runs Partners from a checkout, first installing what is needed into .venv.

python3 run.py serve [--host 0.0.0.0]    or any other `partners` command
python3 run.py test [PYTEST ARGUMENTS]
python3 run.py lint
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / "python"

# The real programs that the tests drive, and Debian's package for each.
TEST_PROGRAMS = {
    "chromium": "chromium",
    "initdb": "postgresql",
    "nginx": "nginx-light",
    "npm": "npm",
    "openssl": "openssl",
    "git": "git",
}
COMPILE_SEARCH = "from partners.bots.evaluation import search_ready; search_ready(wait=True)"
# One more than the cores, as some tests spend a minute waiting for a clock.
ALL_TESTS = [f"--numprocesses={min((os.cpu_count() or 1) + 1, 4)}", "--dist=worksteal"]


def main(arguments: list[str]) -> None:
    if arguments in ([], ["-h"], ["--help"]):
        print(__doc__)
    elif arguments[0] == "test":
        install_for_checks(list(TEST_PROGRAMS))
        # Otherwise tests would wait for a server that is compiling at low priority.
        call(PYTHON, "-c", COMPILE_SEARCH)
        call(PYTHON, "-m", "pytest", *(arguments[1:] or ALL_TESTS))
    elif arguments == ["lint"]:
        install_for_checks(["npm"])
        for check in ("ruff check", "ruff format --check", "mypy", "lint-imports"):
            program, *options = check.split()
            call(PROGRAMS / program, *options)
        call(shutil.which("npm") or "npm", "run", "--silent", "check")
    else:
        install_packages("game", "--constraint")
        become(PYTHON, "-m", "partners", *arguments)


def call(*command: str | Path) -> None:
    if status := subprocess.call(command, cwd=ROOT):
        sys.exit(status)


def become(*command: str | Path) -> None:
    """Hands over to a program, so that signals reach it directly."""
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def install_once(name: str, sources: list[str], *command: str | Path) -> None:
    """Runs `command` again only when its sources change, or the checkout moves."""
    content = b"".join([bytes(ROOT), *((ROOT / source).read_bytes() for source in sources)])
    fingerprint, stamp = hashlib.sha256(content).hexdigest(), VENV / f"installed-{name}"
    if not stamp.exists() or stamp.read_text() != fingerprint:
        print(f"Installing packages for the {name}. This happens once.", file=sys.stderr)
        call(*command)
        stamp.write_text(fingerprint)


def install_packages(name: str, use_of_lock: str) -> None:
    if not any(PROGRAMS.glob("pip*")):
        call(sys.executable, "-m", "venv", VENV)
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    sources = ["pyproject.toml", "requirements.lock"]
    install_once(name, sources, PYTHON, *pip, use_of_lock, "requirements.lock", "--editable", ".")


def install_for_checks(programs: list[str]) -> None:
    if missing := [TEST_PROGRAMS[program] for program in programs if not is_installed(program)]:
        if not shutil.which("apt-get"):
            sys.exit(f"The checks need these programs on the PATH: {', '.join(missing)}")
        apt = [*([] if os.geteuid() == 0 else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive"]
        print(f"Installing {', '.join(missing)} with apt-get.", file=sys.stderr)
        call(*apt, "apt-get", "update", "-qq")
        call(*apt, "apt-get", "install", "-qq", "--yes", *missing)
    install_packages("tests", "--requirement")
    npm = shutil.which("npm") or "npm"
    install_once("browser checks", ["package-lock.json"], npm, "ci", "--silent")


def is_installed(program: str) -> bool:
    if program == "chromium" and os.environ.get("PARTNERS_CHROMIUM"):
        return True
    debian = [*Path("/usr/lib/postgresql").glob("*/bin"), "/usr/sbin"]
    return bool(
        shutil.which(program, path=os.pathsep.join(map(str, [*os.get_exec_path(), *debian])))
    )


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Partners needs Python 3.11 or newer.")
    main(sys.argv[1:])

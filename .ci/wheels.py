"""Checks that the pinned packages have wheels for every platform and Python that we claim.

It asks the package index, so it is a step of CI and no test.
"""

import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PLATFORMS = [
    f"{processor}-{system}"
    for system in ("manylinux_2_28", "apple-darwin", "pc-windows-msvc")
    for processor in ("x86_64", "aarch64")
]
WITHOUT_NUMBA = {("x86_64-apple-darwin", "3.14"), ("aarch64-pc-windows-msvc", "3.11")}
PURE_PYTHON = ["http-ece"]
"""Published without a wheel, but in need of no compiler."""
CLAIM = "Programming Language :: Python :: 3."


def fault(dependencies: list[str], platform: str, python: str) -> str | None:
    options = f"--python-platform {platform} --python-version {python} --only-binary :all:"
    options += "".join(f" --no-binary {name}" for name in PURE_PYTHON)
    resolved = subprocess.run(
        [sys.executable, "-m", "uv", "pip", "compile", "-", "--system-certs", *options.split()],
        input="\n".join([*dependencies, "--constraint requirements.lock"]),
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    if resolved.returncode:
        return resolved.stderr
    if "\nnumba==" not in resolved.stdout and (platform, python) not in WITHOUT_NUMBA:
        return "Numba is left out"
    return None


def main() -> int:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    pythons = [line.split()[-1] for line in project["classifiers"] if line.startswith(CLAIM)]
    cases = list(product(PLATFORMS, pythons))
    with ThreadPoolExecutor(len(PLATFORMS)) as pool:
        found = pool.map(lambda case: fault(project["dependencies"], *case), cases)
    faults = [f"{case}: {text}" for case, text in zip(cases, found, strict=True) if text]
    print("\n".join(faults) or f"Wheels exist for Python {', '.join(pythons)} on every platform.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())

"""The CPU time of `import partners` in a fresh process, which is to stay under 100 ms."""

import os
import subprocess
import sys
from statistics import median

RUNS = 11
TARGET_MS = 100
PROGRAM = "import time; t = time.process_time(); import {}; print(time.process_time() - t)"


def milliseconds(module):
    # An installed package has its bytecode.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    command = [sys.executable, "-c", PROGRAM.format(module)]
    return 1000 * median(float(subprocess.check_output(command, env=env)) for _ in range(RUNS))


def main():
    ours, theirs = milliseconds("partners"), milliseconds("chess")
    print(f"import partners: {ours:.0f} ms; import chess: {theirs:.0f} ms")
    if ours > TARGET_MS:
        raise SystemExit(f"over the target of {TARGET_MS} ms")


if __name__ == "__main__":
    main()

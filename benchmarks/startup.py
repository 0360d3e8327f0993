"""From starting `partners serve` to the whole of its first page."""

import statistics
import sys
import tempfile
import time
from pathlib import Path

import psutil

from tests.servers import Server

ROUNDS = 5
TARGET_SECONDS = 2


def first_page(folder):
    server = Server(folder, env={"PARTNERS_CACHE": str(folder / "empty-cache")})
    began = time.perf_counter()
    with server:
        server.http.get("/").raise_for_status()
        took = time.perf_counter() - began
        return took, sum(psutil.Process(server.process.pid).cpu_times()[:2])


def main():
    runs = {"new database": [], "existing database": []}
    for _ in range(ROUNDS):
        with tempfile.TemporaryDirectory() as folder:
            for times in runs.values():
                times.append(first_page(Path(folder)))
    medians = {name: list(map(statistics.median, zip(*t, strict=True))) for name, t in runs.items()}
    for name, (took, used) in medians.items():
        print(f"{name:18} {took:.2f} s ({used:.2f} s of CPU)")
    if any(took > TARGET_SECONDS for took, _ in medians.values()):
        sys.exit(f"above the target of {TARGET_SECONDS} s")


if __name__ == "__main__":
    main()

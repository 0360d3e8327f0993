"""Real HTTP and WebSocket clients play legal games on loopback. docs/hosting.md has the figures.

steady: tables at a move every 3 s. flat: as fast as they can, against a bare server.
growth: the cost of a move in long games and in a full database. soak: memory over time.
"""

import argparse
import os
import random
import resource
import statistics
import sys
import tempfile
import time
from contextlib import AsyncExitStack, ExitStack
from pathlib import Path

import psutil
import psycopg
import uvloop

from benchmarks.load import stock
from benchmarks.load.crowd import gather_crowd
from tests.postgresql import Cluster
from tests.servers import Server

MOVE_SECONDS = 3


class BareServer(Server):
    command = (sys.executable, "-m", "benchmarks.load.bare")


class ShortCutServer(Server):
    command = (*BareServer.command, "--short-cut")


class Bench:
    def __init__(self, stack, postgresql):
        self.stack = stack
        self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self.cluster = stack.enter_context(Cluster()) if postgresql else None

    def database(self):
        if self.cluster:
            return self.cluster.new_database()
        return f"sqlite:///{self.folder / os.urandom(4).hex()}.db"

    def serve(self, database, kind=Server):
        server = self.stack.enter_context(kind(self.folder, database=database))
        server.meter = psutil.Process(server.process.pid)
        # The bots' engine loads in the background soon after, which is no part of a move's cost.
        time.sleep(4)
        while server.meter.cpu_percent(1) > 10:
            pass
        return server

    def megabytes_stored(self, database):
        if not self.cluster:
            return Path(database.removeprefix("sqlite:///")).stat().st_size / 1e6
        with psycopg.connect(database) as connection:
            (size,) = connection.execute("SELECT pg_database_size(current_database())").fetchone()
        return size / 1e6

    def database_cpu(self):
        if not self.cluster:
            return 0
        pid = (self.cluster.folder / "data" / "postmaster.pid").read_text().split()[0]
        main = psutil.Process(int(pid))
        return sum(sum(process.cpu_times()[:4]) for process in (main, *main.children()))


def cpu(server):
    return sum(server.meter.cpu_times()[:2])


def megabytes(server):
    return server.meter.memory_info().rss / 1e6


def under_way(database, tables):
    """Tables at random points of their games, as on any evening."""
    games = random.choices([stock.play() for _ in range(30)], k=tables)
    return stock.store(database, [g.cut(random.randrange(5, len(g.rows))) for g in games])


def percentiles(delays):
    cuts = statistics.quantiles(delays, n=100)
    return (
        f"p50 {cuts[49] * 1e3:.1f} ms, p99 {cuts[98] * 1e3:.1f} ms, most {max(delays) * 1e3:.0f} ms"
    )


def steady(bench, options):
    database = bench.database()
    stored = under_way(database, options.tables)
    server = bench.serve(database)

    async def measure():
        began, empty, before = time.monotonic(), megabytes(server), cpu(server)
        async with gather_crowd(server.port, stored) as crowd:
            took, used = time.monotonic() - began, cpu(server) - before
            print(f"{len(stored)} tables loaded and joined in {took:.1f} s ({used:.1f} s of CPU)")
            before, database_before = cpu(server), bench.database_cpu()
            await crowd.play(options.seconds, MOVE_SECONDS)
            print(f"{len(crowd.delays)} moves to all four screens: {percentiles(crowd.delays)}")
            print(
                f"server {(cpu(server) - before) / options.seconds:.0%} of a core, database "
                f"{(bench.database_cpu() - database_before) / options.seconds:.0%}; "
                f"{megabytes(server):.0f} MB, of which {empty:.0f} MB before the first table"
            )

    uvloop.run(measure())


async def in_turns(entrants, rounds, **play):
    """Moves a second, and the server's CPU a move. Taking turns evens out any other load."""
    totals = {name: [0, 0.0, 0.0] for name in entrants}
    async with AsyncExitStack() as stack:
        crowds = {
            name: await stack.enter_async_context(gather_crowd(server.port, stored))
            for name, (server, stored) in entrants.items()
        }
        for _ in range(rounds):
            for name, (server, _) in entrants.items():
                began, before = time.monotonic(), cpu(server)
                await crowds[name].play(**play)
                now = len(crowds[name].delays), time.monotonic() - began, cpu(server) - before
                totals[name] = [a + b for a, b in zip(totals[name], now, strict=True)]
    for name, (moves, seconds, used) in totals.items():
        print(
            f"{name:34} {moves / seconds:6,.0f} moves a second, {used / moves * 1e6:5.0f} µs each"
        )
    return [(moves / seconds, used / moves) for moves, seconds, used in totals.values()]


def flat(bench, options):
    database, new = bench.database(), [None] * options.tables
    entrants = {
        "partners": (bench.serve(database), under_way(database, options.tables)),
        "bare": (bench.serve(bench.database(), BareServer), new),
        "bare, with our short cut": (bench.serve(bench.database(), ShortCutServer), new),
    }
    ours, *others = uvloop.run(in_turns(entrants, 5, seconds=options.seconds / 15))
    for name, bare in zip(list(entrants)[1:], others, strict=True):
        print(f"to {name}: {ours[0] / bare[0]:.2f} by the clock, {bare[1] / ours[1]:.2f} by CPU")


def growth(bench, options):
    empty, full = bench.database(), bench.database()
    rows = stock.store_finished(full, options.games)
    size = bench.megabytes_stored(full)
    print(f"{options.games:,} games stored as {rows:,} changes in {size:,.0f} MB", flush=True)
    pairs = random.choices([stock.at_turn(500) for _ in range(20)], k=options.tables)
    late, early = zip(*pairs, strict=True)
    on_empty, on_full = bench.serve(empty), bench.serve(full)
    entrants = {
        "from turn 1": (on_empty, stock.store(empty, early)),
        "from turn 500, on the same boards": (on_empty, stock.store(empty, late)),
        "from turn 1, in the full database": (on_full, stock.store(full, early)),
    }
    uvloop.run(in_turns(entrants, 10, seconds=60, moves=4))


def soak(bench, options):
    database = bench.database()
    stored = under_way(database, options.tables)
    server = bench.serve(database)

    async def measure():
        async with gather_crowd(server.port, stored) as crowd:
            for minute in range(1, options.seconds // 60 + 1):
                await crowd.play(60, options.every)
                print(
                    f"minute {minute:2}: {megabytes(server):.1f} MB, {len(crowd.delays)} moves, "
                    f"{crowd.games_ended} games ended so far, {percentiles(crowd.delays)}",
                    flush=True,
                )

    uvloop.run(measure())


def main():
    runs = {
        "steady": (steady, 1000, 60),
        "flat": (flat, 100, 45),
        "growth": (growth, 100, 0),
        "soak": (soak, 100, 1200),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", choices=runs, nargs="?", default="steady")
    parser.add_argument("--postgresql", action="store_true", help="start one, and use it")
    parser.add_argument("--tables", type=int)
    parser.add_argument("--seconds", type=int)
    parser.add_argument("--games", type=int, default=100_000, help="for growth")
    parser.add_argument("--every", type=float, default=1, help="seconds a move, for soak")
    options = parser.parse_args()
    run, tables, seconds = runs[options.run]
    options.tables, options.seconds = options.tables or tables, options.seconds or seconds
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 20_000), most_files))
    with ExitStack() as stack:
        run(Bench(stack, options.postgresql), options)


if __name__ == "__main__":
    main()

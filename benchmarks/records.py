"""Reading ten times the games takes ten times the time, and no more memory.

Each file is read by a fresh process. Its games are timed ones of about two deals, to keep the run
short; a whole game's speed is given beside them.
"""

import random
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import psutil

from partners import Game, Record, TimeUp, read_records

COUNTS = (1_000, 10_000)


def random_game(seed, timed):
    game, chance = Game.new(seed=seed), random.Random(seed)
    while not game.over:
        if timed and game.position.deal == 2 and not game.position.time_up:
            game = game.after(TimeUp())
        view = game.view(game.to_act[0])
        game = game.play(view.seat, chance.choice(view.legal))
    return game


def read(file):
    process, began, peak, events = psutil.Process(), process_time(), 0, 0
    for record in read_records(file):
        events += len(record.game.events)
        peak = max(peak, process.memory_info().rss)
    print(process_time() - began, peak / 1e6, events)


def measure(file, games, count):
    with file.open("w", encoding="utf-8") as out:
        for number in range(count):
            print(Record(games[number % len(games)], tags={"Round": str(number)}), file=out)
    output = subprocess.check_output([sys.executable, "-m", __spec__.name, file])
    seconds, megabytes, events = map(float, output.split())
    print(
        f"{count:6,} games of {events / count:3.0f} events: {seconds:5.1f} s, "
        f"{events / seconds:,.0f} events a second, {megabytes:.1f} MB"
    )
    return seconds, megabytes


def main():
    short = [random_game(seed, timed=True) for seed in range(200)]
    with TemporaryDirectory() as folder:
        file = Path(folder, "games.txt")
        few, many = (measure(file, short, count) for count in COUNTS)
        measure(file, [random_game(seed, timed=False) for seed in range(10)], 50)
    time, memory = many[0] / few[0], many[1] / few[1]
    print(f"ten times the games: {time:.1f} times the time, {memory:.2f} times the memory")
    if time > 12 or memory > 1.05:
        raise SystemExit("reading does not scale")


if __name__ == "__main__":
    read(sys.argv[1]) if sys.argv[1:] else main()

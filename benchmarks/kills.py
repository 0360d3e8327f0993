"""The long form of the crash test: whole games, while the server is killed again and again."""

import argparse
import asyncio
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.hosting.crashes import play_through_kills
from tests.hosting.sleepers import server_with_sleepers
from tests.postgresql import Cluster


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgresql", action="store_true", help="start one, and use it")
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--tables", type=int, default=12)
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        database = stack.enter_context(Cluster()).new_database() if options.postgresql else None
        server, sleepers = stack.enter_context(server_with_sleepers(folder, database))
        parties = asyncio.run(play_through_kills(server, sleepers, options.tables, options.kills))
        for party in parties:
            party.check(server)
        sleepers.check()
    moves = sum(len(party.acknowledged) for party in parties)
    print(
        f"{options.kills} kills, {len(parties)} games played to the end, {moves:,} moves "
        "acknowledged: all stored, none twice"
    )


if __name__ == "__main__":
    main()

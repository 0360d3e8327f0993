"""Many games between two teams, on as many threads as asked."""

from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue

from partners.bots.arena.lineup import Player, Team, seating
from partners.bots.arena.referee import Outcome, Referee, Terms
from partners.bots.mind.judgement import Brain
from partners.bots.weights import flat_brain

_AHEAD = 8
"""Games handed to each thread in advance."""


def play_games(
    terms: Terms,
    a: Team,
    b: Team,
    games: int,
    jobs: int = 1,
    brain_of: Callable[[Player], Brain] | None = None,
) -> Generator[Outcome]:
    """Outcomes come in order, and do not depend on `jobs`."""
    if brain_of is None:
        brain_of = {p: flat_brain(terms.ruleset, p.weights) for p in (*a, *b)}.__getitem__
    referees = [Referee(terms, brain_of) for _ in range(min(jobs, games))]
    idle: SimpleQueue[Referee] = SimpleQueue()
    for referee in referees:
        idle.put(referee)

    def play(game: int) -> Outcome:
        referee = idle.get()
        try:
            return referee.play(seating(terms.ruleset.edition, a, b, game))
        finally:
            idle.put(referee)

    def dismiss() -> None:
        for referee in referees:
            referee.dismiss()

    pool = ThreadPoolExecutor(len(referees))
    coming: deque[Future[Outcome]] = deque()
    try:
        for game in range(games):
            coming.append(pool.submit(play, game))
            if len(coming) > _AHEAD * jobs:
                yield coming.popleft().result()
        while coming:
            yield coming.popleft().result()
    finally:
        dismiss()
        pool.shutdown(cancel_futures=True)
        # A thread may have been starting a program just then.
        dismiss()

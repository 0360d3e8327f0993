"""Many games between two teams, on as many threads as asked."""

import logging
import os
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue

from partners.bots.arena.lineup import Player, Team, seating
from partners.bots.arena.referee import MatchSettings, Outcome, Referee
from partners.bots.kernels.judgement import Model
from partners.bots.kernels.match import play_on
from partners.bots.weights import flat_model, plain_model
from partners.engine.compiler import compiled
from partners.engine.errors import EngineMissingError

_AHEAD = 8
"""Games handed to each thread in advance."""

log = logging.getLogger(__name__)


def cores(jobs: int) -> int:
    """The threads for `jobs`, where 0 asks for one on each core."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return jobs or usable or 1


def play_games(
    settings: MatchSettings,
    a: Team,
    b: Team,
    games: int,
    jobs: int = 1,
    model_of: Callable[[Player], Model] | None = None,
) -> Generator[Outcome]:
    """Outcomes come in order, and do not depend on `jobs`."""
    plain = _must_run_plain((*a, *b))
    if model_of is None:
        load = plain_model if plain else flat_model
        model_of = {p: load(settings.ruleset, p.weights) for p in (*a, *b)}.__getitem__
    referees = [Referee(settings, model_of, plain=plain) for _ in range(min(jobs, games))]
    idle: SimpleQueue[Referee] = SimpleQueue()
    for referee in referees:
        idle.put(referee)

    fixed = settings.board is not None

    def play(game: int) -> Outcome:
        referee = idle.get()
        try:
            return referee.play(seating(settings.ruleset.edition, a, b, game, fixed=fixed))
        finally:
            idle.put(referee)

    def stop() -> None:
        for referee in referees:
            referee.stop()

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
        stop()
        pool.shutdown(cancel_futures=True)
        # A thread may have been starting a program just then.
        stop()


def _must_run_plain(players: Team) -> bool:
    try:
        compiled(play_on)
    except EngineMissingError as error:
        if any(player.level == "expert" for player in players):
            raise
        log.warning("There is no compiled engine, because %s. So the games are slow.", error.cause)
        return True
    return False

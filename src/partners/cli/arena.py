"""`partners arena`"""

import json
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from partners.cli.budget import JobsOption, SamplesOption, ThinkOption, cores
from partners.cli.options import EditionOption, JsonOption, RulesOption
from partners.cli.progress import progress
from partners.rules import Game, Ruleset

if TYPE_CHECKING:
    from partners.bots.arena.lineup import Seating

_TEAM = "A level, `LEVEL:FILE` for other weights, or `cmd:COMMAND`; `hard+greedy` mixes a team."


def command(
    a: Annotated[str, typer.Argument(metavar="A", help=_TEAM)],
    b: Annotated[str, typer.Argument(metavar="B", help="The same. It plays every other team.")],
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    seed: Annotated[int, typer.Option(help="Fixes the cards and the levels' choices.")] = 0,
    jobs: JobsOption = 1,
    think_ms: ThinkOption = 500,
    samples: SamplesOption = None,
    edition: EditionOption = "classic",
    rules: RulesOption = None,
    records: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the games to this file.")
    ] = None,
    timeout: Annotated[
        float, typer.Option(min=0.01, max=86400, help="Seconds that a program has for an answer.")
    ] = 20,
    as_json: JsonOption = False,
) -> None:
    """Play team A against team B, and count A's wins.

    The same cards are played with A in each team's seats. A `cmd:` program talks like
    `partners bot`.
    """
    from partners.bots.arena.lineup import read_team

    ruleset = Ruleset.of(edition, rules or ())
    teams = read_team(a, ruleset.edition), read_team(b, ruleset.edition)

    from partners.bots.arena.contest import play_games
    from partners.bots.arena.referee import Terms
    from partners.bots.arena.score import Score
    from partners.bots.expert import Budget

    terms = Terms(ruleset, seed, Budget(think_ms, samples), timeout, records is not None)
    score = Score(ruleset.edition.team_count)
    with ExitStack() as stack:
        advance = stack.enter_context(progress(f"{a} against {b}", games))
        outcomes = stack.enter_context(closing(play_games(terms, *teams, games, cores(jobs))))
        file = None
        for outcome in outcomes:
            score = score.after(outcome.won, outcome.turns)
            if records and outcome.game:
                # Opened late, so that a match that cannot begin leaves an old file as it was.
                file = file or stack.enter_context(records.open("w", encoding="utf-8"))
                print(_record(outcome.game, outcome.seating, score.games), file=file)
            advance(1)
    print(json.dumps(score.to_json()) if as_json else f"{a} against {b} won {score}")


def _record(game: Game, seating: "Seating", number: int) -> str:
    from partners.records import Record

    names = [player.name for player in seating.players]
    players = dict(zip(game.edition.seats, names, strict=True))
    return str(Record(game, players=players, tags={"Event": "Arena", "Round": str(number)}))

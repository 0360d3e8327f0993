"""`partners arena`"""

import json
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from partners.cli.budget import JobsOption, SamplesOption, ThinkOption
from partners.cli.options import DealsOption, EditionOption, JsonOption, RulesOption
from partners.cli.progress import progress
from partners.rules import Board, Ruleset

if TYPE_CHECKING:
    from partners.bots.arena.referee import Outcome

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
    deals: DealsOption = None,
    board: Annotated[
        str | None,
        typer.Option(
            "--board", metavar="BOARD", help="Begin from this board, with A as the first team."
        ),
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the games to this file.")
    ] = None,
    timeout: Annotated[
        float, typer.Option(min=0.01, max=86400, help="Seconds that a program has for an answer.")
    ] = 20,
    as_json: JsonOption = False,
) -> None:
    """Play team A against team B, and count A's wins.

    The same cards are played with A in each team's seats, unless there is a `--board`. A `cmd:`
    program talks like `partners bot`.
    """
    from partners.bots.arena.lineup import read_team

    ruleset = Ruleset.of(edition, rules or ())
    start = None if board is None else Board.parse(board, edition, ruleset.rules)
    teams = read_team(a, ruleset.edition), read_team(b, ruleset.edition)

    from partners.bots.arena.games import cores, play_games
    from partners.bots.arena.referee import MatchSettings
    from partners.bots.arena.score import Score
    from partners.bots.expert import Budget

    budget = Budget(think_ms, samples)
    settings = MatchSettings(ruleset, seed, budget, timeout, records is not None, deals, start)
    with (
        progress(f"{a} against {b}", games) as advance,
        closing(play_games(settings, *teams, games, cores(jobs))) as outcomes,
        closing(_noted(outcomes, records, advance)) as noted,
    ):
        score = Score.of(ruleset.edition.team_count, noted)
    print(json.dumps(score.to_json()) if as_json else f"{a} against {b} won {score}")


def _noted(
    outcomes: Iterator["Outcome"], records: Path | None, advance: Callable[[float], None]
) -> Generator["Outcome"]:
    """Passes each outcome on, once it is recorded and counted."""
    from partners.records import Record

    with ExitStack() as stack:
        file = None
        for number, outcome in enumerate(outcomes, 1):
            if records and outcome.game:
                # Opened late, so that a match that cannot begin leaves an old file as it was.
                file = file or stack.enter_context(records.open("w", encoding="utf-8"))
                names = [player.name for player in outcome.seating.players]
                players = dict(zip(outcome.game.edition.seats, names, strict=True))
                tags = {"Event": "Arena", "Round": str(number)}
                print(Record(outcome.game, players=players, tags=tags), file=file)
            advance(1)
            yield outcome

"""`partners train`"""

from pathlib import Path
from typing import Annotated

import typer

from partners.cli.budget import JobsOption
from partners.cli.options import EditionOption
from partners.cli.progress import progress
from partners.rules import PartnersError, Ruleset


def command(
    edition: EditionOption = "classic",
    games: Annotated[
        int | None,
        typer.Option(
            min=1,
            help="Games of self-play for the first network. The others' are in proportion.",
            show_default="as for the shipped networks",
        ),
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same weights.")] = 0,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Where the weights go.", show_default="EDITION.npz"),
    ] = None,
    jobs: JobsOption = 0,
) -> None:
    """Train an edition's networks from nothing, by self-play.

    The learning curve is written beside the weights. A run that was stopped goes on when the same
    command is given again. Try the result with `partners arena hard:FILE hard`.
    """
    chosen = Ruleset.of(edition).edition
    out = out or Path(f"{chosen.name}.npz")
    if out.is_dir() or not out.parent.is_dir():
        raise PartnersError(f"--out must name a file in a folder that exists, not {out}")

    from partners.bots.arena.games import cores
    from partners.bots.training import Plan, Training
    from partners.bots.weights import shipped_games

    plan = Plan(chosen, games or shipped_games(chosen), seed)
    training = Training(plan, out)
    if training.games:
        print(f"Going on from {training.games:,} games.", flush=True)
    with progress("Self-play", plan.all_games) as advance:
        advance(training.games)
        for played, point in training.run(cores(jobs)):
            advance(played)
            if point:
                print(point, flush=True)
    print(f"Wrote {out} and {training.curve_file}.")

"""Options of the commands that run bots."""

from typing import Annotated

import typer

ThinkOption = Annotated[
    int, typer.Option("--think-ms", min=0, help="The most time that `expert` takes for a move.")
]
SamplesOption = Annotated[
    int | None,
    typer.Option(
        min=1,
        help="Let `expert` imagine this many deals for a move, however long that takes. "
        "A seed then repeats its play exactly.",
    ),
]
JobsOption = Annotated[int, typer.Option(min=0, max=256, help="Cores to use; 0 for all.")]

"""Options that several commands share."""

from typing import Annotated

import typer

from partners.rules import EDITIONS, HouseRule
from partners.rules.position import MOST_DEALS

_RULES = [rule.value for rule in HouseRule]

EditionOption = Annotated[
    str,
    typer.Option(
        "--edition",
        metavar="EDITION",
        help=f"One of {', '.join(EDITIONS)}.",
        autocompletion=lambda: list(EDITIONS),
    ),
]
RulesOption = Annotated[
    list[str] | None,
    typer.Option(
        "--rule",
        metavar="RULE",
        help=f"A house rule: {', '.join(_RULES)}. Repeat it for several.",
        autocompletion=lambda: _RULES,
    ),
]
DealsOption = Annotated[
    int | None,
    typer.Option(
        "--deals",
        min=1,
        max=MOST_DEALS,
        metavar="N",
        help="A short game: after so many deals, the team with the fewest steps left wins.",
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON instead of text.")]

"""`partners play`: a game against bots, in the terminal."""

import time
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from partners.cli.options import EditionOption, RulesOption
from partners.records import Record
from partners.rules import Game

YOU = "You"


def command(
    level: Annotated[
        str,
        typer.Option("--level", metavar="LEVEL", help="The bots: easy, medium, hard or expert."),
    ] = "medium",
    partner: Annotated[
        str | None,
        typer.Option(metavar="LEVEL", help="The level of your own team's bots, if not the same."),
    ] = None,
    seat: Annotated[
        str | None, typer.Option("--seat", metavar="SEAT", help="Your seat, if not the first.")
    ] = None,
    edition: EditionOption = "classic",
    rules: RulesOption = None,
    minutes: Annotated[
        float | None, typer.Option(min=0, max=1440, metavar="N", help="Play a timed game.")
    ] = None,
    board: Annotated[
        str | None, typer.Option("--board", metavar="BOARD", help="Begin from this board.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed deals the same cards.")
    ] = None,
    record: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Keep the game in this file. If it holds an unfinished game, play on with that.",
        ),
    ] = None,
) -> None:
    """Play a game against bots, here in the terminal."""
    from partners.bots import make_bot
    from partners.cli.narrator import Terminal
    from partners.cli.terminal_game.saved import resumed, save
    from partners.cli.terminal_game.sitting import Sitting

    earlier = resumed(record) if record else None
    kept = earlier or Record(
        Game.new(edition, rules or (), seed=seed, board=board), tags={"Date": str(date.today())}
    )
    layout = kept.game.edition
    usual = next((at for at, name in kept.players.items() if name == YOU), layout.seats[0])
    seat = layout.seats[layout.seat_number(seat or usual)]
    team = layout.teams[layout.team_of(layout.seat_number(seat))]
    levels = {at: (partner or level) if at in team else level for at in layout.seats if at != seat}
    bots = {
        at: make_bot(levels[at], seed=None if seed is None else seed + number)
        for number, at in enumerate(levels)
    }
    names = {at: f"{name} bot" for at, name in levels.items()} | {seat: YOU}
    kept = replace(kept, players=names | dict(kept.players))

    def keep(game: Game) -> None:
        if record:
            save(record, replace(kept, game=game))

    keep(kept.game)
    terminal = Terminal()
    if earlier:
        terminal.print(f"Playing on with the {layout.name} game in {record}.")
    mates = " and ".join(at for at in team if at != seat)
    terminal.print(f"You are {seat}{f', with {mates}' if mates else ''}.", style="bold")
    deadline = None if minutes is None else time.monotonic() + minutes * 60
    Sitting(kept.game, seat, bots, deadline, keep, terminal).play()
    if record:
        terminal.print(f"The game is in {record}.")

"""Plays a game through: the person's turns, the bots', and the clock."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from partners.bots import Bot
from partners.cli.narrator import Terminal, coloured, diagram, outcome, told
from partners.cli.terminal_game.prompt import HELP, ask
from partners.rules import Dealt, Game, Move, Moved, TakenBack, TimeUp, View

_PAUSE = 0.5
"""Seconds after a bot's turn, so that a person can follow."""


@dataclass
class Sitting:
    game: Game
    seat: str
    bots: Mapping[str, Bot]
    deadline: float | None
    """When a timed game's clock runs out, by `time.monotonic`."""
    keep: Callable[[Game], None]
    terminal: Terminal

    def play(self) -> None:
        """Returns when the game is over, or the person stops."""
        self.terminal.print(HELP, style="dim")
        self._tell_deal()
        hinted = False
        while not self.game.over:
            if self.seat not in self.game.to_act:
                self._bot_moves()
                continue
            if not hinted:
                self._tell_position(self.game.view(self.seat))
            wish = ask(self.terminal, self.game, self.seat)
            if isinstance(wish, Move):
                self._make(wish, hinted)
            elif wish == "quit":
                return
            elif wish == "undo":
                self._take_back()
            else:
                self._tell_hint()
            hinted = wish == "hint"
        self.terminal.print("", diagram(self.game.board), "", outcome(self.game.position), sep="\n")

    def _bot_moves(self) -> None:
        view = self.game.view(self.game.to_act[0])
        self._make(self.bots[self.game.to_act[0]].choose(view), hinted=False)
        if view.phase == "play" and self.terminal.is_interactive:
            time.sleep(_PAUSE)

    def _make(self, move: Move, hinted: bool) -> None:
        if self.deadline is not None and time.monotonic() >= self.deadline:
            self.game, self.deadline = self.game.after(TimeUp()), None
            self.terminal.print("Time is up: this deal is the last, unless it ends level.")
        had_gift = self.game.view(self.seat).received
        self.game = self.game.after(Moved(move.seat, str(move), hinted=hinted))
        self.keep(self.game)
        if move.kind != "give":
            self.terminal.print(told(move))
        elif not had_gift and (gift := self.game.view(self.seat).received):
            self.terminal.print(f"You are given {gift}.")
        if isinstance(self.game.events[-1], Dealt):
            self._tell_deal()

    def _take_back(self) -> None:
        view = self.game.view(self.seat)
        turns = [turn.seat for turn in reversed(view.played) if turn.deal == view.deal]
        if self.seat in turns:
            self.game = self.game.after(TakenBack(turns.index(self.seat) + 1))
            self.keep(self.game)
        else:
            self.terminal.print("No: you have played no turn in this deal.", style="bold")

    def _tell_hint(self) -> None:
        from partners.coach import hint

        self.terminal.print(str(hint(self.game.view(self.seat), wait=False)))

    def _tell_deal(self) -> None:
        view = self.game.view(self.seat)
        dealer = coloured(view.edition, view.dealer)
        self.terminal.print(f"\nDeal {view.deal} of {view.edition.deals} by", dealer)

    def _tell_position(self, view: View) -> None:
        edition = view.edition
        self.terminal.print("", diagram(view.board), "", sep="\n")
        if self.deadline is not None:
            minutes, seconds = divmod(max(0, round(self.deadline - time.monotonic())), 60)
            self.terminal.print(f"Time left: {minutes}:{seconds:02}", style="dim")
        if view.phase == "give":
            receiver = edition.seats[edition.receiver(edition.seat_number(self.seat))]
            self.terminal.print("Give a card to", coloured(edition, receiver))
        else:
            sizes = zip(edition.seats, view.hand_sizes, strict=True)
            others = ", ".join(f"{seat} {size}" for seat, size in sizes if seat != self.seat)
            self.terminal.print(f"Cards left: {others}", style="dim")
            self.terminal.print(coloured(edition, self.seat), "holds", "  ".join(view.hand))

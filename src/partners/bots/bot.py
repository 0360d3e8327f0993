"""What every bot is."""

from typing import Protocol

from partners.rules import Move, PartnersError, View


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """One of `view.legal`."""


def moves_to_choose_from(view: View) -> tuple[Move, ...]:
    if not view.legal:
        who = view.seat or "a spectator"
        over = view.phase == "over" or view.board.winning_team is not None
        raise PartnersError("the game is over" if over else f"{who} has no move to make")
    return view.legal

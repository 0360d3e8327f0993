"""What every bot is."""

from typing import Protocol

from partners.rules import Move, PartnersError, View


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """One of `view.legal`."""


def moves_to_choose_from(view: View) -> tuple[Move, ...]:
    if view.phase == "over":
        raise PartnersError("the game is over")
    if not view.legal:
        raise PartnersError(f"{view.seat or 'a spectator'} has no move to make")
    return view.legal

"""Every card of every edition, as the options that it offers."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Card:
    name: str
    steps: tuple[int, ...] = ()
    """One pawn goes exactly one of these distances; a negative one is backward."""
    starts: int = 0
    """How many pawns it starts. A card that starts several takes them from the whole team."""
    split: int = 0
    """Steps to share among pawns."""
    swaps: bool = False
    jumps: bool = False
    """Its steps ignore blockades."""


CARDS = {
    card.name: card
    for card in (
        *(Card(str(steps), (steps,)) for steps in (2, 3, 5, 6, 7, 9, 10, 12, -4)),
        *(Card(f"start/{steps}", (steps,), starts=1) for steps in (1, 6, 8, 13)),
        Card("1/14", (1, 14)),
        Card("2/-2", (2, -2)),
        Card("start", starts=1),
        Card("start2/2", (2,), starts=2),
        Card("7x1", split=7),
        Card("4x1", split=4),
        Card("swap", swaps=True),
        Card("swap/9", (9,), swaps=True),
        Card("jump5", (5,), jumps=True),
    )
}

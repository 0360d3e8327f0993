"""The colours of pawns in pictures."""

from typing import NamedTuple

from partners.rules.editions import Edition


class Paint(NamedTuple):
    fill: str
    ink: str
    """For a letter on `fill`."""


# A seat's second set of pawns is the paler one.
_PAINTS = {
    "red": (Paint("#d1342f", "#ffffff"), Paint("#f4a09c", "#000000")),
    "yellow": (Paint("#dba400", "#000000"), Paint("#f3dc82", "#000000")),
    "green": (Paint("#23864b", "#ffffff"),),
    "blue": (Paint("#2f6fd6", "#ffffff"),),
    "purple": (Paint("#9350c4", "#ffffff"),),
    "orange": (Paint("#ee7f22", "#000000"),),
}


def paint(edition: Edition, colour: int) -> Paint:
    which_set, seat = divmod(colour, len(edition.seats))
    return _PAINTS[edition.seats[seat]][which_set]

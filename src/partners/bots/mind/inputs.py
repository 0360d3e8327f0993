"""The network's inputs. Each is on or off, and a position is the list of the few that are on.

Seats, colours and teams are counted clockwise from the seat that looks. Changing this layout, or
what `features` means by it, calls for new weights.
"""

from itertools import accumulate

import numpy as np

from partners.bots.mind.reach import GAPS, ZONES
from partners.engine.cards import MAX_KINDS
from partners.engine.kernel import inlined
from partners.engine.structs import Struct, array
from partners.engine.tables import (
    LANES,
    MAX_COLOURS,
    MAX_DEALS,
    MAX_HAND,
    MAX_PAWNS,
    MAX_SEATS,
    MAX_TEAMS,
    SPOTS,
    Rules,
)
from partners.rules import HouseRule

ODDS = 10
"""Grades of how likely a colour is to get one of some cards: see `features._odds`."""
USES = 6
"""What a card could do: nothing, move, capture, enter the lane, lock, or start a pawn."""
SUPPLIES = 6
LEADS = 41
TRAITS = 4

(ALWAYS, WATCHING, ROUND, TURN, HELD, SUPPLY, HAND, GIFT, PLAN, CLOCK, LEAD, COLOURS) = accumulate(
    [
        1,
        1,
        MAX_DEALS * MAX_SEATS,  # the deal, and the dealer
        MAX_SEATS + 2,  # who is next; or nobody, or the gifts
        MAX_SEATS * (MAX_HAND + 1),  # the size of each hand
        TRAITS * 2 * SUPPLIES,  # how rich the unseen cards are in starts, swaps, splits and backs
        2 * MAX_KINDS * USES,  # each card held, with its use; apart while the gifts are given
        2 * MAX_KINDS * USES,  # the card given, with its use to the receiver
        2 * 2 * 2,  # a pawn that several cards of the hand can bring home
        MAX_HAND + 1,  # time is up, and the cards left
        (MAX_TEAMS - 1) * LEADS,  # time is up, and the lead over each other team
    ],
    initial=0,
)

# From `COLOURS` on, each colour has these.
(HOME, HOUSE, ENTERING, LOCKING, STARTING, BLOCKED, DANGER, PROGRESS) = accumulate(
    [
        LANES * (MAX_PAWNS + 1),  # the lane, and how many wait
        len(HouseRule) * LANES,  # the lane again, for each house rule in force
        ODDS,
        ODDS,
        2 * ODDS,  # apart if it has no other pawn to move
        2 * GAPS,  # a pawn behind a blockade, a friend's or not
        ZONES * (ODDS + 1),  # a lone pawn's odds of being captured, or a stack
    ],
    initial=0,
)

MAX_INPUTS = COLOURS + MAX_COLOURS * (PROGRESS + SPOTS)
_MOST_A_COLOUR = 4 + len(HouseRule) + 4 * MAX_PAWNS
_MOST_ON = 5 + MAX_SEATS + TRAITS + MAX_HAND + 1 + MAX_TEAMS + MAX_COLOURS * _MOST_A_COLOUR


class Inputs(Struct):
    count: int
    on: list[int] = array(np.uint16, _MOST_ON)


@inlined
def first_of_colour(rules: Rules, clockwise: int) -> int:
    return COLOURS + clockwise * (PROGRESS + rules.progress[rules.lane_start])


def input_count(rules: Rules) -> int:
    return first_of_colour(rules, rules.colours)


@inlined
def switch_on(inputs: Inputs, number: int) -> None:
    inputs.on[inputs.count] = number
    inputs.count += 1

"""The parts of a move as text: `r0` starts a pawn, `r3+8` walks one, `r5&y3` swaps two."""

import re

from partners.rules.board import read_place
from partners.rules.drafts import Draft
from partners.rules.editions import Edition
from partners.rules.errors import IllegalMoveError, NotationError, quoted
from partners.rules.pawn_moves import Pawn, PawnMove, Start, Swap, Walk
from partners.rules.refusals import Reason, Refusal

_PLACE = r"[a-z]{1,2}[0-9]{1,2}"
_PART = re.compile(
    rf"[\s,]*(?:({_PLACE})\s*(?:([+-])\s*([0-9]{{1,2}})|&\s*({_PLACE}))?)(?![0-9a-z])[\s,]*"
)


def write_part(edition: Edition, pawn_move: PawnMove) -> str:
    names = edition.track.names
    if isinstance(pawn_move, Walk):
        colour, origin, steps = pawn_move
        # Every colour has an h2, so say whose it is where a player could mean either.
        unclear = origin >= edition.track.ring and edition.has_choice_of_colour
        return f"{edition.letters[colour] if unclear else ''}{names[colour][origin]}{steps:+}"
    if isinstance(pawn_move, Start):
        return names[pawn_move.colour][0]
    return "&".join([names[colour][place] for colour, place in pawn_move])


def read_parts(draft: Draft, text: str) -> Draft:
    """Plays the parts in `text`, which is in plain spelling, on from `draft`."""
    at, written = 0, []
    while at < len(text):
        match = _PART.match(text, at)
        if not match:
            raise NotationError(
                f"cannot read {quoted(text[at:])}: write r0 to start a pawn, "
                "r3+8 to move one, or r5&y3 to swap two"
            )
        written.append(match)
        at = match.end()
    for match in written:
        after = draft.then(_pawn_move(draft, *match.groups()))
        if isinstance(after, Refusal):
            raise IllegalMoveError(after)
        draft = after
    return draft


def _pawn_move(draft: Draft, name: str, sign: str, steps: str, other: str) -> PawnMove:
    if steps:
        return Walk(*_pawn_on(draft, name), int(sign + steps))
    if other:
        return Swap(*sorted([_pawn_on(draft, name), _pawn_on(draft, other)]))
    edition = draft.before.edition
    place = read_place(edition, 0, name)
    if not edition.track.is_start_field(place):
        raise NotationError(
            f"{name} is no start field: to move its pawn add the steps, as {name}+3"
        )
    return Start(place // edition.track.span)


def _pawn_on(draft: Draft, name: str) -> Pawn:
    edition = draft.before.edition
    colours = tuple(range(len(edition.colours)))
    if name[1] == "h" and name[0] in edition.letters:
        colours, name = (edition.letters.index(name[0]),), name[1:]
    elif name[0] == "h":
        colours = draft.colours
    read_place(edition, 0, name)
    pawns = [Pawn(colour, edition.track.places[colour][name]) for colour in colours]
    found = [pawn for pawn in pawns if pawn.place in draft.board.pawns[pawn.colour]]
    if len(found) > 1:
        choices = " or ".join(edition.letters[pawn.colour] + name for pawn in found)
        raise NotationError(f"{name} could be either of two pawns: write {choices}")
    if not found:
        raise IllegalMoveError(Refusal(Reason.NO_PAWN, place=name))
    return found[0]

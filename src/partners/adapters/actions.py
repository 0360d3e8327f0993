"""Every move of an edition as fixed numbers. A split takes one action for each of its parts.

Colours count clockwise from the acting seat, and a colour's pawns from the least advanced, so a
number means the same at every seat.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, combinations_with_replacement, product

from partners.rules import CARDS, Board, Edition, Move, View
from partners.rules.drafts import Draft
from partners.rules.legal import legal_moves
from partners.rules.moves import GIVE, PUT_DOWN, putting_down
from partners.rules.pawn_moves import PawnMove, Start, Walk

Outcome = Move | Draft
"""What an action leads to: a whole move, or a split with steps left."""


@cache
def action_names(edition: Edition) -> tuple[str, ...]:
    """Such as `give 5`, `start 0`, `5 0.1+5` (colour 0's second pawn) or `swap 0.0&1.2`."""
    gifts = [f"{GIVE} {card}" for card in edition.cards]
    plays = [f"{card} {use}" for card in edition.cards for use in _uses(edition, card)]
    return (PUT_DOWN, *gifts, *plays)


def legal_actions(view: View, draft: Draft | None) -> dict[int, Outcome]:
    """In ascending order. `draft` is the split that the seat has begun, if any."""
    numbers = _numbers(view.edition)
    found = {numbers[name]: outcome for name, outcome in _outcomes(view, draft)}
    return dict(sorted(found.items()))


@cache
def _numbers(edition: Edition) -> dict[str, int]:
    return {name: number for number, name in enumerate(action_names(edition))}


def _uses(edition: Edition, name: str) -> Iterator[str]:
    card, team, pawns = CARDS[name], edition.team_colours[0], range(edition.pawns)
    for count in range(1, card.starts + 1):
        for colours in combinations_with_replacement(team, count):
            yield " ".join(map(str, colours))
    for colour, pawn, steps in product(team, pawns, (*card.steps, *range(1, card.split + 1))):
        yield f"{colour}.{pawn}{steps:+}"
    if card.swaps:
        everyone = [f"{colour}.{pawn}" for colour in range(len(edition.colours)) for pawn in pawns]
        yield from map("&".join, combinations(everyone, 2))


def _outcomes(view: View, draft: Draft | None) -> Iterator[tuple[str, Outcome]]:
    if view.seat is None or view.seat not in view.waiting:
        return
    if view.phase == "give":
        yield from ((str(move), move) for move in view.legal)
        return
    if draft:
        yield from _next_parts(draft)
        return
    board, seat = view.board, view.edition.seat_number(view.seat)
    whole = legal_moves(board, view.seat, [card for card in view.hand if not CARDS[card].split])
    found: list[tuple[str, Outcome]] = [
        (f"{move.card} {_use(board, seat, move.pawn_moves)}", move) for move in whole
    ]
    for card in dict.fromkeys(view.hand):
        if CARDS[card].split:
            found += _next_parts(Draft.begin(board, seat, CARDS[card]))
    yield from found or [(PUT_DOWN, putting_down(board, view.seat))]


def _next_parts(draft: Draft) -> Iterator[tuple[str, Outcome]]:
    if draft.split is None:
        return
    card, seat = draft.card.name, draft.before.edition.seats[draft.seat]
    for colour in draft.colours:
        origins = dict.fromkeys(draft.split.free(colour))
        for origin, steps in product(origins, range(1, draft.split.left + 1)):
            walk = Walk(colour, origin, steps)
            after = draft.then(walk)
            if isinstance(after, Draft) and not after.is_dead_end:
                name = f"{card} {_use(draft.board, draft.seat, (walk,))}"
                move = Move("play", seat, card, after.before, after.board, after.pawn_moves)
                yield name, after if after.missing else move


def _use(board: Board, seat: int, pawn_moves: tuple[PawnMove, ...]) -> str:
    def colour_name(colour: int) -> str:
        return str((colour - seat) % len(board.pawns))

    def pawn_name(colour: int, place: int) -> str:
        return f"{colour_name(colour)}.{board.pawns[colour].index(place)}"

    first = pawn_moves[0]
    if isinstance(first, Walk):
        return f"{pawn_name(first.colour, first.origin)}{first.steps:+}"
    if isinstance(first, Start):
        return " ".join(sorted(colour_name(s.colour) for s in pawn_moves if isinstance(s, Start)))
    return "&".join(sorted(pawn_name(*pawn) for pawn in first))

"""Lists the legal moves."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from partners.rules.board import Board, Pawns, colours_to_move
from partners.rules.cards import CARDS, Card
from partners.rules.drafts import startable
from partners.rules.moves import Move
from partners.rules.pawn_moves import (
    PawnMove,
    Start,
    Swap,
    Walk,
    first_locked,
    land,
    route_for,
    swappable,
    swapped,
)
from partners.rules.splits import begin_split, endings
from partners.rules.track import Route

_Plays = Iterator[tuple[tuple[PawnMove, ...], Pawns]]


def legal_moves(board: Board, seat: str, cards: str | Iterable[str]) -> tuple[Move, ...]:
    """What a card, or a hand, can play: one move for each card and resulting board."""
    edition, ruleset = board.edition, board.ruleset
    number = edition.seat_number(seat)
    seat = edition.seats[number]
    names = dict.fromkeys(map(edition.card_name, [cards] if isinstance(cards, str) else cards))
    if board.winning_team is not None:
        return ()
    moves = []
    for name in names:
        reached: dict[Pawns, tuple[PawnMove, ...]] = {}
        for pawn_moves, pawns in _plays(board, number, CARDS[name]):
            reached.setdefault(pawns, pawn_moves)
        for pawns, pawn_moves in reached.items():
            moves.append(Move("play", seat, name, board, Board(ruleset, pawns), pawn_moves))
    return tuple(moves)


def can_play(board: Board, seat: int, cards: Iterable[str]) -> bool:
    return any(any(_plays(board, seat, CARDS[name])) for name in cards)


def _plays(board: Board, seat: int, card: Card) -> _Plays:
    ruleset, pawns = board.ruleset, board.pawns
    if card.starts:
        yield from _starts(board, seat, card)
    if card.steps:
        yield from _walks(board, seat, card)
    if card.split:
        yield from endings(ruleset, begin_split(ruleset, pawns, seat, card.split))
    if card.swaps:
        for first, second in combinations(swappable(ruleset, pawns), 2):
            yield (Swap(first, second),), swapped(ruleset.edition.track, pawns, first, second)


def _starts(board: Board, seat: int, card: Card) -> _Plays:
    waiting = startable(board, seat, card)
    if not waiting:
        return
    for colours in dict.fromkeys(combinations(waiting, min(card.starts, len(waiting)))):
        pawns = board.pawns
        for colour in colours:
            pawns = land(board.edition.track, pawns, colour, None, 0)
        yield tuple(map(Start, colours)), pawns


def _walks(board: Board, seat: int, card: Card) -> _Plays:
    ruleset, pawns = board.ruleset, board.pawns
    track = ruleset.edition.track
    for colour in colours_to_move(ruleset.edition, pawns, seat):
        locked = first_locked(track, pawns[colour])
        for origin in pawns[colour]:
            if origin >= locked:
                break
            for steps in card.steps:
                route = route_for(ruleset, pawns, colour, origin, steps, card.jumps)
                if isinstance(route, Route):
                    after = land(track, pawns, colour, origin, route.path[-1])
                    yield (Walk(colour, origin, steps),), after

"""Boards from real games, and what red would see on them."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from partners import EDITIONS, Board, Game, View, make_bot, read_view

CLASSIC = EDITIONS["classic"]
SEATS = CLASSIC.seats
GAMES = 80
DEALS = 12
_QUARTERS = "rygb"
_NEXT_SEAT = str.maketrans("rygb", "ygbr")


class Sample(NamedTuple):
    game: int
    board: Board


@cache
def real_boards() -> list[Sample]:
    """The board between any two deals of `club`'s games, turned so that each seat is red once."""
    found = []
    for number in range(GAMES):
        bot, game = make_bot("club", seed=number), Game.new(seed=number, deals=DEALS)
        while not game.over:
            giving = len(game.to_act) > 1
            view = game.view(game.to_act[0])
            game = game.play(view.seat, bot.choose(view))
            if len(game.to_act) == len(SEATS) and not giving:
                found += (Sample(number, board) for board in _from_each_seat(game.board))
    return found


def _from_each_seat(board: Board) -> Iterable[Board]:
    for _ in SEATS:
        yield board
        *others, last = str(board).translate(_NEXT_SEAT).split("/")
        board = Board.parse("/".join([last, *others]))


def some(count: int, fits: Callable[[Board], object] = lambda board: True) -> list[Sample]:
    """Boards that fit, in a fixed random order. They come again if there are too few."""
    fitting = [sample for sample in real_boards() if fits(sample.board)]
    Random(0).shuffle(fitting)
    return list(islice(cycle(fitting), count))


def lead(board: Board) -> int:
    """The steps by which red's team is ahead."""
    return board.steps_left(1) - board.steps_left(0)


def place(steps: int) -> str:
    """The track space that is so far from red's start field."""
    quarter, space = divmod(steps - 1, CLASSIC.quarter)
    return f"{_QUARTERS[quarter]}{space + 1}"


def stretch(first: int, last: int) -> set[str]:
    return {place(steps) for steps in range(first, last + 1)}


def out(board: Board, colour: str) -> list[str]:
    """A colour's pawns on the track or the start field, the least advanced first."""
    return [at for at in board.places(colour) if not at.startswith("h")]


def has_room(board: Board, pawns: int, places: Iterable[str]) -> bool:
    """Whether `with_red` can put that many pawns on any of these places."""
    mine = out(board, "red")
    staying = [*mine[pawns:], *(at for seat in SEATS[1:] for at in out(board, seat))]
    return len(mine) >= pawns and not set(places) & set(staying)


def with_red(board: Board, *places: str) -> Board:
    """The board with red's least advanced pawns moved to these places."""
    red = [*places, *board.places("red")[len(places) :]]
    return Board.parse("/".join([",".join(red), *str(board).split("/")[1:]]))


def draw(seed: int, count: int, without: Iterable[str] = ()) -> list[str]:
    return Random(seed).sample([card for card in CLASSIC.deck if card not in without], count)


def view_of(
    board: Board | str,
    hand: list[str],
    deals_left: int | None,
    *,
    giving: bool = False,
    dealer: str = "blue",
) -> View:
    """Red is to act, and everyone holds as many cards."""
    return read_view(
        {
            "seat": "red",
            "phase": "give" if giving else "play",
            "turn": None if giving else "red",
            "waiting": list(SEATS) if giving else ["red"],
            "dealer": dealer,
            "deal": 1,
            "board": str(board),
            "hand": hand,
            "hand_sizes": dict.fromkeys(SEATS, len(hand)),
            "deals_left": deals_left,
            "time_up": deals_left == 1,
        }
    )

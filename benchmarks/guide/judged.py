"""Figures from what the coach makes of real boards with random hands, by `hint`."""

from collections.abc import Callable
from functools import cache
from statistics import fmean

from benchmarks.guide.boards import CLASSIC, draw, lead, out, some, stretch, view_of
from benchmarks.guide.estimates import figure
from partners import Board, Move, View, hint

BOARDS = 150
DEALS_LEFT = 6
STARTS = ("start", "start/8", "start/13")


def is_close(board: Board) -> bool:
    """In a game that is as good as decided, no choice matters."""
    return abs(lead(board)) < 50


def chance(view: View) -> float:
    return 100 * hint(view).best.chance


@cache
def card_worths() -> list[tuple[int, Board, dict[str, float]]]:
    """Beside the same three cards, each card's winning chance less the average card's."""
    found = []
    for seed, (game, board) in enumerate(some(2 * BOARDS, is_close)):
        others = draw(seed, 3)
        each = {c: chance(view_of(board, [*others, c], DEALS_LEFT)) for c in CLASSIC.cards}
        mean = fmean(each.values())
        found.append((game, board, {card: value - mean for card, value in each.items()}))
    return found


def worth(card: str, fits: Callable[[Board], object] = lambda board: True) -> list:
    return [(game, worths[card]) for game, board, worths in card_worths() if fits(board)]


def highest_first(rows: dict[str, list]) -> dict[str, list]:
    return dict(sorted(rows.items(), key=lambda row: -fmean(value for _, value in row[1])))


def cards() -> dict:
    return figure("points", "ordinary", highest_first({c: worth(c) for c in CLASSIC.cards}))


def swap() -> dict:
    def has_target(board: Board) -> bool:
        """An opponent's lone pawn in the last quarter before its lane."""
        last_quarters = {"yellow": stretch(1, 14), "blue": stretch(29, 42)}
        return any(
            out(board, seat).count(at) == 1 for seat, last in last_quarters.items() for at in last
        )

    rows = {"target": worth("swap", has_target), "none": worth("swap", lambda b: not has_target(b))}
    return figure("points", "ordinary", rows)


def beside_a_six(card: str, fits: Callable[[Board], object], others: Callable[[int], list]) -> list:
    """What a card is worth more than a six, in a hand with the `others` that a seed gives."""
    found = []
    for seed, (game, board) in enumerate(some(BOARDS, lambda b: is_close(b) and fits(b))):
        this, six = (chance(view_of(board, [*others(seed), c], DEALS_LEFT)) for c in (card, "6"))
        found.append((game, this - six))
    return found


def seven() -> dict:
    def edge(near_home: bool) -> list:
        def fits(board: Board) -> bool:
            mine = out(board, "red")
            return len(mine) > 1 and bool(set(mine) & stretch(51, 56)) == near_home

        return beside_a_six("7x1", fits, lambda seed: draw(seed, 3))

    return figure("points", "ordinary", {"near": edge(True), "far": edge(False)})


def start_card() -> dict:
    """To a player who has pawns waiting.

    How often the coach gives one away would prove nothing, as it is told to favour a spare one.
    """

    def edge(is_out: bool, held: list[str]) -> list:
        def fits(board: Board) -> bool:
            two_wait = len(board.places("red")) <= CLASSIC.pawns - 2
            return two_wait and bool(out(board, "red")) == is_out

        return beside_a_six("start", fits, lambda seed: held + draw(seed, 3 - len(held), STARTS))

    rows = {"stuck": edge(False, []), "out": edge(True, []), "second": edge(True, ["start"])}
    return figure("points", "ordinary", rows)


def gift_of(board: Board, hand: list[str]) -> str:
    return hint(view_of(board, hand, DEALS_LEFT, giving=True)).best.move.card


def gifts() -> dict:
    """How often a hand that holds a card gives that one."""
    rows = {card: [] for card in CLASSIC.cards}
    for seed, (game, board) in enumerate(some(6 * BOARDS, is_close)):
        hand = draw(seed, 4)
        given = gift_of(board, hand)
        for card in dict.fromkeys(hand):
            rows[card].append((game, card == given))
    return figure("percent", "ordinary", highest_first(rows))


def playing_first() -> dict:
    """The same hand before the gifts, when its team plays first and when the other does."""

    def edge(deals: int) -> list:
        found = []
        for seed, (game, board) in enumerate(some(BOARDS // 2, is_close)):
            first, second = (
                fmean(
                    chance(view_of(board, draw(seed, 4), deals, giving=True, dealer=dealer))
                    for dealer in dealers
                )
                for dealers in (("blue", "yellow"), ("red", "green"))
            )
            found.append((game, first - second))
        return found

    return figure("points", "ordinary", {"3": edge(3), "1": edge(1)})


def preference(
    is_wanted: Callable[[Move], bool], among: tuple[str, ...], deals: int | None, company: str
) -> list:
    """How often the coach picks such a move, where the card allows another kind too.

    The card is the hand's last, so that the move cannot merely be put off for a turn.
    """
    found = []
    for seed, (game, board) in enumerate(some(100 * BOARDS, is_close)):
        view = view_of(board, [among[seed % len(among)]], deals)
        if len({is_wanted(move) for move in view.legal}) == 2:
            found.append((game, is_wanted(hint(view, company=company).best.move)))
        if len(found) == BOARDS:
            break
    return found


def locks(move: Move) -> bool:
    def locked(board: Board) -> int:
        lane = [f"h{space}" in board.places("red") for space in range(CLASSIC.pawns, 0, -1)]
        return [*lane, False].index(False)

    return locked(move.board) > locked(move.before)


def locking(company: str) -> dict:
    rows = {
        name: preference(locks, CLASSIC.cards, deals, company)
        for name, deals in {"none": None, "3": 3}.items()
    }
    return figure("percent", company, rows)


def lock_ordinary() -> dict:
    return locking("ordinary")


def lock_best() -> dict:
    return locking("best")


def start_or_run() -> dict:
    def starts(move: Move) -> bool:
        return move.board.places("red").count("r0") > move.before.places("red").count("r0")

    rows = {
        name: preference(starts, STARTS[1:], deals, "ordinary")
        for name, deals in {"none": None, "6": 6, "3": 3, "2": 2, "1": 1}.items()
    }
    return figure("percent", "ordinary", rows)


FIGURES = [
    *(cards, swap, seven, gifts, start_card, playing_first),
    *(lock_ordinary, lock_best, start_or_run),
]

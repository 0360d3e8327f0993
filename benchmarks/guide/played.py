"""Figures from games that four `club` players play on from real boards, by `simulate`.

Boards that are compared get the same cards, and the cards decide who plays first.
"""

from statistics import fmean

from benchmarks.guide.boards import has_room, lead, out, place, some, stretch, with_red
from benchmarks.guide.estimates import figure
from partners import Board, simulate

GAMES_A_BOARD = 8
BOARDS = 400
DEALS = 3
LEADS = [(1, 24), (25, 49), (50, 99), (100, 149)]
HORIZONS = {"none": None, "6": 6, "3": 3, "1": 1}


def margins(board: Board, seed: int, deals: int | None = DEALS) -> tuple[int, ...]:
    return simulate("club", "club", GAMES_A_BOARD, board=board, deals=deals, seed=seed).margins


def wins(least: int, most: int, deals: int | None) -> list:
    """How often red's team wins with such a lead."""
    boards = some(BOARDS // 2, lambda board: least <= lead(board) <= most)
    return [
        (game, fmean(margin > 0 for margin in margins(board, seed, deals)))
        for seed, (game, board) in enumerate(boards)
    ]


def gain(places: list[str], instead_of: list[str], fits=lambda board: True) -> list:
    """The steps that red's team ends better off with pawns on these places than on those."""
    both = [*places, *instead_of]
    chosen = some(BOARDS, lambda board: has_room(board, len(places), both) and fits(board))
    return [
        (
            game,
            fmean(margins(with_red(board, *places), seed))
            - fmean(margins(with_red(board, *instead_of), seed)),
        )
        for seed, (game, board) in enumerate(chosen)
    ]


def lead_by_size() -> dict:
    rows = {f"{least}-{most}": wins(least, most, 6) for least, most in LEADS}
    return figure("percent", "club", rows, GAMES_A_BOARD)


def lead_by_time() -> dict:
    rows = {name: wins(50, 99, deals) for name, deals in HORIZONS.items()}
    return figure("percent", "club", rows, GAMES_A_BOARD)


def comeback() -> dict:
    rows = {f"{least}-{most}": wins(-most, -least, 1) for least, most in LEADS}
    return figure("percent", "club", rows, GAMES_A_BOARD)


def blockade() -> dict:
    """Against the next space, from which going back four ends on the same place."""

    def behind(*who: bool):
        def fits(board: Board) -> bool:
            near = [set(out(board, seat)) & stretch(45, 56) for seat in ("yellow", "blue", "green")]
            return (bool(near[0] | near[1]), bool(near[2])) == who

        return gain(["r0"], ["r1"], fits)

    rows = {
        "opponent": behind(True, False),
        "nobody": behind(False, False),
        "partner": behind(False, True),
    }
    return figure("steps", "club", rows, GAMES_A_BOARD)


def back() -> dict:
    """Each place against the start field. The last is where going back four ends."""
    rows = {at: gain([at], ["r0"]) for at in ("r4", "r5", "r12", "b11")}
    return figure("steps", "club", rows, GAMES_A_BOARD)


def stacks() -> dict:
    """Against the spaces on either side, which are as many steps together.

    They are in the middle of a quarter, so that no start field comes between them.
    """

    def stack(steps: int, chased: bool) -> list:
        def fits(board: Board) -> bool:
            opponents = {*out(board, "yellow"), *out(board, "blue")}
            return bool(opponents & stretch(steps - 8, steps - 2)) == chased

        return gain([place(steps)] * 2, [place(steps - 1), place(steps + 1)], fits)

    rows = {
        "late_chased": stack(51, True),
        "late_alone": stack(51, False),
        "early_chased": stack(9, True),
        "early_alone": stack(9, False),
    }
    return figure("steps", "club", rows, GAMES_A_BOARD)


FIGURES = [lead_by_size, lead_by_time, comeback, blockade, back, stacks]

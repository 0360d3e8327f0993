"""What a match does not show: how each level treats its own pawns, and how soon it finishes.

    python -m benchmarks.habits [GAMES [WEIGHTS]]

Each level plays itself in classic, and the rules count what it did.
"""

import sys
from collections import Counter

from partners import simulate
from partners.bots.arena.games import play_games
from partners.bots.arena.lineup import read_team
from partners.bots.arena.referee import MatchSettings
from partners.rules import Board, Move, Ruleset
from partners.rules.pawn_moves import is_locked

FAR_AHEAD = "y5,g9,h3,h4/-/b2,r7,h3,h4/-"


def own_pawns(move: Move, board: Board):
    edition = board.edition
    team = edition.team_of(edition.seat_number(move.seat))
    return [board.pawns[colour] for colour in edition.team_colours[team]]


def sends_back(move: Move) -> bool:
    before, after = (own_pawns(move, board) for board in (move.before, move.board))
    return any(len(now) < len(then) for then, now in zip(before, after, strict=True))


def locks(move: Move) -> bool:
    track = move.board.edition.track
    before, after = (
        sum(is_locked(track, own, place) for own in own_pawns(move, board) for place in own)
        for board in (move.before, move.board)
    )
    return after > before


def habits(level: str, games: int, deals: int | None = None) -> Counter[str]:
    ruleset, counts = Ruleset.of(), Counter()
    team = read_team(level, ruleset.edition)
    # With a board, no two games have the same cards.
    settings = MatchSettings(ruleset, 1, recorded=True, deals=deals, board=Board.empty(ruleset))
    for outcome in play_games(settings, team, team, games):
        counts["turns"] += outcome.turns
        for view, move in outcome.game.decisions():
            counts["sent back"] += sends_back(move) and not all(map(sends_back, view.legal))
            if any(map(locks, view.legal)) and not all(map(locks, view.legal)):
                counts.update(chances=1, locked=locks(move))
    return counts


def main(games="60", weights=""):
    for name in ("easy", "medium", "club", "hard"):
        level = f"{name}:{weights}" if weights else name
        counts = habits(level, int(games))
        ahead = simulate(level, "greedy", games=1000, board=FAR_AHEAD, seed=1)
        print(
            f"{name:7} {counts['turns'] / int(games):.0f} turns a game,",
            f"{counts['sent back'] / int(games):.2f} own pawns sent back by choice,",
            f"{counts['locked'] / counts['chances']:.0%} of chances to lock taken;",
            f"from far ahead of greedy it finishes in {ahead.turns / ahead.games:.0f} turns",
        )


if __name__ == "__main__":
    main(*sys.argv[1:])

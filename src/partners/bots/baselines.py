"""The two fixed yardsticks, `random` and `greedy`."""

from random import Random

from partners.bots.bot import moves_to_choose_from
from partners.rules import Board, Move, View

IN_PLAY = 10
IN_LANE = 20


def lead(board: Board, team: int) -> int:
    """A team's points less the other teams'."""
    edition = board.edition
    track = edition.track
    return sum(
        (1 if edition.team_of(colour) == team else -1)
        * (IN_PLAY + track.progress[place] + IN_LANE * (place >= track.ring))
        for colour, places in enumerate(board.pawns)
        for place in places
    )


class RandomBot:
    def __init__(self, chance: Random) -> None:
        self._chance = chance

    def choose(self, view: View) -> Move:
        return self._chance.choice(moves_to_choose_from(view))


class GreedyBot:
    def __init__(self, chance: Random) -> None:
        self._chance = chance

    def choose(self, view: View) -> Move:
        moves = moves_to_choose_from(view)
        if view.phase == "give":
            card = self._chance.choice(view.hand)
            return next(move for move in moves if move.card == card)
        team = view.edition.team_of(view.edition.seat_number(moves[0].seat))
        leads = [lead(move.board, team) for move in moves]
        best = max(leads)
        return self._chance.choice([m for m, n in zip(moves, leads, strict=True) if n == best])

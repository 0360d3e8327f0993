"""A beginner who knows the rules of thumb."""

from random import Random

from partners.bots.baselines import GreedyBot
from partners.bots.bot import moves_to_choose_from
from partners.rules import CARDS, Move, View


class EasyBot:
    def __init__(self, chance: Random) -> None:
        self._chance = chance

    def choose(self, view: View) -> Move:
        moves = moves_to_choose_from(view)
        if view.phase != "give":
            wins = [move for move in moves if move.board.winning_team is not None]
            return wins[0] if wins else GreedyBot(self._chance).choose(view)
        edition = view.edition
        seat = edition.seat_number(moves[0].seat)
        receiver = edition.receiver(seat)
        starts = sum(bool(CARDS[card].starts) for card in view.hand)
        spare = starts > bool(view.board.waiting(seat))
        helps = edition.team_of(receiver) == edition.team_of(seat)
        start = spare and helps and bool(view.board.waiting(receiver))
        fitting = [move for move in moves if bool(CARDS[str(move.card)].starts) == start]
        return self._chance.choice(fitting or moves)

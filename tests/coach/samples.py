"""Short games for the coach to look at."""

from itertools import islice

from partners.records import Record
from partners.rules import Game, Moved, TakenBack
from tests.games import dealt, exchanged, random_play

ONE_FROM_HOME = "b13,h2,h3,h4/r3,h2,h3,h4/h1,h2,h3,h4/h1,h2,h3,h4"
"""Red wins with a 2, and yellow with a 12."""


def missed_win():
    """Red passes over the winning 2, takes that back, passes it over again, and loses."""
    game = exchanged(dealt("2 10 6 3 | 12 12 12 12 | 3 3 5 5 | 9 9 9 9", ONE_FROM_HOME))
    game = game.play("red", "6 b13+6").after(TakenBack(1)).play("red", "10 b13+10")
    return game.after(Moved("yellow", "12 r3+12", hinted=True))


def missed_win_text(**players):
    return str(Record(missed_win(), {"red": "Anna", "blue": "easy bot"} | players))


def opening_moves(count, edition="classic", rules=(), seed=0, board=None):
    game = Game.new(edition, rules, seed=seed, board=board)
    *_, last = game, *islice(random_play(game, seed), count)
    return last

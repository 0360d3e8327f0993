"""Games and boards for tests: set up card by card, or drawn from a seed."""

import random
from functools import cache

from partners.rules import EDITIONS, Board, Dealt, Game, HouseRule, ImpossibleBoardError, Ruleset

ALL_RULES = tuple(rule.value for rule in HouseRule)


def dealt(hands, board=None, edition="classic", rules=(), dealer=None):
    """A game with no secret, whose first deal is `hands`: `2 3 5 6 | 9 9 10 12 | ...`.

    The last seat deals, unless told otherwise, so the first leads.
    """
    start = Board.parse(board, edition, rules) if board else Board.empty(Ruleset.of(edition, rules))
    cards = tuple(tuple(hand.split()) for hand in hands.split("|"))
    return Game.replay(start, [Dealt(dealer or start.edition.seats[-1], cards)])


def exchanged(game):
    """Everyone gives the last card of the hand that they were dealt."""
    for seat in game.to_act:
        game = game.play(seat, f"give {game.view(seat).hand[-1]}")
    return game


def random_play(game, seed=0):
    """Yields the game after each random move, until it is over or needs a deal."""
    chance = random.Random(seed)
    while game.to_act:
        view = game.view(chance.choice(game.to_act))
        game = game.play(view.seat, chance.choice(view.legal))
        yield game


def played_out(game, seed=0):
    *_, last = game, *random_play(game, seed)
    return last


def around_deal(game, number):
    """The game before and after the random turn that brings on its deal of that number."""
    for after in random_play(game):
        if sum(isinstance(event, Dealt) for event in after.events) == number:
            return game, after
        game = after
    raise AssertionError("the game ended sooner")


@cache
def whole_game(edition="classic", rules=(), seed=0):
    return played_out(Game.new(edition, rules, seed=seed), seed)


def crowded_board(chance, edition="classic", rules=()):
    """A board full of what random games seldom reach: lanes, stacks and blockades."""
    track, pawns = EDITIONS[edition].track, EDITIONS[edition].pawns
    while True:
        lists = []
        for names in track.names:
            locked = chance.choice([0, 0, 1, pawns - 2, pawns - 1, pawns])
            places = list(range(track.last, track.last - locked, -1))
            for _ in range(chance.randint(min(1, pawns - locked), pawns - locked)):
                near_home = chance.randrange(track.ring - 6, track.last + 1)
                anywhere = chance.randrange(track.ring)
                beside_a_start = chance.randrange(0, track.ring, track.span) + chance.randint(-2, 2)
                likely = [0, near_home, near_home, anywhere, beside_a_start % track.ring]
                places.append(chance.choice(likely + places[locked:]))
            lists.append(",".join(names[place] for place in places) or "-")
        try:
            return Board.parse("/".join(lists), edition, rules)
        except ImpossibleBoardError:
            continue

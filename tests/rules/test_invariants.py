"""What must hold all along seeded random games."""

import json
from collections import Counter

import pytest

from partners.rules import EDITIONS, Board, Game, parse_move, read_view
from tests.games import ALL_RULES, random_play

SETTINGS = [
    *((edition, rules) for edition in EDITIONS for rules in ((), ALL_RULES)),
    *(("classic", (rule,)) for rule in ALL_RULES),
]


def all_cards(position):
    cards = Counter(position.stock)
    cards.update(card for hand in position.hands for card in hand)
    cards.update(turn.card for turn in position.played if turn.card)
    for seat, deals in enumerate(position.known):
        cards.update(card for known in deals for card in known.put_down)
        arrived = position.known[position.edition.receiver(seat)][-1].received
        if deals[-1].gave and not arrived:
            cards[deals[-1].gave] += 1
    return cards


def locked(board, colour):
    spaces = [f"h{number}" for number in range(board.edition.pawns, 0, -1)]
    return next((n for n, space in enumerate(spaces) if space not in board.places(colour)), 99)


def check_pawns_are_accounted_for(move):
    """A colour gains a pawn in play only by a start, and loses one only by a capture."""
    for colour in move.board.edition.colours:
        started = sum(part.kind == "start" and part.colour == colour for part in move.parts)
        lost = sum(part.captured == colour for part in move.parts)
        assert len(move.board.places(colour)) == len(move.before.places(colour)) + started - lost


@pytest.mark.parametrize(("edition", "rules"), SETTINGS)
def test_along_a_random_game(edition, rules):
    game = Game.new(edition, rules, seed=len(rules) + len(edition))
    deck = Counter(game.edition.deck)
    for count, after in enumerate(random_play(game)):
        assert count < 20_000, "the game does not end"
        assert all_cards(after.position) == deck
        # Reading a board also checks it: no fifth pawn, and no two colours on a space.
        assert Board.parse(str(after.board), edition, rules) == after.board
        for colour in game.edition.colours:
            assert locked(after.board, colour) >= locked(game.board, colour)
        moved = after.events[len(game.events)]
        move = parse_move(game.board, moved.seat, moved.move)
        assert (str(move), move.board) == (moved.move, after.board)
        check_pawns_are_accounted_for(move)
        if count % 25 == 0:
            for seat in (moved.seat, None):
                view = game.view(seat)
                assert read_view(json.loads(json.dumps(view.to_json()))) == view
        game = after
    assert game.over
    assert game.winners == game.edition.teams[game.board.winning_team]
    assert Game.replay(game.start, game.events, game.secret) == game

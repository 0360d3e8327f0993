"""Short ways to ask what a card does on a board."""

import pytest

from partners.rules import Board, IllegalMoveError, legal_moves, parse_move


def boards_after(board, seat, card, edition="classic", rules=()):
    return {str(move.board) for move in legal_moves(Board.parse(board, edition, rules), seat, card)}


def board_after(board, seat, text, edition="classic", rules=()):
    """Plays a move from its text, and checks that the list of legal moves agrees."""
    move = parse_move(Board.parse(board, edition, rules), seat, text)
    assert str(move.board) in boards_after(board, seat, move.card, edition, rules)
    return str(move.board)


def refusal(board, seat, text, edition="classic", rules=()):
    with pytest.raises(IllegalMoveError) as caught:
        parse_move(Board.parse(board, edition, rules), seat, text)
    return caught.value.refusal


def refusal_in(game, seat, text):
    with pytest.raises(IllegalMoveError) as caught:
        game.play(seat, text)
    return caught.value.refusal

"""Every reason for a refusal, with the pawn and the house rule that it names."""

import pytest

from partners.rules import Board, IllegalMoveError, Reason, Refusal, TakenBack, choices
from tests.games import dealt, exchanged
from tests.rules.positions import refusal, refusal_in

HOME = "h1,h2,h3,h4"

# Red plays; the edition and the house rules follow the move.
ON_THE_BOARD = [
    (Refusal(Reason.GAME_OVER), f"{HOME}/y1/{HOME}/b1", "swap y1&b1"),
    (Refusal(Reason.WRONG_CARD, "red", "r1"), "r1/-/-/-", "5 r1+6"),
    (Refusal(Reason.WRONG_CARD), "r1/y1/-/-", "5 r1&y1"),
    (Refusal(Reason.WRONG_CARD), "r1,r2/-/-/-", "5 r1+5 r2+5"),
    (Refusal(Reason.NEEDS_START_CARD, "red"), "-/-/-/-", "5 r0"),
    (Refusal(Reason.NONE_WAITING, "red"), "r1,r2,r3,r4/-/-/-", "start r0"),
    (Refusal(Reason.MUST_START_ANOTHER), "-/-/-/-/-/-", "start2/2 r0", "plus"),
    (Refusal(Reason.NO_PAWN, place="r2"), "r1/-/-/-", "5 r2+5"),
    (Refusal(Reason.NOT_YOUR_PAWN, "green", "g1"), "r1/-/g1/-", "5 g1+5"),
    (Refusal(Reason.NOT_YOUR_PAWN, "yellow"), "-/-/-/-", "start y0"),
    (Refusal(Reason.BLOCKED, "yellow", "y0"), "r12/y0/-/-", "5 r12+5"),
    (Refusal(Reason.LOCKED, "red", "h3"), "h3,h4/-/-/-", "2 h3+2"),
    (Refusal(Reason.LANE_SHUT, "red", "h1"), "b14,h1/-/-/-", "2 b14+2"),
    (Refusal(Reason.LANE_BLOCKED, "red", "h2"), "h1,h2/-/-/-", "2 h1+2"),
    (Refusal(Reason.BOUNCE_BLOCKED, "red", "h1"), "h1,h3/-/-/-", "5 h3+5"),
    (Refusal(Reason.NO_BACK_IN_LANE, "red", "h1"), "h1/-/-/-", "-4 h1-4"),
    (
        Refusal(Reason.NO_BOUNCE, "red", "h3", "no-bounce"),
        *("h3/-/-/-", "2 h3+2", "classic", ["no-bounce"]),
    ),
    (
        Refusal(Reason.MUST_LOCK, "red", "h1", "championship"),
        *("h1/-/-/-", "2 h1+2", "classic", ["championship"]),
    ),
    (Refusal(Reason.STEPS_LEFT_OVER), "r1/-/-/-", "7x1 r1+6"),
    (Refusal(Reason.TOO_MANY_STEPS, "red", "g1"), "r1,g1/-/-/-", "7x1 r1+4 g1+4"),
    (Refusal(Reason.ALREADY_MOVED, "red", "r4"), "r1,g1/-/-/-", "7x1 r1+3 r4+4"),
    (Refusal(Reason.ONE_COLOUR, "a"), "a1,a2/-/c1/-", "4x1 a1+2 c1+2", "duo"),
    (Refusal(Reason.SWAP_NEEDS_TWO), "r1/-/-/-", "swap r1&r1"),
    (Refusal(Reason.SWAP_IN_LANE, "red", "h1"), "h1/y1/-/-", "swap h1&y1"),
    (Refusal(Reason.SWAP_IN_STACK, "yellow", "y1"), "r1/y1,y1/-/-", "swap r1&y1"),
    (Refusal(Reason.SWAP_ON_START, "yellow", "y0"), "r1/y0/-/-", "swap r1&y0"),
]
GIVING = dealt("start 5 swap 12 | start/8 2 3 6 | 10 10 2 9 | 3 3 6 6")
PLAYING = exchanged(GIVING)
IN_THE_GAME = [
    (Reason.NOT_YOUR_TURN, PLAYING, "yellow", "start/8 y0"),
    (Reason.MUST_GIVE, GIVING, "red", "start r0"),
    (Reason.ALREADY_GIVEN, GIVING.play("red", "give 5"), "red", "give 12"),
    (Reason.ALREADY_GIVEN, PLAYING, "red", "give 5"),
    (Reason.NOT_IN_HAND, GIVING, "red", "give 9"),
    (Reason.NOT_IN_HAND, PLAYING, "red", "12 r1+12"),
    (Reason.MUST_PLAY, PLAYING, "red", "put down"),
]


@pytest.mark.parametrize("case", ON_THE_BOARD, ids=lambda case: case[0].reason)
def test_a_move_that_the_board_forbids(case):
    expected, board, *move = case
    assert refusal(board, "red", *move) == expected
    assert "None" not in str(expected)


@pytest.mark.parametrize(("reason", "game", "seat", "move"), IN_THE_GAME)
def test_a_move_that_the_turn_or_the_hand_forbids(reason, game, seat, move):
    assert refusal_in(game, seat, move) == Refusal(reason)


def test_nothing_to_take_back():
    with pytest.raises(IllegalMoveError) as caught:
        PLAYING.after(TakenBack(1))
    assert caught.value.refusal.reason == Reason.NOTHING_TO_TAKE_BACK


def test_a_waiting_pawn_explains_that_it_cannot_be_swapped():
    stuck = choices(Board.parse("-/y1/-/b1"), "red", "swap").stuck
    assert ("red", None, Refusal(Reason.SWAP_WAITING, "red")) in stuck


def test_every_reason_has_a_test():
    tested = {case[0].reason for case in ON_THE_BOARD} | {case[0] for case in IN_THE_GAME}
    assert set(Reason) - tested == {Reason.NOTHING_TO_TAKE_BACK, Reason.SWAP_WAITING}


def test_a_refusal_reads_as_a_sentence_that_names_its_house_rule():
    assert str(refusal("r12/y0/-/-", "red", "5 r12+5")) == "blocked by yellow on y0"
    bounce = refusal("h3/-/-/-", "red", "2 h3+2", rules=["no-bounce"])
    assert str(bounce) == "the pawn would bounce (house rule no-bounce)"


def test_a_move_listed_for_another_moment_is_checked_again():
    (start,) = PLAYING.view("red").legal
    assert refusal_in(PLAYING.play("red", start), "red", start).reason == Reason.NOT_YOUR_TURN
    assert refusal_in(PLAYING, "yellow", start).reason == Reason.NOT_YOUR_TURN

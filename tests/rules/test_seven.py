"""The seven: steps shared among pawns."""

from partners.rules import Reason
from tests.rules.positions import board_after, boards_after, refusal


def test_one_pawn_takes_all_seven():
    assert boards_after("r1/-/-/-", "red", "7x1") == {"r8/-/-/-"}


def test_two_pawns_share_in_every_way():
    expected = {f"r{1 + steps},g{8 - steps}/-/-/-" for steps in range(8)}
    assert boards_after("r1,g1/-/-/-", "red", "7x1") == expected


def test_four_pawns_can_share():
    move = "7x1 r1+1 y1+2 g1+3 b1+1"
    assert board_after("r1,y1,g1,b1/-/-/-", "red", move) == "r2,y3,g4,b2/-/-/-"


def test_all_seven_steps_must_be_used():
    assert boards_after("r10,r12/y0/-/-", "red", "7x1") == set()
    assert boards_after("r9,r12/y0/-/-", "red", "7x1") == {"r14,r14/y0/-/-"}


def test_parts_go_forward_by_at_least_one_step():
    assert refusal("r5,g1/-/-/-", "red", "7x1 r5-1 g1+6").reason == Reason.WRONG_CARD
    assert refusal("r5,g1/-/-/-", "red", "7x1 r5+0 g1+7").reason == Reason.WRONG_CARD


def test_each_pawn_moves_at_most_once():
    assert boards_after("r1/r4/-/-", "red", "7x1") == {"r8/r4/-/-"}


def test_a_pawn_may_leave_the_space_that_another_has_just_reached():
    assert board_after("r1,r4/-/-/-", "red", "7x1 r1+3 r4+4") == "r4,r8/-/-/-"


def test_the_pawns_of_a_stack_move_one_by_one():
    assert board_after("r1,r1/-/-/-", "red", "7x1 r1+3 r1+4") == "r4,r5/-/-/-"


def test_a_part_may_bounce():
    assert board_after("r1,h3/-/-/-", "red", "7x1 h3+3 r1+4") == "r5,h2/-/-/-"


def test_each_part_captures_where_it_ends():
    assert board_after("r1,g1/r2,r4/-/g5", "red", "7x1 r1+3 g1+4") == "r4,g5/r2/-/-"


def test_one_part_may_make_another_possible():
    assert board_after("b11,h1/-/-/-", "red", "7x1 h1+3 b11+4") == "h1,h4/-/-/-"
    assert refusal("b11,h1/-/-/-", "red", "7x1 b11+4 h1+3").reason == Reason.LANE_SHUT


def test_the_split_goes_on_after_its_own_pawn_is_sent_back():
    assert board_after("r1,g1/r3,r3/-/-", "red", "7x1 r1+2 g1+5") == "g6/r3,r3/-/-"


def test_steps_left_after_the_last_lock_go_to_the_partner():
    after = board_after("b13,h2,h3,h4/-/g1,y1/-", "red", "7x1 b13+2 g1+2 y1+3")
    assert after == "h1,h2,h3,h4/-/g3,y4/-"


def test_the_partner_gets_no_steps_before_that():
    move = "7x1 g1+5 b13+2"
    assert refusal("b13,h2,h3,h4/-/g1/-", "red", move).reason == Reason.NOT_YOUR_PAWN


def test_the_partners_steps_must_all_be_used():
    assert boards_after("b13,h2,h3,h4/-/g12/b0", "red", "7x1") == {"b10,h2,h3,h4/-/g12/b0"}


def test_a_seven_can_finish_both_colours():
    after = board_after("b13,h2,h3,h4/-/y10,h2,h3,h4/-", "red", "7x1 b13+2 y10+5")
    assert after == "h1,h2,h3,h4/-/h1,h2,h3,h4/-"


def test_a_seven_cannot_win_with_steps_to_spare():
    board = "h1,h2,h3,h4/-/y13,h2,h3,h4/-"
    assert boards_after(board, "red", "7x1") == {"h1,h2,h3,h4/-/y10,h2,h3,h4/-"}
